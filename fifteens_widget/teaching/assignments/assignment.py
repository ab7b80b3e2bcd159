"""What a teacher sets: a title, things to do and settings. All of it fits in a link."""

import json
import re
import unicodedata
from dataclasses import MISSING, dataclass, fields
from functools import cached_property
from hashlib import blake2s
from typing import Any, Literal, Self

from ...engine import FifteensError
from ...protocol import Address, conforms
from ...protocol.commands import fields_of
from ...text import number, phrase
from .codes import DamagedError, read_code, write_code

Kind = Literal["lesson", "skill", "check", "game", "duel"]

MOST_ITEMS = 12
MOST_QUESTIONS = 20
LONGEST_TITLE = 60
LONGEST_LINK = 3000
_LONGEST_DATA = 20_000
_UNSEEN = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")


@dataclass(frozen=True)
class Item:
    """One thing to do."""

    kind: Kind
    name: str
    """The id of a lesson, skill or game. A check names a lesson, and an own game is its link."""
    level: int = 1
    """From 1 to 3. A duel's is the computer's strength, or 0. A check's is 2 after its lesson."""
    count: int = 6
    """How many questions a skill has."""
    game: str = "fifteens"
    """Whose total a skill makes."""
    deal: str = ""


@dataclass(frozen=True)
class Assignment:
    """Raises FifteensError past a limit. Whether a host has each item is for that host to say."""

    title: str = ""
    items: tuple[Item, ...] = ()
    seed: int = 1
    """Picks the questions, which are the same for every child."""
    numerals: bool = False
    hide_sum: bool = False
    guard: bool = False
    read_aloud: bool = False
    lang: str = ""
    """Empty leaves the language to each child's browser."""

    def __post_init__(self) -> None:
        if len(self.title) > LONGEST_TITLE:
            raise FifteensError(
                phrase("A title has {most} characters at most.", most=number(LONGEST_TITLE))
            )
        if len(self.items) > MOST_ITEMS or len(self.link) > LONGEST_LINK:
            raise FifteensError(phrase("This assignment is full. Make a second one for the rest."))
        if not 0 <= self.seed < 10**9 or not all(map(_is_in_range, self.items)):
            raise DamagedError

    @property
    def heading(self) -> str:
        return self.title or phrase("Assignment")

    @cached_property
    def link(self) -> str:
        """What follows `?assignment=`, and the form to store it in."""
        return write_code(self.to_data())

    @cached_property
    def id(self) -> str:
        """The same on every device, however its zlib packs the link."""
        return blake2s(json.dumps(self.to_data()).encode(), digest_size=6).hexdigest()

    def to_data(self) -> dict[str, object]:
        return _unusual(self) | {"items": [_unusual(item) for item in self.items]}

    @classmethod
    def from_link(cls, link: str) -> Self:
        return cls.from_data(read_code(link, _LONGEST_DATA))

    @classmethod
    def from_data(cls, data: object) -> Self:
        match data:
            case {"items": list(items), **rest}:
                made = tuple(Item(**_checked(Item, item)) for item in items)
                return cls(items=made, **_checked(cls, rest))
        raise DamagedError

    def address(self) -> Address:
        """What opens it: `./?…` in the static app, `assignment.ipynb?…` on a server."""
        return Address(assignment=self.link)


def tidied(typed: str) -> str:
    """A title or name on one line, without what cannot be seen or would reorder its neighbours."""
    return unicodedata.normalize("NFC", " ".join(_UNSEEN.sub(" ", typed).split()))


def _is_in_range(item: Item) -> bool:
    lowest = 0 if item.kind == "duel" else 1
    return lowest <= item.level <= 3 and 1 <= item.count <= MOST_QUESTIONS


def _unusual(value: Item | Assignment) -> dict[str, object]:
    """A link leaves out what is at its default, so the defaults are part of the format."""
    given = {field: getattr(value, field.name) for field in fields(value)}
    return {field.name: each for field, each in given.items() if each != field.default}


def _checked(shape: Any, data: Any) -> dict[str, Any]:
    kinds = fields_of(shape)
    needed = {field.name for field in fields(shape) if field.default is MISSING}
    if not isinstance(data, dict) or not needed <= data.keys() <= kinds.keys():
        raise DamagedError
    if not all(conforms(value, kinds[name].kind) for name, value in data.items()):
        raise DamagedError
    return data
