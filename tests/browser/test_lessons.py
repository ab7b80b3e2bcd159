"""Lessons 1 to 7 under Voilà, from the first step to the star."""

import pytest
from playwright.sync_api import expect

from fifteens_widget.teaching import LESSONS
from tests import pupil
from tests.browser.learning import expect_step, finish_step, give, go_on, note, open_lesson
from tests.harness import axe_violations, fifteens, open_page

SMALL_TARGETS = """targets => targets
  .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
  .map((target) => target.outerHTML.slice(0, 120))"""
SCREENS = [("tablet", False), ("laptop", True), ("phone", False), ("tablet", True)]


def check_access(page):
    assert axe_violations(page, ".fl-lesson") == []
    assert page.locator(".fl :is(button, a, input)").evaluate_all(SMALL_TARGETS) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("info", LESSONS[:7], ids=lambda info: info.id)
def test_a_pupil_finishes_the_lesson_with_slips_on_the_way(server, new_page, info):
    device, dark = SCREENS[(info.number - 1) % len(SCREENS)]
    page = new_page(device, dark=dark, reduced_motion="reduce")
    open_lesson(page, server.url + info.notebook)
    flow, slips, checked = pupil.lesson_in(info.notebook).flow, 0, set()
    for index in range(len(flow.steps)):
        flow.open(index)
        session = flow.session
        expect_step(page, index + 1)
        expect(page.locator(".fl-prompt")).to_have_text(session.task.prompt)
        expect(page.get_by_role("button", name="Next", exact=True)).to_be_disabled()
        if slips < 3 and (wrong := pupil.wrong_commands(session.task)):
            give(page, session, wrong)
            expect(note(page)).to_have_attribute("data-tone", "retry")
            slips += 1
        if session.task.kind not in checked:
            checked.add(session.task.kind)
            check_access(page)
        finish_step(page, session)
        go_on(page)
    assert slips > 0
    expect(page.locator(".fl-prompt")).to_contain_text("You finished the lesson")
    check_access(page)
    following = LESSONS[info.number]
    onward = page.get_by_role("link", name=f"Next: {following.title}")
    expect(onward).to_have_attribute("href", following.notebook)
    page.get_by_role("link", name="Lessons").click()
    expect(page.locator(".fl-tile").nth(info.number - 1)).to_contain_text("Done")


@pytest.fixture(scope="module")
def prefixed_server():
    with fifteens("--base-url", "/user/ada/") as running:
        yield running


def test_the_game_leads_to_the_course_and_back_under_a_prefix(prefixed_server, new_page):
    page = open_page(new_page("tablet"), prefixed_server.url)
    page.get_by_role("link", name="Lessons").first.click()
    expect(page.locator(".fl-tile svg[role=img]")).to_have_count(len(LESSONS))
    assert axe_violations(page, ".fl-course") == []
    page.get_by_role("link", name="Pairs to nine").click()
    expect_step(page, 1)
    page.get_by_role("link", name="Game").click()
    expect(page.locator("button[data-card]")).to_have_count(16)
    assert "/user/ada/" in page.url
