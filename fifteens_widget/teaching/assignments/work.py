"""What the children at one browser have done of one assignment, and how two tabs merge it."""

import json
import secrets
from dataclasses import dataclass, field
from typing import Any, Self, TypedDict

from ...engine import SaveError
from ...protocol import conforms
from ...protocol.events import AttemptEvent, GameEvent

MOST_EVENTS = 1000
FIRST_CHILD = "first"
"""Every tab begins at this desk, so two that open at once work together."""


class Standing(TypedDict):
    """How far a child has got with one item. `total` is 0 until it has been opened."""

    done: int
    total: int
    seconds: int


class Noted(TypedDict):
    """An answer or a finished game. `at` is in seconds since 1970."""

    item: int
    at: float
    event: AttemptEvent | GameEvent


class _StoredWork(TypedDict):
    child: str
    name: str
    namings: int
    standings: list[Standing]
    events: list[Noted]


class _Stored(TypedDict):
    current: str
    turns: int
    works: dict[str, _StoredWork]


@dataclass
class Work:
    """One child's. `child` is random, and tells her hand-ins from a namesake's."""

    standings: list[Standing]
    child: str = field(default_factory=lambda: secrets.token_hex(4))
    name: str = ""
    namings: int = 0
    events: list[Noted] = field(default_factory=list)

    @classmethod
    def begun(cls, items: int) -> Self:
        return cls([{"done": 0, "total": 0, "seconds": 0} for _ in range(items)])

    @property
    def is_blank(self) -> bool:
        return not (self.name or self.events or any(each["total"] for each in self.standings))

    @property
    def is_finished(self) -> bool:
        return all(0 < each["total"] == each["done"] for each in self.standings)

    def note(self, item: int, event: AttemptEvent | GameEvent, now: float) -> None:
        if len(self.events) < MOST_EVENTS:
            after = self.events[-1]["at"] + 0.001 if self.events else 0
            self.events.append({"item": item, "at": round(max(now, after), 3), "event": event})

    def merge(self, stored: "Work") -> None:
        self.child = stored.child
        self.namings, self.name = max((each.namings, each.name) for each in (self, stored))
        for own, other in zip(self.standings, stored.standings, strict=True):
            for figure in ("done", "total", "seconds"):
                own[figure] = max(own[figure], other[figure])
        events = {(each["at"], each["item"]): each for each in (*self.events, *stored.events)}
        self.events = [events[key] for key in sorted(events)][:MOST_EVENTS]


class Works:
    """Children who share a tablet take turns, and each finds her own work again."""

    def __init__(self, items: int) -> None:
        self._items = items
        self.by_desk = {FIRST_CHILD: Work.begun(items)}
        self.desk, self._turns = FIRST_CHILD, 0

    @property
    def current(self) -> Work:
        return self.by_desk[self.desk]

    def turn_to(self, desk: str | None) -> None:
        """With no desk, or one that is not here, to a child who has done nothing yet."""
        if desk not in self.by_desk:
            blank = (desk for desk, work in self.by_desk.items() if work.is_blank)
            desk = next(blank, None) or secrets.token_hex(2)
            self.by_desk.setdefault(desk, Work.begun(self._items))
        self.desk, self._turns = str(desk), self._turns + 1

    def text(self) -> str | None:
        if all(work.is_blank for work in self.by_desk.values()):
            return None
        works = {desk: vars(work) for desk, work in sorted(self.by_desk.items())}
        data = {"current": self.desk, "turns": self._turns, "works": works}
        return stored_text("fifteens-assigned-work", data)

    def merge(self, text: str) -> None:
        data = stored_data("fifteens-assigned-work", text, _Stored)
        works = {
            desk: Work(w["standings"], w["child"], w["name"], w["namings"], w["events"])
            for desk, w in data["works"].items()
        }
        sizes = {len(work.standings) for work in works.values()}
        if data["current"] not in works or sizes != {self._items}:
            raise SaveError("The stored work is damaged.")
        for desk, work in works.items():
            self.by_desk.setdefault(desk, Work.begun(self._items)).merge(work)
        self._turns, self.desk = max((self._turns, self.desk), (data["turns"], data["current"]))


def stored_text(name: str, data: dict[str, Any]) -> str:
    return json.dumps({"format": name, "version": 1, **data}, separators=(",", ":"))


def stored_data(name: str, text: str, shape: Any) -> Any:
    """Raises SaveError if the text is damaged or newer, which has the browser set it aside."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = None
    if not conforms(data, shape) or (data.get("format"), data.get("version")) != (name, 1):
        raise SaveError(f"This is not version 1 of {name}.")
    return data
