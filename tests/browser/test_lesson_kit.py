"""The lesson frame and the task view: reloads, tabs, storage, the keyboard and speech."""

import pytest
from playwright.sync_api import expect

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
    expect(page.locator(".ft-found")).to_contain_text("6 + 9")
    page.wait_for_function("key => localStorage[key].includes('9S')", arg=KEY)
    expect_step(open_lesson(page, url), 2)
    expect(page.locator(".ft-found")).to_contain_text("6 + 9")
    page.get_by_role("button", name="Back").click()
    expect_step(page, 1)
    expect(page.get_by_role("button", name="Next")).to_be_enabled()


@pytest.mark.parametrize("text", ['{"format": "fif', '{"version": 3}'])
def test_unreadable_progress_is_set_aside(serve_cells, page, text):
    page.add_init_script(f"localStorage['{KEY}'] ??= '{text}'")
    open_lesson(page, serve_cells(*CELLS))
    expect(page.locator(".fu-notice")).to_contain_text("set aside")
    press(page, SIX)
    expect(note(page)).to_have_attribute("data-tone", "right")
    assert page.evaluate("localStorage['fifteens:aside:1:lesson:mine']") == text


def test_blocked_storage_does_not_stop_the_lesson(serve_cells, page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('blocked') }")
    press(open_lesson(page, serve_cells(*CELLS)), SIX)
    go_on(page)
    expect_step(page, 2)
    expect(page.locator(".fu-notice")).to_contain_text("not keeping your work")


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
    assert last.endswith("9 plus 6 equals 15.")


def test_quick_taps_on_a_slow_link_all_count(serve_cells, page):
    delay_websockets(page, 400)
    open_lesson(page, serve_cells(START, 'lesson.clear("Go.", "4 5 6")', "lesson"))
    for name in ("4 of", "5 of", "6 of", "Check"):
        page.get_by_role("button", name=name).click()
    expect(note(page)).to_contain_text("You cleared the board")


def test_an_answer_given_as_soon_as_a_slow_reload_shows_it_is_marked(serve_cells, page):
    press(open_lesson(page, serve_cells(*CELLS)), SIX | {"answer": "24"})
    page.wait_for_function("key => localStorage[key]?.includes('\"check\"')", arg=KEY)
    delay_websockets(page, 1000)
    page.reload()
    page.get_by_label("Your answer").fill("6")
    page.get_by_role("button", name="Check").click()
    expect(note(page)).to_have_attribute("data-tone", "right")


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
    expect(page.locator(".ft-prompt")).to_have_text("<b>Press</b> it")
    expect(page.get_by_role("button", name="Next")).to_be_disabled()
    page.get_by_role("button", name="Finish").click()
    expect(page.get_by_role("button", name="Next")).to_be_enabled()
    page.get_by_role("button", name="Back").click()
    expect(page.get_by_role("button", name="Finish")).to_have_count(0)
    go_on(page)
    expect(page.get_by_role("button", name="Finish")).to_be_visible()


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


def test_an_older_tab_catches_up_and_undoes_a_restart_made_in_another(serve_cells, page):
    url = serve_cells(*CELLS)
    open_lesson(page, url)
    other = open_lesson(page.context.new_page(), url)
    press(other, SIX)
    go_on(other)
    expect_step(page, 2)
    other.get_by_role("button", name="Start again").click()
    expect(other.get_by_role("dialog")).to_contain_text("1 finished step, and all your answers")
    other.get_by_role("button", name="Erase and start again").click()
    page.bring_to_front()
    expect(page.locator(".fl-steps [data-done]")).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    for tab in (page, other):
        expect_step(tab, 2)
        expect(tab.get_by_role("button", name="Step 1: Find the hidden part, done")).to_be_visible()


def test_tapping_back_again_and_again_erases_nothing(serve_cells, page):
    press(open_lesson(page, serve_cells(*CELLS)), SIX)
    go_on(page)
    place = page.get_by_role("button", name="Back").bounding_box()
    for _ in range(5):
        page.mouse.click(place["x"] + 30, place["y"] + 20)
        page.wait_for_timeout(300)
    expect_step(page, 1)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".fl-steps [data-done]")).to_have_count(1)


def test_keys_work_before_tab_and_a_reload_keeps_what_they_typed(serve_cells, page):
    url = serve_cells(*CELLS)
    open_lesson(page, url).keyboard.type("12")
    page.wait_for_function("key => localStorage[key]?.includes('\"12\"')", arg=KEY)
    expect(open_lesson(page, url).get_by_role("textbox", name="Your answer")).to_have_value("12")
