"""The commands that choose a game, a deal or a setting."""

from dataclasses import asdict, replace

from ..analysis import Chances, measured_chances
from ..engine import GAMES, Rules, find_rules
from ..game import Game
from ..pictures import thumbnail_svg
from ..protocol import MalformedError
from .dealing import fresh_game
from .messages import Json
from .origin import Origin
from .state import TableState


def new_deal(state: TableState, *, game: str | None = None, deal: str | None = None) -> None:
    """A deal of `game`, or of the game on the table; number `deal`, or any."""
    rules = state.game.rules if game is None else find_rules(game)
    if deal is not None:
        state.start(Game(rules, deal))
        state.origin = Origin(is_named=True)
    else:
        state.start(fresh_game(rules, state.settings))


def change_settings(state: TableState, *, settings: dict[str, object]) -> None:
    changes: Json = settings
    if not changes.keys() <= asdict(state.settings).keys():
        raise MalformedError
    state.settings = replace(state.settings, **changes)


def list_games(state: TableState) -> Json:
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
