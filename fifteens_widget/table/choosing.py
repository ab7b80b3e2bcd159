"""The commands that choose a game, a deal or a setting."""

from dataclasses import asdict, replace

from ..analysis import Chances, measured_chances
from ..engine import GAMES, Rules, find_rules
from ..game import Game
from ..pictures import thumbnail_svg
from .dealing import fresh_game
from .messages import Json, MessageError, field
from .origin import Origin
from .state import TableState


def new_deal(state: TableState, command: Json) -> None:
    """A deal of `game`, or of the game on the table; number `deal`, or any."""
    rules = find_rules(field(command, "game", str)) if "game" in command else state.game.rules
    if "deal" in command:
        state.start(Game(rules, field(command, "deal", str)))
        state.origin = Origin(is_named=True)
    else:
        state.start(fresh_game(rules, state.settings))


def change_settings(state: TableState, command: Json) -> None:
    changes = field(command, "settings", dict)
    if not changes.keys() <= asdict(state.settings).keys():
        raise MessageError
    state.settings = replace(state.settings, **changes)


def list_games(state: TableState, command: Json) -> Json:
    chances = measured_chances()
    return {"games": [_entry(rules, chances[name]) for name, rules in GAMES.items()]}


def _entry(rules: Rules, chances: Chances) -> Json:
    return {
        "id": rules.id,
        "title": rules.title,
        "practises": rules.practises,
        "thumbnail": thumbnail_svg(rules),
        "chance": f"{_share(chances.exact or chances.winnable)} of deals can be won",
    }


def _share(fraction: float) -> str:
    """Never rounded to all or none, which a sample cannot show."""
    if fraction > 0.999:
        return "Over 99.9%"
    if fraction < 0.001:
        return "Under 0.1%"
    return f"{fraction:.0%}" if 0.1 <= fraction <= 0.99 else f"{fraction:.1%}"
