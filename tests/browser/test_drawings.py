"""Races and easels under Voilà, lesson 9 in JupyterLab, and the pixels that ipycanvas draws."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from fifteens_widget.teaching.coding.sketch import DARK, LIGHT
from tests.browser.coding import CODE, PUPILS_WORK, do_the_tasks
from tests.browser.learning import open_lesson, way_on
from tests.harness import axe_violations, fifteens, open_page, write_notebook

ONE_RACE = (
    "from fifteens_widget.kit import Lesson, Race",
    "lesson, race = Lesson('Luck or skill?'), Race('fifteens', 'most', 'random', 'fewest')",
    "lesson.widget('Three strategies play the same deals of Fifteens. “Any set” chooses at '"
    "'random. How often will each one win?', race.step, title='A race at Fifteens')",
    "lesson",
)
CONTAINERS = (
    "HBox(both())",
    "VBox(both())",
    "GridBox(both(), layout={'grid_template_columns': '1fr 1fr'})",
    "Tab([VBox(both())])",
    "Accordion([HBox(both())], selected_index=0)",
)
IN_CONTAINERS = (
    "from ipywidgets import *\nfrom fifteens_widget.kit import Easel, Race\n"
    "def dot(canvas):\n    canvas.fill_style = 'tomato'\n    canvas.fill_circle(50, 50, 22)\n"
    "def both():\n    return [Race('fifteens', 'random', games=5), Easel(dot)]",
    *CONTAINERS,
)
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


def play_games(race, count, total):
    race.locator(f"button[data-key='{count}']").click()
    expect(race).to_have_attribute("data-games", str(total))
    expect(race).not_to_have_attribute("data-running", "")


@pytest.fixture(scope="module")
def races(tmp_path_factory):
    """A served folder, with a lesson that is one race and a page of containers."""
    folder = tmp_path_factory.mktemp("races")
    write_notebook(folder / "play.ipynb", *IN_CONTAINERS)
    write_notebook(folder / "race.ipynb", *ONE_RACE)
    with fifteens("--notebooks", folder) as server:
        yield server.url.partition("play.ipynb")[0].rstrip("/") + "/"


def test_a_pupil_guesses_races_and_reloads(races, new_page):
    page = open_lesson(new_page("laptop"), races + "race.ipynb")
    race = page.locator(".fc-race")
    race.get_by_role("slider").first.fill("20")
    expect(race.get_by_role("button", name="Play 10", exact=True)).to_have_count(0)
    assert axe_violations(page, ".fl-lesson") == []
    race.get_by_role("button", name="Those are my guesses").click()
    play_games(race, 10, 10)
    expect(way_on(page)).to_be_disabled()
    play_games(race, 1000, 1010)
    expect(way_on(page)).to_be_enabled()
    expect(race).to_contain_text("“Fewest cards” is clearly ahead")
    chart = race.get_by_role("img", name="Win rates after 1,010 games")
    expect_chart(chart.locator("canvas"), LIGHT, 3)
    assert axe_violations(page, ".fl-lesson") == []

    figures = race.locator("table").inner_text()
    open_lesson(page, page.url)
    expect_chart(chart.locator("canvas"), LIGHT, 3)
    assert race.locator("table").inner_text() == figures
    expect(race.locator("td[data-key=guess]").first).to_have_text("20%")

    page.emulate_media(color_scheme="dark")
    for width, height in ((1920, 1080), (820, 1180), (844, 390), (390, 720)):
        page.set_viewport_size({"width": width, "height": height})
        expect_chart(chart.locator("canvas"), DARK, 3)
        for part in (chart, race.locator(".fu-notice"), race.locator(".fc-buttons"), way_on(page)):
            expect(part).to_be_in_viewport(ratio=0.95)


def test_races_and_easels_show_in_stock_containers(races, new_page):
    page = open_page(new_page("laptop"), races + "play.ipynb")
    expect(page.locator(".fc-race[data-done]")).to_have_count(len(CONTAINERS))
    for place in range(len(CONTAINERS)):
        expect_chart(page.locator(".fc-race canvas").nth(place), LIGHT, 1)
        expect_counters(page.locator(".fc-easel canvas").nth(place), 1)


def test_the_tile_for_lesson_9_leads_to_the_tasks_and_they_lead_to_the_answers(server, new_page):
    page = open_page(new_page("phone", dark=True, reduced_motion="reduce"), server.url + CODE)
    expect(page.get_by_text("This lesson is done in JupyterLab")).to_be_visible()
    expect(page.get_by_text("Not yet.")).to_have_count(len(PUPILS_WORK))
    expect(page.get_by_text("✓ Yes!")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.get_by_role("link", name="worked answers").click()
    expect(page.get_by_text("✓ Yes!")).to_have_count(5)
    expect_chart(page.get_by_role("img", name="after 100 games").locator("canvas"), DARK, 2)
    expect_counters(page.get_by_role("img", name="with 7 counters").locator("canvas"), 7)
    assert axe_violations(page) == []
    assert page.locator("canvas[tabindex]").count() == 0


def test_a_pupil_does_lesson_9_in_lab_and_the_drawings_survive_a_reload(lab, new_page):
    shutil.copy(lab.folder / CODE, lab.folder / "mine.ipynb")
    page = new_page(device_scale_factor=1.5, allow=["model not found"])
    lab.open(page, "mine.ipynb")
    outputs = page.locator(".jp-OutputArea")
    expect(outputs.locator(".jp-OutputArea-child")).to_have_count(0)
    lab.run_all(page)
    race, frame = outputs.locator(".fc-race"), outputs.locator(".fc-easel canvas")
    expect(outputs.get_by_text("Not yet.")).to_have_count(len(PUPILS_WORK))
    expect_counters(frame, 1)

    do_the_tasks(page)
    lab.run_all(page)
    expect(outputs.get_by_text("✓ Yes!")).to_have_count(len(PUPILS_WORK))
    expect(race).to_have_attribute("data-done", "")
    expect_chart(race.locator("canvas"), LIGHT, 2)
    expect_counters(frame, 7)
    assert axe_violations(page, ".fc-race, .fc-easel") == []

    lab.reload(page)
    saved = json.loads((lab.folder / "mine.ipynb").read_bytes())["cells"]
    (still,) = (cell["outputs"] for cell in saved if "Race(" in "".join(cell["source"]))
    assert "Run this cell" in str(still)
    assert " won " not in str(still)
    expect_chart(race.locator("canvas"), LIGHT, 2)
    expect_counters(frame, 7)
    play_games(race, 10, 30)
    expect(race.get_by_role("img")).to_have_accessible_name(re.compile("after 30 games.*my_strat"))
