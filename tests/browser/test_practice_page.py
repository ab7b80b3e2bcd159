"""Practice on a served page: what is in view, what it keeps, and the browser's Back."""

import json

from playwright.sync_api import expect

from fifteens_widget.teaching import SKILLS
from tests.browser.keeping import from_menu, start_with, stored, visit
from tests.browser.playing import tool
from tests.harness import ROOT, axe_violations, open_page, pseudo
from tests.site.answering import answer, answer_and_go_on, number_asked

SAMPLE = (ROOT / "tests/samples/practice-v1.json").read_text(encoding="utf-8")
HIDDEN_PART = "Find the hidden part"
SMALL_PHONE = {"width": 390, "height": 720}
OUT_OF_VIEW = """() => [...document.querySelectorAll(".fp-practice :is(button, h2, .ft-note)")]
  .filter((each) => {
    const { left, right, top, bottom, width } = each.getBoundingClientRect();
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return width && (top < 0 || bottom > innerHeight || right > innerWidth || !each.contains(hit));
  })
  .filter((each) => each.getAnimations().length === 0)
  .map((each) => each.textContent)"""


def open_practice(page, server, query=""):
    open_page(page, f"{server.url}practice.ipynb{query}")
    expect(page.locator(".fp-practice h1")).to_be_visible()
    return page


def choose(page, name):
    page.get_by_role("button", name=name).click()


def expect_stars(page, skill, count):
    expect(page.get_by_role("button", name=f"{skill} {count} of 3 stars")).to_be_visible()


def expect_task(page, number):
    step = page.locator(".fp-marks [aria-current]")
    expect(step).to_have_attribute("aria-label", f"Task {number}")


def test_a_whole_round_in_another_language_is_accessible_and_fits(new_page, server):
    page = new_page("phone", dark=True, reduced_motion="reduce")
    start_with(page, {"practice": SAMPLE})
    open_practice(page, server, f"?lang={pseudo.TAG}")
    faults = [*axe_violations(page), *pseudo.faults(page)]
    page.locator(".fp-tile", has_text=pseudo.translation(HIDDEN_PART)).click()
    for place in range(6):
        for off_by in (1, 0) if place == 2 else (0,):
            page.keyboard.type(f"{number_asked(page) + off_by}\n")
            expect(
                page.locator(f".ft-note[data-tone={'retry' if off_by else 'right'}]")
            ).to_be_visible()
            faults += pseudo.faults(page) + (axe_violations(page) if off_by else [])
        page.locator(".fp-task [data-on]").click()
    expect(page.locator(".fp-summary")).to_be_visible()
    assert "\n".join([*faults, *axe_violations(page), *pseudo.faults(page)]) == ""


def test_every_skill_is_all_in_view_on_a_phone(new_page, server):
    page = open_practice(new_page("phone", viewport=SMALL_PHONE, reduced_motion="reduce"), server)
    for skill in SKILLS.values():
        choose(page, skill.label)
        choose(page, "Help me")
        expect(page.locator(".ft-note")).to_have_attribute("data-tone", "help")
        assert page.evaluate(OUT_OF_VIEW) == [], skill.id
        choose(page, "Back to practice")


def test_back_leads_to_the_menu_and_a_reload_to_the_same_task(page, server):
    page.goto("about:blank")
    open_practice(page, server, "?game=nines")
    choose(page, "Make 10")
    page.get_by_role("button", name=HIDDEN_PART).press("Enter")
    for _ in range(3):
        expect(page.locator(".ft-prompt")).to_be_focused()
        page.keyboard.type(f"{number_asked(page)}\n")
        expect(tool(page, "Next")).to_be_focused()
        page.keyboard.press("Enter")
    expect_task(page, 4)
    asked = number_asked(page)
    page.keyboard.type("1")
    page.wait_for_function("localStorage['fifteens:practice'].includes('\"type\"')")
    page.reload()
    expect_task(page, 4)
    expect(page.get_by_role("textbox")).to_have_value("1")
    assert number_asked(page) == asked

    page.go_back()
    expect_stars(page, HIDDEN_PART, 1)
    choose(page, "Make 15")
    expect_stars(page, HIDDEN_PART, 0)
    expect(page.locator(".fu-tools").get_by_role("img", name="1 star")).to_be_visible()
    page.go_forward()
    expect_task(page, 4)
    choose(page, "Back to practice")
    page.wait_for_function("!history.state.fifteensPractice.subject")
    page.go_back()
    assert page.url == "about:blank"


def test_two_tabs_keep_each_others_stars(page, server):
    other = open_practice(page.context.new_page(), server)
    for tab, skill in ((open_practice(page, server), HIDDEN_PART), (other, "Find the total")):
        tab.bring_to_front()
        choose(tab, skill)
        answer_and_go_on(tab, 3)
    page.bring_to_front()
    choose(page, "Back to practice")
    for skill in (HIDDEN_PART, "Find the total"):
        expect_stars(page, skill, 1)


def test_undoing_a_reset_keeps_the_stars_from_before_and_since(page, server):
    def earn_a_star(skill):
        choose(open_practice(page, server), skill)
        answer_and_go_on(page, 3)
        choose(page, "Back to practice")
        expect_stars(page, skill, 1)
        return from_menu(visit(page, server.url + "?deal=1"), "Your progress")

    earn_a_star(HIDDEN_PART).get_by_role("button", name="Reset").click()
    tool(page, "Erase everything").click()
    earn_a_star("Find the total").get_by_role("button", name="Undo the reset").click()
    for _ in range(2):
        open_practice(page, server)
        for skill in (HIDDEN_PART, "Find the total"):
            expect_stars(page, skill, 1)
        page.wait_for_function("!Object.keys(localStorage).join().includes('rival:')")


def test_a_double_tap_on_check_leaves_the_answer_in_sight(page, server):
    choose(open_practice(page, server), HIDDEN_PART)
    page.keyboard.type(str(number_asked(page)))
    tool(page, "Check").click(trial=True)
    box = tool(page, "Check").bounding_box()
    page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=60)
    choose(page, "Level 3")
    expect(page.get_by_role("button", name="Level 3", pressed=True)).to_be_visible()
    expect(tool(page, "Next")).to_be_visible()


def test_damaged_progress_is_set_aside(page, server):
    damaged = json.dumps(json.loads(SAMPLE) | {"facts": "none"})
    start_with(page, {"practice": damaged})
    expect(open_practice(page, server).get_by_role("alert")).to_contain_text("set aside")
    choose(page, HIDDEN_PART)
    answer(page)
    kept = stored(page)
    assert kept["fifteens:aside:1:practice"] == damaged
    assert json.loads(kept["fifteens:practice"])["games"][0]["skills"]["missing-part"]["run"] == 1


def test_a_notebook_shows_practice_and_leaves_its_history_alone(page, lab):
    lab.run(page, "from fifteens_widget.kit import Practice", "Practice('nines')")
    choose(page, HIDDEN_PART)
    answer(page)
    assert not page.evaluate("history.state?.fifteensPractice")
