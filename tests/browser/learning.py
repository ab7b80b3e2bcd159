"""Doing a lesson in the browser as a pupil would, beside the test's own copy of it."""

from playwright.sync_api import expect

from fifteens_widget import solve
from fifteens_widget.teaching import TaskSession
from fifteens_widget.teaching.lessons import load_lesson
from tests import pupil
from tests.browser import playing
from tests.harness import open_page

SMALL_OR_OUT_OF_SIGHT = """things => things.filter((thing) => {
  const { left, top, right, bottom, width, height } = thing.getBoundingClientRect();
  const isSmall = thing.matches(".fu-button") && Math.min(width, height) < 43.5;
  const found = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  const isCovered = !thing.contains(found) && !found?.contains(thing);
  const isOut = left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
  return width > 0 && (isSmall || isOut || isCovered);
}).map((thing) => thing.outerHTML.slice(0, 120))"""


def open_lesson(page, url):
    open_page(page, url)
    page.locator(".fl-lesson[data-ready]").wait_for()
    return page


def note(page):
    return page.locator(".ft-note")


def expect_step(page, number):
    expect(page.locator(".fl-steps [aria-current=step]")).to_have_attribute(
        "data-step", str(number - 1)
    )


def press(page, command):
    """Press whatever sends this command, and wait for the reply."""
    task = page.locator(".ft-task")
    for digit in command.get("answer", ""):
        _press(task, f'[data-type="{digit}"]')
    is_tap = command["do"] == "tap"
    _press(task, f'[data-key="{command["id"]}"]' if is_tap else f'[data-do="{command["do"]}"]')


def _press(task, selector):
    turn = task.get_attribute("data-turn")
    task.locator(f"button{selector}").click()
    expect(task).not_to_have_attribute("data-turn", turn)


def give(page, session, commands):
    for command in commands:
        press(page, command)
        session.handle(command)


def finish_step(page, session):
    activity = session.task
    if activity.kind == "play":
        _tap_every_set(page, activity.game)
    elif activity.kind == "duel":
        for turn, card in enumerate(pupil.play_out(activity.table)):
            expect(page.locator(".fd-duel [data-card]")).to_have_count(9 - 2 * turn)
            playing.card_button(page, card).click()
    elif activity.kind == "race":
        page.locator(".fc-race [data-do=guess]").click()
        page.locator(".fc-race [data-key='1000']").click()
    while not activity.done and activity.kind != "race":
        give(page, session, pupil.right_commands(activity))
    expect(page.locator(".ft-task")).to_have_attribute("data-done", "")


def _tap_every_set(page, game):
    """Card by card, and never on the pile itself."""
    while solve(game).winnable is False and game.status == "playing":
        playing.play(page, game, game.legal_moves()[0])
    for move in solve(game).moves or ():
        for source in move.sources:
            playing.card_button(page, game.position.free_card(source)).click()
        game.play(move)
        if not game.pile:
            playing.expect_position(page, game)


def way_on(page):
    """Next, in any language."""
    return page.locator(".ft-bar .fu-button").last


def go_on(page):
    task = page.locator(".ft-task")
    key = task.get_attribute("data-task")
    way_on(page).click()
    expect(task).not_to_have_attribute("data-task", key)


def expect_all_in_view(page):
    # The news that a game is over lies on its felt.
    taps = ".ft-task button:not([data-target]), .ft-task:not([data-done]) [data-card]"
    things = page.locator(f".ft-prompt, .ft-note, .fu-header a, {taps}")
    assert things.evaluate_all(SMALL_OR_OUT_OF_SIGHT) == []


def finish_lesson(page, info, check):
    """With a slip at every step that can have one."""
    slips = 0
    for number, step in enumerate(load_lesson(pupil.NOTEBOOKS / info.notebook).steps, 1):
        session = TaskSession(step.make())
        expect_step(page, number)
        expect(way_on(page)).to_be_disabled()
        if wrong := pupil.wrong_commands(session.task):
            give(page, session, wrong)
            expect(note(page)).to_have_attribute("data-tone", "retry")
            slips += 1
        check(page)
        finish_step(page, session)
        check(page)
        go_on(page)
    assert slips > 0
    check(page)
