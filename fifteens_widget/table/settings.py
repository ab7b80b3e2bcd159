"""What a player chooses about a table, and what its host does."""

from dataclasses import dataclass
from typing import Literal, get_args

from ..engine import FifteensError
from ..engine.errors import quoted
from ..pictures import Face

Controls = Literal["all", "play", "none"]


@dataclass(frozen=True)
class Settings:
    """The player's choices. None of them is part of a game, so undo leaves them alone."""

    face: Face = "classic"
    four_colour: bool = False
    show_sum: bool = True

    def __post_init__(self) -> None:
        _check_choice("face", self.face, get_args(Face))
        for name in ("four_colour", "show_sum"):
            _check_choice(name, getattr(self, name), (True, False))


@dataclass(frozen=True)
class Link:
    """A way from the table to another page."""

    label: str
    href: str
    icon: str = "book"


@dataclass(frozen=True)
class Host:
    """Fixed for the life of a table."""

    controls: Controls = "all"
    full_page: bool = False
    remember: bool = False
    links: tuple[Link, ...] = ()

    def __post_init__(self) -> None:
        _check_choice("controls", self.controls, get_args(Controls))


def _check_choice(name: str, value: object, choices: tuple[object, ...]) -> None:
    if type(value) is not type(choices[0]) or value not in choices:
        raise FifteensError(f"{name} is {' or '.join(map(repr, choices))}, not {quoted(value)}.")
