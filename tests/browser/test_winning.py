"""Whole deals, won by each kind of input."""

import pytest
from playwright.sync_api import expect

from fifteens_widget import Game, solve
from fifteens_widget.analysis import next_winnable_deal
from tests.browser.playing import card_button, expect_position, pile_button, show_table, status, win
from tests.harness import axe_violations, open_page


def test_by_touch_on_a_phone(new_page, server):
    page = open_page(new_page("phone", reduced_motion="no-preference"), server.url + "?deal=2")
    win(page, "deal=2", press=lambda button: button.tap())


def test_by_keyboard_alone(new_page):
    page = new_page(reduced_motion="reduce")
    show_table(page, Game(deal=3))

    def press(button):
        for _ in range(60):
            if button.evaluate("button => button === document.activeElement"):
                return page.keyboard.press("Enter")
            is_later = button.evaluate(
                "button => button.compareDocumentPosition(document.activeElement) & 2"
            )
            page.keyboard.press("Tab" if is_later else "Shift+Tab")
        raise AssertionError("Tab never reached the button")

    win(page, "deal=3", press)


def test_by_dragging(new_page):
    page = new_page(reduced_motion="reduce")
    show_table(page, Game(deal=4))
    game = Game(deal=4)
    for move in solve(game).moves:
        first, *partner = (card_button(page, game.board[slot]) for slot in move.sources)
        first.drag_to(partner[0] if partner else pile_button(page))
        game.play(move)
        expect_position(page, game)
    expect(status(page)).to_contain_text("won")


@pytest.mark.parametrize("name", ["nines", "elevens", "fourteen-out", "pyramid"])
def test_each_kind_of_game_by_mouse(name, new_page):
    deal = next_winnable_deal(name, 1)
    page = new_page(viewport={"width": 500, "height": 640}, reduced_motion="reduce")
    show_table(page, Game(name, deal))
    assert axe_violations(page) == []
    win(page, f"game={name}&deal={deal}")
