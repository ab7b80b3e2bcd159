"""The commands that choose a game, a deal or a setting."""

from dataclasses import asdict, replace

from ..engine import GAMES, Rules, find_rules
from ..game import Game
from ..pictures import thumbnail_svg
from .messages import Json, MessageError, field
from .state import TableState


def new_deal(state: TableState, command: Json) -> None:
    """A deal of `game`, or of the game on the table; number `deal`, or any."""
    rules = find_rules(field(command, "game", str)) if "game" in command else state.game.rules
    state.start(Game(rules, field(command, "deal", str) if "deal" in command else None))


def change_settings(state: TableState, command: Json) -> None:
    changes = field(command, "settings", dict)
    if not changes.keys() <= asdict(state.settings).keys():
        raise MessageError
    state.settings = replace(state.settings, **changes)


def list_games(state: TableState, command: Json) -> Json:
    return {"games": [_entry(rules) for rules in GAMES.values()]}


def _entry(rules: Rules) -> Json:
    return {
        "id": rules.id,
        "title": rules.title,
        "practises": rules.practises,
        "thumbnail": thumbnail_svg(rules),
    }
