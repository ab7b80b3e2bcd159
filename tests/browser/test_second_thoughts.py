"""Gestures that must do no more, and no less, than the player meant."""

from playwright.sync_api import expect

from fifteens_widget import Game
from tests.browser.playing import (
    card_button,
    centre,
    expect_position,
    pile_button,
    show_table,
    status,
    tool,
)


def test_a_tap_beside_a_sheet_closes_it_and_presses_nothing_behind(new_page):
    page = new_page("tablet")
    show_table(page, Game(deal=1))
    behind = centre(tool(page, "New deal"))
    tool(page, "How to play").tap()
    page.get_by_role("dialog").wait_for()
    page.wait_for_timeout(450)  # Any sooner, it would be the second half of a double tap.
    page.touchscreen.tap(*behind)
    expect(page.get_by_role("dialog")).to_have_count(0)
    tool(page, "Hint").tap()
    expect(status(page)).to_contain_text("Can you")
    expect(page.locator(".ft-deal")).to_have_text("Deal 1")


def test_a_card_carried_away_and_put_back_stays(page):
    show_table(page, Game(deal=1))
    home = centre(card_button(page, "KD"))
    page.mouse.move(*home)
    page.mouse.down()
    page.mouse.move(*centre(pile_button(page)), steps=3)
    page.mouse.move(*home, steps=3)
    page.mouse.up()
    card_button(page, "5D").click()
    expect(pile_button(page)).to_have_accessible_name("Pile, 5, 10 to go")


def test_a_dragged_pair_leaves_whatever_else_was_selected(page):
    show_table(page, Game("nines", 1))
    card_button(page, "JD").click()
    card_button(page, "2D").drag_to(card_button(page, "7H"))
    expect(status(page)).to_contain_text("= 9. Cleared!")


def test_quick_taps_count_on_cards_that_a_move_on_its_way_uncovers(page):
    show_table(page, Game("fourteen-out", 1), delay=300)
    # In one task, so that no answer can arrive between the taps. The 8H is under the 6S.
    page.evaluate("""() => {
      for (const id of ["6S", "8S", "8H", "6D", "2H", "QS"]) {
        document.querySelector(`[data-card="${id}"]`).click();
      }
    }""")
    game = Game("fourteen-out", 1)
    for pair in ("6S 8S", "8H 6D", "2H QS"):
        game.pair(*pair.split())
    expect_position(page, game)


def test_a_half_gathered_high_set_gives_way_to_a_pair(page):
    show_table(page, Game("nines", 1))
    for card in ("JD", "KD", "2D", "7H"):
        card_button(page, card).click()
    expect(status(page)).to_contain_text("= 9. Cleared!")
    expect(page.locator("[data-card][aria-pressed=true]")).to_have_count(0)
