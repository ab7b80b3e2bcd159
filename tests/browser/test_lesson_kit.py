"""The lesson frame and the task view: reloads, storage, the keyboard, speech and JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests import pupil
from tests.browser import playing
from tests.browser.learning import expect_step, go_on, note, open_lesson, press
from tests.harness import delay_websockets, open_page

KEY = "fifteens:lesson:mine"
START = 'from fifteens_widget.kit import Lesson\nlesson = Lesson("Mine")'
HIDDEN_SIX = 'lesson.task("missing-part", fact=(9, 6))'
CELLS = (START, HIDDEN_SIX, 'lesson.task("every-pair")', "lesson")
SIX = {"do": "check", "answer": "6"}


def test_progress_survives_a_reload_in_the_middle_of_a_step(serve_cells, page):
    url = serve_cells(*CELLS)
    press(open_lesson(page, url), SIX)
    go_on(page)
    for name in ("6 of", "9 of"):
        page.get_by_role("button", name=name).click()
    expect(page.locator(".fl-found")).to_contain_text("6 + 9")
    page.wait_for_function("key => localStorage[key].includes('9S')", arg=KEY)
    expect_step(open_lesson(page, url), 2)
    expect(page.locator(".fl-found")).to_contain_text("6 + 9")
    page.get_by_role("button", name="Back").click()
    expect_step(page, 1)
    expect(page.get_by_role("button", name="Next")).to_be_enabled()


@pytest.mark.parametrize("text", ['{"format": "fif', '{"version": 2}', '{"version":1}'])
def test_unreadable_progress_is_set_aside(serve_cells, page, text):
    page.add_init_script(f"localStorage['{KEY}'] ??= '{text}'")
    open_lesson(page, serve_cells(*CELLS))
    expect(page.locator(".fl-warning")).to_contain_text("set aside")
    press(page, SIX)
    expect(note(page)).to_have_attribute("data-tone", "right")
    assert page.evaluate("localStorage['fifteens:aside:1:lesson:mine']") == text


def test_blocked_storage_does_not_stop_the_lesson(serve_cells, page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('blocked') }")
    press(open_lesson(page, serve_cells(*CELLS)), SIX)
    go_on(page)
    expect_step(page, 2)
    expect(page.locator(".fl-warning")).to_contain_text("not keeping your progress")


def test_an_answer_can_be_typed_in_words_and_is_read_aloud(serve_cells, page):
    page.add_init_script("window.spoken = []; speechSynthesis.speak = (u) => spoken.push(u.text)")
    open_lesson(page, serve_cells(*CELLS))
    page.get_by_role("button", name="Read aloud").click()
    answer = page.get_by_role("textbox", name="Your answer")
    for text, tone in (("", "info"), ("24", "retry"), (" Six", "right")):
        answer.press_sequentially(text)
        answer.press("Enter")
        expect(note(page)).to_have_attribute("data-tone", tone)
    first, *_, last = page.evaluate("spoken")
    assert first.strip() == "They make 15. What is the hidden number? 9 plus what equals 15"
    assert last.endswith("9 and 6 more make 15.")


def test_quick_taps_on_a_slow_link_all_count(serve_cells, page):
    delay_websockets(page, 400)
    open_lesson(page, serve_cells(START, 'lesson.clear("Go.", "4 5 6")', "lesson"))
    for name in ("4 of", "5 of", "6 of", "Check"):
        page.get_by_role("button", name=name).click()
    expect(note(page)).to_contain_text("You cleared the board")


def test_a_step_holds_any_widget_and_words_stay_text(serve_cells, page):
    build = """import ipywidgets
def build(done):
    button = ipywidgets.Button(description="Finish")
    button.on_click(lambda _: done())
    return button
lesson.widget("<b>Press</b> it", build)"""
    press(open_lesson(page, serve_cells(START, HIDDEN_SIX, build, "lesson")), SIX)
    expect(page.get_by_role("button", name="Finish")).to_have_count(0)
    go_on(page)
    expect(page.locator(".fl-prompt")).to_have_text("<b>Press</b> it")
    expect(page.get_by_role("button", name="Next")).to_be_disabled()
    page.get_by_role("button", name="Finish").click()
    expect(page.get_by_role("button", name="Next")).to_be_enabled()


def test_pictures_beside_a_table_follow_its_pile(serve_cells, page):
    cell = """from ipywidgets import VBox
from fifteens_widget import Game, Table
from fifteens_widget.kit import TaskView
game = Game.from_cards("fifteens", "4H 5S 6D")
VBox([Table(game), TaskView.following(game)])"""
    open_page(page, serve_cells(cell))
    for card in ("4H", "5S"):
        playing.card_button(page, card).click()
    expect(page.get_by_role("img", name="4 plus 5 equals 9")).to_be_visible()


def test_a_teacher_edits_a_step_in_jupyterlab(lab, page):
    lab.open(page, "01-pairs-to-nine.ipynb")
    lab.run_all(page)
    steps = len(pupil.lesson_in("01-pairs-to-nine.ipynb").flow.steps)
    expect(page.locator(".fl-steps button")).to_have_count(steps)
    cells = page.locator(".jp-Cell").count()
    page.get_by_role("button", name="4 of").press("a")  # In a notebook, this key adds a cell.
    page.evaluate(
        "source => jupyterapp.shell.currentWidget.model.cells.get(3).sharedModel.setSource(source)",
        HIDDEN_SIX,
    )
    lab.run_cell(page, 3)
    expect(page.locator(".fl-prompt")).to_contain_text("They make 15")
    expect(page.locator(".fl-steps button")).to_have_count(steps)
    expect(page.locator(".jp-Cell")).to_have_count(cells)
    press(page, SIX)
    expect(note(page)).to_have_attribute("data-tone", "right")
    page.get_by_role("link", name="Lessons", exact=True).click()
    page.wait_for_function("window.jupyterapp?.shell.currentWidget?.title.label === 'course.ipynb'")
