"""A child's work as it travels: in one link or file, or in pieces that each fit a QR code."""

import re
from dataclasses import dataclass
from hashlib import blake2s
from typing import Any, NamedTuple, TypedDict

from ...engine import FifteensError
from ...protocol import conforms
from ...protocol.events import AttemptEvent, GameEvent
from ...text import number, phrase
from .assignment import Assignment, tidied
from .codes import DamagedError, read_code, unbroken, write_code
from .work import Noted, Standing, Work

MARK = "handin="
"""A hand-in follows this, after the # of a link."""
LONGEST_NAME = 24
LONGEST_DATA = 600_000
MOST_PIECES = 8

_LONGEST_PIECE = 1500
"""With its address, a QR code of about 120 squares a side, which a phone reads from a screen."""
_LONGEST_WORDS = 1000
_LATEST = 2**32
_MARKS = re.compile("handin(?:=|%3D)", re.IGNORECASE)


class _Data(TypedDict):
    assignment: dict[str, object]
    child: str
    name: str
    at: int
    standings: list[list[int]]
    events: list[list[object]]


class _PieceData(TypedDict):
    piece: int
    pieces: int
    of: str
    name: str
    text: str


@dataclass(frozen=True)
class HandIn:
    """All that one child has done of one assignment."""

    assignment: Assignment
    child: str
    name: str
    standings: list[Standing]
    events: list[Noted]
    code: str

    @property
    def key(self) -> str:
        return f"{self.assignment.id}/{self.child}"

    @property
    def edition(self) -> tuple[int, int, int]:
        """Larger for a later hand-in. Work only grows, so no tablet's clock need be right."""
        done = sum(each["done"] for each in self.standings)
        return len(self.events), done, sum(each["seconds"] for each in self.standings)


class Piece(NamedTuple):
    """Part of a hand-in that is too long for one QR code."""

    piece: int
    pieces: int
    of: str
    name: str
    text: str

    @property
    def key(self) -> str:
        return f"piece/{self.of}/{self.piece}"

    @property
    def code(self) -> str:
        return write_code(self._asdict())


def first_name(typed: str) -> str:
    name = tidied(typed)
    if not name:
        raise FifteensError(phrase("Please type a name."))
    if len(name) > LONGEST_NAME:
        most = number(LONGEST_NAME)
        raise FifteensError(phrase("A name has {most} letters at most.", most=most))
    return name


def write_hand_in(assignment: Assignment, work: Work) -> str:
    start = int(work.events[0]["at"]) if work.events else 0
    data: _Data = {
        "assignment": assignment.to_data(),
        "child": work.child,
        "name": work.name,
        "at": start,
        "standings": [[each["done"], each["total"], each["seconds"]] for each in work.standings],
        "events": [[each["item"], int(each["at"]) - start, each["event"]] for each in work.events],
    }
    return write_code(data)


def in_pieces(code: str, name: str) -> list[str]:
    """One code for each QR code. None, if scanning them all would be a chore."""
    count = -(-len(code) // _LONGEST_PIECE)
    if count == 1 or count > MOST_PIECES:
        return [code] * (count == 1)
    of, size = blake2s(code.encode(), digest_size=4).hexdigest(), -(-len(code) // count)
    pieces = (Piece(n + 1, count, of, name, code[n * size :][:size]) for n in range(count))
    return [piece.code for piece in pieces]


def codes_in(text: str) -> list[str]:
    """Each begins with a code, from any number of links among any other words."""
    return _MARKS.split(unbroken(text))[1:]


def read_hand_in(code: str) -> HandIn | Piece:
    data: Any = read_code(code, LONGEST_DATA)
    if conforms(data, _PieceData):
        piece = Piece(*(data[name] for name in Piece._fields))
        if not 1 <= piece.piece <= piece.pieces <= MOST_PIECES or len(piece.of) > 16:
            raise DamagedError
        return piece._replace(name=first_name(piece.name), text=piece.text[:_LONGEST_PIECE])
    if not conforms(data, _Data) or not re.fullmatch("[0-9a-f]{8}", data["child"]):
        raise DamagedError
    assignment = Assignment.from_data(data["assignment"])
    if len(data["standings"]) != len(assignment.items):
        raise DamagedError
    standings = [*map(_standing, data["standings"])]
    events = [_noted(each, data["at"], len(standings)) for each in data["events"]]
    name = first_name(data["name"])
    return HandIn(assignment, data["child"], name, standings, events, write_code(data))


def _standing(figures: list[int]) -> Standing:
    match figures:
        case [done, total, seconds] if 0 <= done <= total <= 100 and 0 <= seconds < 10**7:
            return {"done": done, "total": total, "seconds": seconds}
    raise DamagedError


def _noted(row: list[Any], start: int, items: int) -> Noted:
    match row:
        case [int(item), int(at), event] if 0 <= item < items and 0 <= start + at < _LATEST:
            if _is_sound(event):
                return {"item": item, "at": start + at, "event": event}
    raise DamagedError


def _is_sound(event: Any) -> bool:
    if not conforms(event, AttemptEvent | GameEvent):
        return False
    if any(isinstance(each, str) and len(each) > _LONGEST_WORDS for each in event.values()):
        return False
    if not 0 <= (event.get("step") or 0) <= 100:
        return False
    if event["type"] == "game":
        return True
    fact = event["fact"]
    is_fact = fact is None or (len(fact) == 2 and 0 <= min(fact) <= max(fact) <= 1000)
    return is_fact and 1 <= event["level"] <= 3 and 0 <= event["help"] <= 4
