"""The commands that choose a game, a deal or a setting."""

from dataclasses import asdict, replace
from typing import Any, TypedDict

from ..analysis import Chances, measured_chances
from ..engine import GAMES, Rules, find_rules
from ..game import Game
from ..pictures import thumbnail_svg
from ..protocol import MalformedError
from ..text import percent, phrase
from .dealing import fresh_game
from .origin import Origin
from .state import TableState


class GameTile(TypedDict):
    """A game in the picker."""

    id: str
    title: str
    practises: str
    thumbnail: str
    chance: str


def new_deal(state: TableState, *, game: str | None = None, deal: str | None = None) -> None:
    """A deal of `game`, or of the game on the table; number `deal`, or any."""
    rules = state.game.rules if game is None else find_rules(game)
    if deal is not None:
        state.start(Game(rules, deal))
        state.origin = Origin(is_named=True)
    else:
        state.start(fresh_game(rules, state.settings))


def change_settings(state: TableState, *, settings: dict[str, object]) -> None:
    changes: dict[str, Any] = settings
    if not changes.keys() <= asdict(state.settings).keys():
        raise MalformedError
    state.settings = replace(state.settings, **changes)
    state.linked = {name: value for name, value in state.linked.items() if name not in changes}


def list_games(state: TableState) -> dict[str, list[GameTile]]:
    chances = measured_chances()
    return {"games": [_entry(rules, chances[name]) for name, rules in GAMES.items()]}


def _entry(rules: Rules, chances: Chances) -> GameTile:
    return {
        "id": rules.id,
        "title": rules.title,
        "practises": rules.practises,
        "thumbnail": thumbnail_svg(rules),
        "chance": _chance(chances.exact or chances.winnable),
    }


def _chance(fraction: float) -> str:
    """Never rounded to all or none, which a sample cannot show."""
    if fraction > 0.999:
        return phrase("Over {share} of deals can be won", share=percent(0.999, 1))
    if fraction < 0.001:
        return phrase("Under {share} of deals can be won", share=percent(0.001, 1))
    places = 0 if 0.1 <= fraction <= 0.99 else 1
    return phrase("{share} of deals can be won", share=percent(fraction, places))
