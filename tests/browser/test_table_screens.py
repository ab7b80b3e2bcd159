import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from fifteens_widget.engine import GAMES
from tests.browser.playing import card_button, status, tool
from tests.harness import axe_violations, open_page

MISFITS = """() => [...document.querySelectorAll(".fifteens-table :is(button, a)")]
  .filter((button) => button.checkVisibility())
  .filter((button) => {
    const { width, height, left, top, right, bottom } = button.getBoundingClientRect();
    return Math.min(width, height) < 44 || left < 0 || top < 0
      || right > innerWidth || bottom > innerHeight
      || (button.matches("[data-kind=tool]") && button.scrollWidth > button.clientWidth);
  })
  .map((button) => button.ariaLabel ?? button.textContent)"""
SCROLLS = """() => document.documentElement.scrollHeight > innerHeight
  || document.documentElement.scrollWidth > innerWidth"""


def choose_game(page, title):
    page.get_by_role("button", name="choose a game").click()
    page.get_by_role("dialog").get_by_text(title, exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(title)


def open_menu_item(page, name):
    tool(page, "Menu").click()
    page.get_by_role("dialog").get_by_role("button", name=name).click()


@pytest.mark.parametrize(("width", "height"), [(360, 640), (1024, 768)])
def test_every_game_fits_with_targets_of_44_pixels(width, height, new_page, server):
    viewport = {"width": width, "height": height}
    page = open_page(new_page(viewport=viewport, reduced_motion="reduce"), server.url)
    for rules in GAMES.values():
        choose_game(page, rules.title)
        assert (rules.id, page.evaluate(MISFITS), page.evaluate(SCROLLS)) == (rules.id, [], False)


@pytest.mark.parametrize("dark", [False, True])
def test_no_state_has_an_axe_violation(dark, new_page, server):
    page = open_page(new_page(dark=dark, reduced_motion="reduce"), server.url + "?deal=1")
    for said in ("Can you find", "gap"):
        tool(page, "Hint").click()
        expect(status(page)).to_contain_text(said)
    assert axe_violations(page) == []
    for card in ("5D", "5H", "5S", "9H", "KD"):
        card_button(page, card).click()
    expect(status(page)).to_contain_text("stuck")
    assert axe_violations(page) == []
    for name in ("Choose a game", "Deal by number", "How to play", "Review this game"):
        open_menu_item(page, name)
        expect(page.get_by_role("dialog")).to_be_visible()
        assert axe_violations(page) == []
        page.keyboard.press("Escape")
        expect(tool(page, "Menu")).to_be_focused()
    tool(page, "Menu").click()
    assert axe_violations(page) == []


def test_the_canvas_has_real_cards_at_the_screens_own_resolution(new_page, server):
    page = open_page(new_page("phone", device_scale_factor=3), server.url + "?deal=1")
    canvas = page.locator("canvas[data-moving=false]")
    assert canvas.evaluate("canvas => canvas.width / canvas.clientWidth") == 3

    def colours(card):
        picture = Image.open(io.BytesIO(card_button(page, card).screenshot())).convert("RGB")
        return [colour for _, colour in sorted(picture.getcolors(10**6), reverse=True)[:2]]

    paper, ink = colours("7H")
    assert min(paper) > 240
    assert ink[0] > 3 * max(ink[1:])
    tool(page, "Menu").click()
    before = page.locator("canvas").get_attribute("data-painted")
    page.get_by_role("switch", name="Four colours").check()
    page.keyboard.press("Escape")
    expect(page.locator("canvas")).not_to_have_attribute("data-painted", before)
    assert colours("5D")[1] != ink


def test_dealing_by_number_and_a_bad_address(page, server):
    open_page(page, server.url + "?game=<b>snap</b>")
    expect(status(page)).to_contain_text("no game called “<b>snap</b>”")
    open_menu_item(page, "Deal by number")
    page.get_by_label("Deal number").fill(" 1 ")
    page.keyboard.press("Enter")
    expect(page.locator("[data-target=slot-0]")).to_have_accessible_name("jack of diamonds")


def test_the_coach_waits_behind_an_open_sheet(page, server):
    page.clock.install()
    open_page(page, server.url + "?deal=1")
    open_menu_item(page, "Watch the coach play")
    tool(page, "How to play").click()
    page.clock.run_for(500)
    expect(status(page)).to_contain_text("= 15")
    left = page.locator("[data-card]").count()
    page.clock.run_for(2500)
    assert page.locator("[data-card]").count() == left
    page.keyboard.press("Escape")
    expect(status(page)).to_contain_text("Cleared")


def test_watching_the_coach_with_pause_and_step(page, server):
    open_page(page, server.url + "?deal=1")
    open_menu_item(page, "Watch the coach play")
    expect(status(page)).to_contain_text("Cleared")
    tool(page, "Pause").click()
    expect(tool(page, "Play")).to_be_visible()
    painted = page.locator("canvas[data-moving=false]").get_attribute("data-painted")
    tool(page, "Step").click()
    expect(page.locator("canvas")).not_to_have_attribute("data-painted", painted)
    tool(page, "Stop").click()
    expect(tool(page, "Undo")).to_be_visible()


def test_a_long_deal_number_gives_way_to_the_title_on_a_phone(new_page, server):
    page = open_page(new_page("phone"), server.url + f"?game=elevens&deal={'9' * 20}")
    title = page.locator(".ft-game-name").first
    assert title.evaluate("title => title.offsetHeight < 30")
