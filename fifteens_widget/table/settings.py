"""What a player chooses about a table, and what its host does."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from ..engine import FifteensError
from ..engine.errors import quoted
from ..pictures import Face
from ..text import listed, phrase

Controls = Literal["all", "play", "none"]

_MOST_GAMES = 200


@dataclass(frozen=True)
class Settings:
    """The player's choices. None of them is part of a game, so undo leaves them alone."""

    face: Face = "classic"
    four_colour: bool = False
    show_sum: bool = True
    guard: bool = False
    """Ask before a move that leaves the pile stuck."""
    team: bool = False
    """Two players take turns, a set each."""
    winnable_only: dict[str, bool] = field(default_factory=dict)
    """By game id, for the games where the player has said."""

    def __post_init__(self) -> None:
        _check_choice("face", self.face, get_args(Face))
        for name in ("four_colour", "show_sum", "guard", "team"):
            _check_choice(name, getattr(self, name), (True, False))
        if not isinstance(self.winnable_only, dict) or len(self.winnable_only) > _MOST_GAMES:
            raise FifteensError(f"winnable_only lists {_MOST_GAMES} games at most.")
        for choice in self.winnable_only.values():
            _check_choice("winnable_only", choice, (True, False))


@dataclass(frozen=True)
class Host:
    """Fixed for the life of a table."""

    controls: Controls = "all"
    remember: bool = False

    def __post_init__(self) -> None:
        _check_choice("controls", self.controls, get_args(Controls))


def _check_choice(name: str, value: object, choices: tuple[object, ...]) -> None:
    if type(value) is not type(choices[0]) or value not in choices:
        allowed = listed(map(repr, choices), "or")
        raise FifteensError(
            phrase(
                "{name} is {allowed}, not {value}.", name=name, allowed=allowed, value=quoted(value)
            )
        )
