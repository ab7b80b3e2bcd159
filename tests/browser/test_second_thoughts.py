"""Gestures that must do no more, and no less, than the player meant."""

from playwright.sync_api import expect

from tests.browser.playing import status, tool
from tests.harness import open_page


def centre(button):
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_tap_beside_a_sheet_closes_it_and_presses_nothing_behind(new_page, server):
    page = open_page(new_page("tablet"), server.url + "?deal=1")
    behind = centre(tool(page, "New deal"))
    tool(page, "How to play").tap()
    page.get_by_role("dialog").wait_for()
    page.touchscreen.tap(*behind)
    expect(page.get_by_role("dialog")).to_have_count(0)
    tool(page, "Hint").tap()
    expect(status(page)).to_contain_text("Can you")
    expect(page.locator(".ft-deal")).to_have_text("Deal 1")
