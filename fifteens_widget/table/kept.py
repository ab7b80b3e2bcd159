"""A game as the browser keeps it. docs/keeping.md describes the format."""

from hashlib import sha256
from typing import Any, NotRequired, TypedDict

from ..analysis import Grade
from ..engine import GAMES, Move, Status
from ..game import Game
from ..protocol import MalformedError, conforms
from ..text import unchanging
from .challenges import grade_if_listed, puzzle_game
from .daily import parse_day
from .opening import address_bar, for_today, read_moves, write_moves
from .origin import Origin, Wanted
from .state import HelpUsed, Kept, TableState

_TITLES = unchanging({name: rules.title for name, rules in GAMES.items()})


class Helped(TypedDict):
    """`HelpUsed`, as it is stored."""

    hint: bool
    undo: bool
    coach: bool


class Sitting(TypedDict):
    """A game and how it has been played."""

    rules: str
    save: str
    status: Status
    is_over: NotRequired[bool]
    """Missing from what the first release stored."""
    moves: int
    help: Helped
    is_named: bool
    day: str | None
    head_start: str
    grade: NotRequired[Grade]
    puzzle: NotRequired[str]
    is_guided: NotRequired[bool]


class Keeping(TypedDict):
    """The part of a snapshot that the browser needs in order to keep this table."""

    is_resumed: bool
    wanted: Wanted | None
    id: str
    game: Sitting
    address: str
    address_today: str
    """The address to show if the game's day is the player's today."""
    titles: dict[str, str]


def keeping_of(state: TableState) -> Keeping | None:
    if not state.host.remember:
        return None
    address = address_bar(state)
    query = address.query()
    return {
        "is_resumed": state.is_resumed,
        "wanted": state.wanted if is_untouched(state) else None,
        "id": game_id(state.game, state.origin.head_start),
        "game": _sitting(state),
        "address": query,
        "address_today": for_today(address).query() if address.daily or address.puzzle else query,
        "titles": _TITLES,
    }


def _sitting(state: TableState) -> Sitting:
    game, origin, used = state.game, state.origin, state.help
    sitting: Sitting = {
        "rules": state.rules.id,
        "save": game.save(),
        "status": game.status,
        "is_over": is_over(game),
        "moves": len(game.moves),
        "help": {"hint": used.hint, "undo": used.undo, "coach": used.coach},
        "is_named": origin.is_named,
        "day": str(origin.day) if origin.day else None,
        "head_start": write_moves(origin.head_start),
    }
    if origin.grade:
        sitting["grade"] = origin.grade
    if origin.puzzle:
        sitting["puzzle"] = origin.puzzle
    if origin.is_guided:
        sitting["is_guided"] = True
    return sitting


def read_kept(data: Any) -> Kept:
    if not conforms(data, Sitting):
        raise MalformedError
    day = None if data["day"] is None else parse_day(data["day"])
    game, puzzle, used = Game.load(data["save"]), data.get("puzzle"), data["help"]
    if puzzle is not None and game_id(puzzle_game(puzzle)[0]) != game_id(game):
        raise MalformedError
    origin = Origin(
        is_named=data["is_named"],
        day=day,
        head_start=read_moves(data["head_start"]),
        grade=grade_if_listed(game, data.get("grade")),
        puzzle=puzzle,
        is_guided=data.get("is_guided", False),
    )
    return Kept(game, origin, HelpUsed(used["hint"], used["undo"], used["coach"]))


def game_id(game: Game, head_start: tuple[Move, ...] = ()) -> str:
    """The same for the same cards in any tab or release, which is how a game counts once."""
    cards = game.deal or " ".join(map(str, game.positions[0].remaining))
    text = f"{game.rules.id}/{cards}/{write_moves(head_start)}"
    return sha256(text.encode()).hexdigest()[:12]


def is_untouched(state: TableState) -> bool:
    return state.game.moves == state.origin.head_start and not state.game.can_redo


def is_over(game: Game) -> bool:
    """A stuck pile is not the end, since undo mends it."""
    return game.status != "playing" and not game.pile
