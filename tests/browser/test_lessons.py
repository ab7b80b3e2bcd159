"""Lessons under Voilà, from the first step to the star, and the course page."""

import shutil

from playwright.sync_api import expect

from fifteens_widget.teaching import LESSONS, TaskSession
from fifteens_widget.teaching.lessons import load_lesson
from fifteens_widget.teaching.lessons.course import STEPPED_LESSONS
from tests import pupil
from tests.browser.learning import (
    expect_all_in_view,
    expect_step,
    finish_lesson,
    finish_step,
    open_lesson,
)
from tests.harness import axe_violations, fifteens, open_page, write_notebook


def test_every_lesson_opens_and_takes_its_first_answer(server, page):
    for info in STEPPED_LESSONS:
        open_lesson(page, server.url + info.notebook)
        finish_step(page, TaskSession(load_lesson(pupil.NOTEBOOKS / info.notebook).steps[0].make()))


def test_a_lesson_fills_a_wide_screen_and_is_accessible(server, new_page):
    kinds = set()

    def check(page):
        expect_all_in_view(page)
        if (kind := page.locator(".ft-task").get_attribute("data-kind")) not in kinds:
            kinds.add(kind)
            assert axe_violations(page, ".fl-lesson") == []

    page = new_page(dark=True, viewport={"width": 1920, "height": 1080}, reduced_motion="reduce")
    open_lesson(page, server.url + LESSONS[3].notebook)
    expect(page.get_by_text("Step 1 of 11")).to_be_visible()
    assert page.locator(".ft-task").bounding_box()["width"] == 1920
    finish_lesson(page, LESSONS[3], check)
    expect(page.get_by_role("button", name="Step 1: Try it, done")).to_be_visible()
    expect(page.get_by_role("link", name="Next: The high set")).to_be_visible()


def test_a_lesson_is_read_as_one_page_with_its_steps_live(server, page):
    open_lesson(page, server.url + LESSONS[0].notebook)
    expect(page.locator(".fifteens .ft-task")).to_have_count(1)
    page.get_by_role("link", name="Read this lesson as one page").click()
    page.wait_for_url("**/*view=page")
    page.locator("main:not([aria-busy]) .fl-lesson[data-ready]").wait_for()
    steps = load_lesson(pupil.NOTEBOOKS / LESSONS[0].notebook).steps
    expect(page.locator(".fl-cell")).to_have_count(len(steps))
    for at in (0, -2):
        finish_step(page.locator(".fl-cell").nth(at), TaskSession(steps[at].make()))
    page.get_by_role("link", name="One step at a time").click()
    page.locator("[data-whole] .fl-lesson[data-ready]").wait_for()
    expect(page.locator("[data-whole] .fl-steps [data-done]")).to_have_count(2)


def test_the_course_lists_a_teachers_lesson_and_leads_there_and_back(tmp_path, new_page):
    for name in ("play.ipynb", "course.ipynb", LESSONS[0].notebook):
        shutil.copy(pupil.NOTEBOOKS / name, tmp_path)
    own = 'from fifteens_widget.kit import Lesson\nlesson = Lesson("<i>Ours</i>")'
    write_notebook(tmp_path / "class 3 #1.ipynb", own, "lesson.example(7, 8)", "lesson")
    with fifteens("--base-url", "/user/ada/", "--notebooks", tmp_path) as server:
        page = open_page(new_page("tablet"), server.url)
        page.get_by_role("link", name="Lessons").first.click()
        expect(page.locator(".fl-tile")).to_have_count(2)
        assert axe_violations(page, ".fl-course") == []
        page.get_by_role("link", name="<i>Ours</i>").click()
        expect(page.get_by_text("Step 1 of 1")).to_be_visible()
        page.get_by_role("link", name="Play", exact=True).click()
        expect(page.locator("button[data-card]")).to_have_count(16)
        assert "/user/ada/" in page.url
        expect_step(open_lesson(page, f"{server.url}?lesson={LESSONS[0].id}"), 1)
        page.close()
