"""The commands that list the games and change a setting."""

from dataclasses import asdict, replace
from typing import Any, TypedDict

from ..analysis import Chances, measured_chances
from ..engine import GAMES, Rules
from ..engine.duels import DUELS, DuelRules
from ..pictures import thumbnail_svg
from ..pictures.duel_picture import duel_thumbnail_svg
from ..protocol import MalformedError
from ..text import percent, phrase
from .state import TableState


class GameTile(TypedDict):
    """A game in the picker."""

    id: str
    title: str
    practises: str
    thumbnail: str
    chance: str


def change_settings(state: TableState, *, settings: dict[str, object]) -> None:
    changes: dict[str, Any] = settings
    if not changes.keys() <= asdict(state.settings).keys():
        raise MalformedError
    state.settings = replace(state.settings, **changes)
    state.linked = {name: value for name, value in state.linked.items() if name not in changes}


def list_games(state: TableState) -> dict[str, list[GameTile]]:
    chances = measured_chances()
    return {
        "games": [_entry(rules, chances[name]) for name, rules in GAMES.items()],
        "duels": [_duel_entry(rules) for rules in DUELS.values()],
    }


def show_duel(state: TableState, *, game: str | None) -> None:
    state.duels.show(game, state.visit, remember=state.host.remember)


def _duel_entry(rules: DuelRules) -> GameTile:
    return {
        "id": rules.id,
        "title": rules.title,
        "practises": rules.practises,
        "thumbnail": duel_thumbnail_svg(rules),
        "chance": "",
    }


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
