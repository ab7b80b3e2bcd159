"""Every lesson, from its first step to its star, with the host gone."""

import pytest
from playwright.sync_api import expect

from fifteens_widget.teaching.lessons.course import STEPPED_LESSONS, lesson_after
from tests.browser.learning import expect_all_in_view, finish_lesson, way_on
from tests.harness import DEVICES, Visitor, open_page, pseudo
from tests.harness.site import static_host, wait_until_kept

PHONE = DEVICES["phone"] | {"viewport": {"width": 390, "height": 720}, "device_scale_factor": 1}


@pytest.fixture(scope="module")
def course(browser, site):
    """After one visit, to the table."""
    with browser.new_context(**PHONE, reduced_motion="reduce") as context:
        visitor, page = Visitor(context), context.new_page()
        with static_host(site) as host:
            wait_until_kept(open_page(page, f"{host.url}?deal=1&lang={pseudo.TAG}"))
        yield open_page(page, f"{host.url}?lang={pseudo.TAG}#lessons")
        assert visitor.problems == []


def check(page):
    expect_all_in_view(page)
    assert pseudo.faults(page) == []


@pytest.mark.parametrize("info", STEPPED_LESSONS, ids=lambda info: info.id)
def test_a_lesson_is_finished_on_a_phone_in_a_longer_language(course, info):
    tile = course.locator(f'.fl-tile[href*="{info.id}"]')
    tile.click()
    try:
        course.locator(".fl-lesson[data-ready]").wait_for()
        finish_lesson(course, info, check)
        if (after := lesson_after(info)) in STEPPED_LESSONS:
            assert after.id in way_on(course).get_attribute("href")
    finally:
        course.go_back()
    expect(tile.locator(".fl-badge svg")).to_be_visible()
    assert pseudo.faults(course) == []
