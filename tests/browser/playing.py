"""Playing at a table in the browser, as a person would."""

import re
from urllib.parse import parse_qsl

from playwright.sync_api import expect

from fifteens_widget import Game, solve
from fifteens_widget.protocol import Visit
from fifteens_widget.table import Host, Settings, TableSession
from tests.harness import views


def card_button(table, card):
    return table.locator(f'button[data-card="{getattr(card, "id", card)}"]')


def pile_button(table):
    return table.get_by_role("button", name=re.compile("^Pile"))


def tool(table, name):
    return table.get_by_role("button", name=name, exact=True)


def status(table):
    return table.locator(".fifteens-table [role=status]")


def click(button):
    button.click()


def play(table, game, move, press=click):
    """Make a move on the page and in `game`, which is the test's own copy of it."""
    cards = [game.position.free_card(source) for source in move.sources]
    for card in cards:
        press(card_button(table, card))
    if move.kind == "draw":
        press(tool(table, "Draw"))
    elif move.kind == "pile" and table.locator("button[data-card][aria-pressed=true]").count():
        press(pile_button(table))
    game.play(move)
    expect_position(table, game)


def expect_position(table, game):
    tops = [*game.board, *([game.talon_top, *game.waste[-1:]] if game.rules.passes else [])]
    wanted = [card.id for card in tops if card]
    table.locator(".fifteens-table").evaluate(
        """(root, wanted) => new Promise((resolve, reject) => {
          const deadline = Date.now() + 30000;
          const shown = () => [...root.querySelectorAll("[data-card]")].map(b => b.dataset.card);
          const look = () => {
            if (String(shown()) === String(wanted)) resolve();
            else if (Date.now() > deadline) reject(new Error(`${shown()} is not ${wanted}`));
            else setTimeout(look, 10);
          };
          look();
        })""",
        wanted,
    )


def win(table, query, press=click):
    """Win the deal that `query`, such as "game=nines&deal=47", names."""
    asked = dict(parse_qsl(query))
    game = Game(asked.get("game", "fifteens"), asked["deal"])
    for move in solve(game).moves:
        play(table, game, move, press)
    expect(status(table)).to_contain_text("won")


def centre(button):
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def show_table(page, game, *, delay=0, query="", controls="all", **settings):
    """A table that fills the page, with no server. Returns its session."""
    places = tuple({"id": name, "href": name} for name in ("play", "lessons", "practice"))
    visit = Visit(query, is_whole=True, places=places)
    session = TableSession(game, Settings(**settings), Host(controls), visit)
    views.show(page, session, "table/main.js", "table/styles/main.css", delay=delay)
    page.locator("[data-card]").first.wait_for()
    return session
