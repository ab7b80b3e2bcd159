"""Doing a lesson in the browser as a pupil would, beside the test's own copy of it."""

from playwright.sync_api import expect

from fifteens_widget import solve
from tests import pupil
from tests.browser import playing
from tests.harness import open_page


def open_lesson(page, url):
    open_page(page, url)
    page.locator(".fl-header[data-ready]").wait_for()
    return page


def note(page):
    return page.locator(".fl-note")


def expect_step(page, number):
    expect(page.locator(".fl-steps [aria-current=step]")).to_have_attribute(
        "data-step", str(number - 1)
    )


def press(page, command):
    """Press whatever sends this command, and wait for the reply."""
    task = page.locator(".fl-task")
    turn = task.get_attribute("data-turn")
    for digit in command.get("answer", ""):
        task.locator(f'[data-type="{digit}"]').click()
    key = command["id"] if command["do"] == "tap" else command["do"]
    task.locator(f'button[data-key="{key}"]').click()
    expect(task).not_to_have_attribute("data-turn", turn)


def give(page, session, commands):
    for command in commands:
        press(page, command)
        session.handle(command)


def finish_step(page, session):
    activity = session.task
    if activity.kind == "play":
        for move in solve(activity.game).moves:
            playing.play(page, activity.game, move)
    while not activity.done:
        give(page, session, pupil.right_commands(activity))
    expect(page.locator(".fl-task")).to_have_attribute("data-done", "")


def go_on(page):
    task = page.locator(".fl-task")
    key = task.get_attribute("data-task")
    page.get_by_role("button", name="Next", exact=True).click()
    expect(task).not_to_have_attribute("data-task", key)
