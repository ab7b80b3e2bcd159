"""Practice in the browser: how it looks to assistive technology, and what it keeps."""

import json

import pytest
from playwright.sync_api import expect

from fifteens_widget.teaching import SKILLS
from tests.browser.playing import tool
from tests.harness import ROOT, axe_violations, open_page
from tests.site.answering import answer, answer_and_go_on, number_asked

SAMPLE = (ROOT / "tests/samples/practice-v1.json").read_text(encoding="utf-8")
KEY = "fifteens:practice"
FITS = "document.documentElement.scrollWidth <= innerWidth"


def open_practice(page, host, stored=None):
    if stored:
        page.goto(host.url + "credits.txt")
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, stored])
    open_page(page, host.url + "#practice")
    expect(page.get_by_role("heading", name="Practice")).to_be_visible()
    return page


def choose(page, name):
    page.get_by_role("button", name=name).click()


def expect_stars(page, skill, count):
    expect(page.get_by_role("button", name=f"{skill} {count} of 3 stars")).to_be_visible()


@pytest.mark.parametrize(("device", "dark"), [("phone", False), ("tablet", True)])
def test_every_screen_fits_and_passes_axe(new_page, host, device, dark):
    page = new_page(device, dark=dark, reduced_motion="reduce", allow=["favicon"])
    open_practice(page, host, SAMPLE)
    for step in (
        lambda: None,
        lambda: (choose(page, "Find the hidden part"), answer(page)),
        lambda: (choose(page, "Next"), answer(page, off_by=1)),
        lambda: (answer_and_go_on(page, 5), tool(page, "Again").wait_for()),
    ):
        step()
        assert axe_violations(page) == []
        assert page.evaluate(FITS)


def test_every_skill_opens_and_helps(new_page, host):
    page = open_practice(new_page("phone", reduced_motion="reduce"), host)
    for skill in SKILLS.values():
        choose(page, skill.label)
        choose(page, "Help me")
        expect(page.locator(".fl-note")).to_have_attribute("data-tone", "help")
        assert page.evaluate(FITS), skill.id
        choose(page, "Back to practice")


def test_a_star_won_by_keyboard_survives_a_reload_until_a_reset(page, host):
    open_practice(page, host)
    page.get_by_role("button", name="Find the hidden part").press("Enter")
    for _ in range(3):
        expect(page.locator(".fl-prompt")).to_be_focused()
        page.keyboard.type(f"{number_asked(page)}\n")
        expect(tool(page, "Next")).to_be_focused()
        page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Level 2", pressed=True)).to_be_visible()
    page.reload()
    expect_stars(page, "Find the hidden part", 1)

    page.get_by_role("link", name="Play").click()
    for name in ("Menu", "Your progress", "Reset", "Erase everything"):
        tool(page, name).click()
    page.go_back()
    expect_stars(page, "Find the hidden part", 0)


def test_a_double_tap_on_check_leaves_the_answer_in_sight(page, host):
    choose(open_practice(page, host), "Find the hidden part")
    answer(page)
    tool(page, "Next").dispatch_event("click", {"detail": 2})
    choose(page, "Level 3")
    expect(page.get_by_role("button", name="Level 3", pressed=True)).to_be_visible()
    expect(tool(page, "Next")).to_be_visible()


def test_damaged_progress_is_set_aside(new_page, host):
    damaged = json.dumps(json.loads(SAMPLE) | {"facts": "none"})
    page = open_practice(new_page(allow=["favicon"]), host, damaged)
    expect(page.get_by_text("it has been set aside")).to_be_visible()
    choose(page, "Find the hidden part")
    answer(page)
    kept = page.evaluate("({ ...localStorage })")
    assert kept["fifteens:aside:1:practice"] == damaged
    assert json.loads(kept[KEY])["games"][0]["skills"]["missing-part"]["run"] == 1


def test_blocked_storage_is_said_and_stars_last_for_the_visit(page, host):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
    )
    open_practice(page, host)
    expect(page.get_by_text("not keeping anything")).to_be_visible()
    choose(page, "Find the hidden part")
    answer_and_go_on(page, 3)
    choose(page, "Back to practice")
    for link in ("Play", "Practice"):
        page.get_by_role("link", name=link).click()
    expect_stars(page, "Find the hidden part", 1)
