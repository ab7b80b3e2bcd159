"""A game as the browser keeps it. docs/keeping.md describes the format."""

from dataclasses import asdict, fields
from hashlib import sha256
from typing import NamedTuple

from ..engine import Move
from ..game import Game
from ..protocol import MalformedError
from .daily import parse_day
from .messages import Json, field
from .opening import query_of, read_moves, write_moves
from .origin import Origin
from .state import HelpUsed, TableState


class Kept(NamedTuple):
    """A game read back from the browser."""

    game: Game
    origin: Origin
    help: HelpUsed


def keeping_of(state: TableState) -> Json | None:
    """The part of a snapshot that the browser needs in order to keep this table."""
    if not state.host.remember:
        return None
    game, origin = state.game, state.origin
    return {
        "pupil": state.visit.pupil,
        "is_resumed": state.is_resumed,
        "wanted": state.wanted,
        "id": game_id(game, origin.head_start),
        "address": query_of(game, origin),
        "game": {
            "rules": game.rules.id,
            "save": game.save(),
            "status": game.status,
            "moves": len(game.moves),
            "help": asdict(state.help),
            "is_named": origin.is_named,
            "day": origin.day and str(origin.day),
            "head_start": write_moves(origin.head_start),
        },
    }


def read_kept(data: object) -> Kept:
    if not isinstance(data, dict):
        raise MalformedError
    day = None if data.get("day") is None else parse_day(field(data, "day", str))
    origin = Origin(field(data, "is_named", bool), day, read_moves(field(data, "head_start", str)))
    used = field(data, "help", dict)
    help_used = HelpUsed(*(field(used, kind.name, bool) for kind in fields(HelpUsed)))
    return Kept(Game.load(field(data, "save", str)), origin, help_used)


def game_id(game: Game, head_start: tuple[Move, ...] = ()) -> str:
    """The same for the same cards in any tab or release, which is how a game counts once."""
    cards = game.deal or " ".join(map(str, game.positions[0].remaining))
    text = f"{game.rules.id}/{cards}/{write_moves(head_start)}"
    return sha256(text.encode()).hexdigest()[:12]
