"""Pyodide's integers are 32 bits wide and its Python is another version. Deals must not care."""

import json
from datetime import date

from fifteens_widget import Game, Grid, Rules, Total
from fifteens_widget.engine import GAMES
from fifteens_widget.protocol import Address
from fifteens_widget.table.daily import daily_deal
from tests.browser.playing import expect_position
from tests.harness import open_page

OWN = Rules(ranks=range(1, 10), layout=Grid(3, 3), direct=Total(12, size=2), pile=Total(12))
DAYS = [date(2025, 1, 1), date(2028, 2, 29), date(2041, 12, 31)]

EXPOSE_WORKER = """
window.Worker = class extends Worker {
  constructor(...words) { super(...words); window.python = this; }
};
"""
OPEN_TABLE = """query => new Promise((resolve) => {
  python.addEventListener("message", ({ data }) => typeof data === "string" && resolve(data));
  python.postMessage(JSON.stringify({ screen: "table", open: query }));
})"""


def test_every_games_daily_deal_is_the_same_as_under_cpython(page, host):
    page.add_init_script(EXPOSE_WORKER)
    open_page(page, host.url + "#practice").get_by_role("button", name="Mix it up").wait_for()
    for rules in (*GAMES.values(), OWN):
        for day in DAYS:
            game = Game(rules, daily_deal(rules, day))
            said = page.evaluate(OPEN_TABLE, f"?{Address().playing(rules).query()}&daily={day}")
            table = json.loads(said)["snapshot"]
            assert table["deal"] == str(game.deal)
            assert table["stacks"] == [[c.id for c in stack] for stack in game.position.stacks]


def test_todays_challenge_follows_the_players_own_date(new_page, host):
    page = new_page(timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time("2026-03-14T12:00:00Z")
    open_page(page, host.url + "?daily=today")
    expect_position(page, Game(deal=daily_deal(GAMES["fifteens"], date(2026, 3, 15))))
