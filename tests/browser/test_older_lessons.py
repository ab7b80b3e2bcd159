"""Lesson 8 under Voilà, lesson 9 in JupyterLab, and the pixels that ipycanvas draws for both."""

import json
import re

from playwright.sync_api import expect

from fifteens_widget.teaching.coding.sketch import DARK, LIGHT
from tests import pupil
from tests.browser import playing
from tests.browser.learning import expect_step, finish_step, give, go_on, note, open_lesson
from tests.harness import axe_violations, open_page

LUCK, CODE = "08-luck-or-skill.ipynb", "09-code-a-player.ipynb"
LOST_RACE = "widget model not found"
TOMATO = "#ff6347"
COUNTER_AREA = 3.14 * 22**2

# The area in CSS pixels that has exactly this colour.
AREA = """(canvas, colour) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const wanted = parseInt(colour.slice(1), 16);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    count += data[at + 3] === 255 && (data[at] << 16 | data[at + 1] << 8 | data[at + 2]) === wanted;
  }
  return count * (canvas.getBoundingClientRect().width / canvas.width) ** 2;
}"""
IS_SHARP = "c => Math.abs(c.width - c.getBoundingClientRect().width * devicePixelRatio) <= 1"

PUPILS_WORK = {
    "prediction = None": "prediction = 15",
    "return total(pile) == 15": "return total(pile) == 15 and max(pile) < 10",
    "return total(pile) == 10 + 11 + 12 + 13": "return sorted(pile) == [10, 11, 12, 13]",
    "return None": "return is_fifteen(pile) or is_high_set(pile)",
    "return max(sets, key=len)": "return min(sets, key=len)",
    "    canvas.fill_circle(50, 50, 22)": (
        "        canvas.stroke_rect(x, y + 60, 60, 60)\n"
        "    for n in range(number):\n"
        "        canvas.fill_circle(50 + 60 * (n // 2), 50 + 60 * (n % 2), 22)"
    ),
    "pile = []": "pile = [2, 13]",
}


def expect_that(canvas, test, argument=None):
    canvas.page.wait_for_function(
        f"([canvas, argument]) => ({test})(canvas, argument)",
        arg=[canvas.element_handle(), argument],
        polling=200,
    )


def expect_colour(canvas, colour, least, most=1e9):
    within = f"(c, colour) => (area => {least} <= area && area <= {most})(({AREA})(c, colour))"
    expect_that(canvas, within, colour)


def expect_chart(canvas, palette, lines):
    expect_that(canvas, IS_SHARP)
    expect_colour(canvas, palette.paper, 30_000)
    for colour in palette.lines[:lines]:
        expect_colour(canvas, colour, 40)


def expect_counters(canvas, count):
    expect_that(canvas, IS_SHARP)
    expect_colour(canvas, TOMATO, (count - 0.5) * COUNTER_AREA, (count + 0.5) * COUNTER_AREA)


def reload_with_widgets(lab, page):
    """On a busy machine, JupyterLab may give up on every widget just as it restores them."""
    lost = page.get_by_text("Error displaying widget: model not found")
    for _ in range(3):
        lab.reload(page)
        lost.or_(page.locator(".fc-panel")).first.wait_for()
        if not lost.count():
            return
    raise AssertionError("JupyterLab never restored the widgets")


def play_games(race, count, total):
    race.get_by_role("button", name=f"Play {count:,}", exact=True).click()
    expect(race.locator(".fc-panel")).to_have_attribute("data-games", str(total))


def run_race(page):
    race, onward = page.locator(".fc-race"), page.get_by_role("button", name="Next", exact=True)
    race.get_by_role("slider").first.fill("20")
    expect(race.get_by_role("button", name="Play 10", exact=True)).to_have_count(0)
    assert axe_violations(page, ".fl-lesson") == []
    race.get_by_role("button", name=re.compile("my guess")).click()
    expect(race.locator("td[data-key=guess]").first).to_have_text("20%")
    play_games(race, 10, 10)
    expect(onward).to_be_disabled()
    play_games(race, 1000, 1010)
    expect(onward).to_be_enabled()
    canvas = race.get_by_role("img", name="Win rates after 1,010 games")
    expect_chart(canvas, LIGHT, race.locator("tbody tr").count())
    assert axe_violations(page, ".fl-lesson") == []
    return race.locator(".fc-note").inner_text()


def test_a_pupil_finishes_lesson_8_with_slips_on_the_way(server, new_page):
    page = open_lesson(new_page("tablet"), server.url + LUCK)
    flow, slips, findings = pupil.lesson_in(LUCK).flow, 0, []
    for index in range(len(flow.steps)):
        flow.open(index)
        session, activity = flow.session, flow.session.task
        expect_step(page, index + 1)
        if slips < 3 and (wrong := pupil.wrong_commands(activity)):
            give(page, session, wrong)
            expect(note(page)).to_have_attribute("data-tone", "retry")
            slips += 1
        if activity.kind == "widget":
            findings.append(run_race(page))
        elif activity.kind == "play" and activity.rules.id == "nines":
            while not activity.done:
                playing.play(page, activity.game, activity.game.legal_moves()[0])
        else:
            finish_step(page, session)
        go_on(page)
    assert slips == 3
    assert "The exact chance is 5.5%" in findings[0]
    assert "“Fewest cards” is clearly ahead" in findings[1]
    assert "exactly the same deals" in findings[2]
    expect(page.get_by_role("link", name="Next: Code a player")).to_have_attribute("href", CODE)

    page.get_by_role("button", name="A race at Fifteens").click()
    expect_chart(page.get_by_role("img", name="1,010 games of Fifteens"), LIGHT, 3)


def test_lesson_9_under_voila_says_where_to_do_it_and_shows_the_worked_result(server, new_page):
    page = open_page(new_page("phone", dark=True, reduced_motion="reduce"), server.url + CODE)
    expect(page.get_by_text("This lesson is done in JupyterLab")).to_be_visible()
    expect(page.get_by_text("def worked_clears")).to_be_visible()
    expect(page.get_by_text("✓ Yes!")).to_have_count(4)
    expect(page.get_by_text("Not yet")).to_have_count(0)
    chart = page.get_by_role("img", name="Win rates after 100 games")
    expect_chart(chart, DARK, 2)
    expect_counters(page.get_by_role("img", name="A ten frame with 7 counters"), 7)
    assert axe_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.locator("canvas[tabindex]").count() == 0

    page.emulate_media(color_scheme="light")
    page.set_viewport_size({"width": 640, "height": 360})
    expect_chart(chart, LIGHT, 2)


def test_a_pupil_does_lesson_9_in_lab_and_the_drawings_survive_a_reload(lab, new_page):
    notebook = json.loads((lab.folder / CODE).read_text(encoding="utf-8"))
    for cell in notebook["cells"]:
        cell.update({"outputs": []} if "outputs" in cell else {})
    (lab.folder / "mine.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
    page = new_page(device_scale_factor=1.5, allow=[LOST_RACE])
    lab.open(page, "mine.ipynb")
    lab.run_all(page)
    outputs = page.locator(".jp-OutputArea")
    chart, frame = (outputs.locator(".fc-canvas canvas").nth(index) for index in (0, 1))
    expect(outputs.get_by_text("Not yet.")).to_have_count(len(PUPILS_WORK))
    expect_counters(frame, 1)

    page.evaluate(
        """(work) => {
          for (const { sharedModel: cell } of jupyterapp.shell.currentWidget.model.cells) {
            const edit = (text, [before, after]) => text.replace(before, after);
            if (cell.cell_type === "code") cell.source = work.reduce(edit, cell.source);
          }
        }""",
        list(map(list, PUPILS_WORK.items())),
    )
    lab.run_all(page)
    expect(outputs.get_by_text("✓ Yes!")).to_have_count(len(PUPILS_WORK) + 4)
    expect(outputs.locator(".fc-panel[data-done]")).to_have_count(2)
    expect_chart(chart, LIGHT, 2)
    expect_counters(frame, 7)
    assert axe_violations(page, ".fc-race, .fc-canvas") == []

    reload_with_widgets(lab, page)
    expect_chart(chart, LIGHT, 2)
    expect_counters(frame, 7)
    play_games(outputs.locator(".fc-race").first, 10, 110)
    expect(chart).to_have_accessible_name(re.compile("after 110 games.*my_strategy won"))
