import pytest
from playwright.sync_api import expect

from fifteens_widget import Game
from tests.browser.playing import (
    card_button,
    expect_position,
    pile_button,
    show_table,
    status,
    tool,
)
from tests.harness import delay_websockets, open_page

SMALL_DEAL = "6H 9S 4C 5D 7H 8S KD 2C"


@pytest.fixture
def table(page):
    show_table(page, Game.from_cards("fifteens", SMALL_DEAL))
    return page


def test_a_card_with_two_places_waits_and_one_with_one_goes(table):
    six = card_button(table, "6H")
    six.click()
    expect(six).to_have_attribute("aria-pressed", "true")
    six.click()
    expect(six).to_have_attribute("aria-pressed", "false")
    card_button(table, "4C").click()
    six.click()
    pile_button(table).click()
    expect(pile_button(table)).to_have_accessible_name("Pile, 4 + 6 = 10, 5 to go")
    card_button(table, "7H").click()
    card_button(table, "9S").click()
    expect(status(table)).to_contain_text("9 and 7 make 16, not 15.")
    card_button(table, "KD").click()
    expect(status(table)).to_contain_text("never share the pile")
    tool(table, "Undo to before it went wrong").click()
    card_button(table, "5D").click()
    expect(status(table)).to_contain_text("4 + 6 + 5 = 15")


def test_arrows_and_letters(table):
    card_button(table, "6H").focus()
    for key, card in [("Right", "9S"), ("Down", "8S"), ("Left", "7H")]:
        table.keyboard.press(f"Arrow{key}")
        expect(card_button(table, card)).to_be_focused()
    table.keyboard.press("Space")
    table.keyboard.press("Escape")
    expect(card_button(table, "7H")).to_have_attribute("aria-pressed", "false")
    for key, name in [
        ("p", "Pile, 7, 8 to go"),
        ("u", "Pile, empty"),
        ("Control+y", "Pile, 7, 8 to go"),
    ]:
        table.keyboard.press(key)
        expect(pile_button(table)).to_have_accessible_name(name)
    table.keyboard.press("ArrowDown")
    expect(pile_button(table)).to_be_focused()


def test_a_drop_on_bare_felt_changes_nothing(table):
    card_button(table, "4C").drag_to(table.locator(".ft-felt"), target_position={"x": 9, "y": 9})
    card_button(table, "5D").click()
    expect(pile_button(table)).to_have_accessible_name("Pile, 5, 10 to go")


def test_nines_ticks_off_its_high_set(page):
    show_table(page, Game("nines", 1))
    for card in ("JD", "KD", "JC"):
        card_button(page, card).click()
    expect(status(page)).to_contain_text("two jacks")
    expect(page.locator(".ft-place[data-filled]")).to_have_text(["J", "K"])


def test_quick_taps_all_count_on_a_slow_link(page, server):
    delay_websockets(page, 300)
    open_page(page, server.url + "?deal=1")
    card_button(page, "5D").wait_for()
    # In one task, so that no answer can arrive between the taps.
    left_at_once = page.evaluate("""() => {
      for (const id of ["5D", "3H", "7H", "9H", "AD"]) {
        document.querySelector(`[data-card="${id}"]`).click();
      }
      return document.querySelectorAll("[data-card]").length;
    }""")
    assert left_at_once == 11
    game = Game(deal=1)
    for card in ("5D", "3H", "7H", "9H", "AD"):
        game.to_pile(card)
    expect_position(page, game)
    expect(pile_button(page)).to_have_accessible_name("Pile, 9 + 1 = 10, 5 to go")


def test_says_when_the_kernel_stops_answering_and_then_carries_on(page, server):
    open_page(page, server.url + "?deal=1")
    card_button(page, "5D").wait_for()
    kernel = server.kernel_of(page)
    kernel.suspend()
    try:
        expect(page.get_by_role("alert")).to_contain_text("not answering")
        card_button(page, "3H").click()
    finally:
        kernel.resume()
    expect(page.get_by_role("alert")).to_have_count(0)
    card_button(page, "5D").click()
    expect(pile_button(page)).to_have_accessible_name("Pile, 5, 10 to go")


@pytest.mark.parametrize(("name", "has_pile"), [("fifteens", True), ("nines", False)])
def test_the_menu_and_keys_offer_only_what_the_game_has(name, has_pile, page):
    show_table(page, Game(name, 1))
    for opener, phrase in [("Menu", "the pile"), ("How to play", "put on the pile")]:
        tool(page, opener).click()
        words = page.get_by_role("dialog").inner_text()
        assert (phrase in words) == has_pile
        assert "draw" not in words
        tool(page, "Close").click()
