"""The game that a page's address asks for, as in `?game=nines&deal=47`."""

from urllib.parse import parse_qsl

from ..engine import GAMES, FifteensError, find_rules
from ..engine.formats import from_link
from ..game import Game
from .dealing import fresh_game
from .settings import Settings

LONGEST_QUERY = 4000


def game_at(query: str) -> tuple[Game, str | None]:
    """The game asked for or, failing that, the nearest one and what was wrong."""
    rules = GAMES["fifteens"]
    try:
        asked = _read(query)
        if "rules" in asked:
            rules = from_link(asked["rules"])
        else:
            rules = find_rules(asked.get("game", rules))
        game = Game(rules, asked["deal"]) if "deal" in asked else fresh_game(rules, Settings())
        return game, None
    except FifteensError as error:
        problem = f"{error} Here is a new deal of {rules.title} instead."
        return fresh_game(rules, Settings()), problem


def _read(query: str) -> dict[str, str]:
    if len(query) > LONGEST_QUERY:
        raise FifteensError(f"An address can be {LONGEST_QUERY:,} characters long at most.")
    return {name.strip().lower(): value for name, value in parse_qsl(query.removeprefix("?"))}
