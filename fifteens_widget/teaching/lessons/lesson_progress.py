"""A pupil's progress through one lesson, as their browser keeps it and as two tabs merge it."""

import json
from collections.abc import Container, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, TypedDict

from ...engine import SaveError
from ...protocol import conforms

FORMAT = "fifteens-lesson"
VERSION = 2
LONGEST_TEXT = 1_000_000
KEYED = "v1:"
"""Begins the name of a step that version 1 stored, until the lesson says which step that is."""


class Work(TypedDict):
    """What brings a fresh step to where the pupil left it. Of two, the more changed is newer."""

    changes: int
    saved: object


class _StoredMarks(TypedDict):
    open: str | None
    openings: int
    done: list[str]
    work: dict[str, Work]


class _Stored(TypedDict):
    steps: int
    round: int
    marks: _StoredMarks
    erased: _StoredMarks | None


class _StoredByKeys(TypedDict):
    open: str
    done: list[str]
    steps: int
    history: list[dict[str, object]]


@dataclass
class Marks:
    """All that Start again erases. Steps are named by their ids."""

    open: str | None = None
    openings: int = 0
    """How many steps have been opened, which says whose `open` is newer."""
    done: list[str] = field(default_factory=list)
    work: dict[str, Work] = field(default_factory=dict)

    @property
    def is_blank(self) -> bool:
        return not self.done and not any(work["saved"] for work in self.work.values())

    def merged(self, other: "Marks") -> "Marks":
        """The same whichever tab does it, so that tabs agree."""
        openings, open_step = max((each.openings, each.open or "") for each in (self, other))
        works = sorted([*self.work.items(), *other.work.items()], key=lambda pair: _age(pair[1]))
        return Marks(open_step or None, openings, sorted({*self.done, *other.done}), dict(works))

    def renamed(self, names: Mapping[str, str]) -> "Marks":
        return Marks(
            self.open and names.get(self.open, self.open),
            self.openings,
            [names.get(step, step) for step in self.done],
            {names.get(step, step): work for step, work in self.work.items()},
        )

    def only(self, steps: Container[str]) -> "Marks":
        work = {step: work for step, work in self.work.items() if step in steps}
        return Marks(self.open, self.openings, [step for step in self.done if step in steps], work)


@dataclass
class Progress:
    """Starting again, and undoing that, each begin a round, which an older tab cannot reverse."""

    steps: int = 0
    round: int = 0
    marks: Marks = field(default_factory=Marks)
    erased: Marks | None = None

    @property
    def share_done(self) -> float:
        return min(1, len(self.marks.done) / self.steps) if self.steps > 0 else 0

    def restarted(self) -> "Progress":
        return Progress(self.steps, self.round + 1, Marks(), self.marks)

    def brought_back(self) -> "Progress":
        """What was erased, and whatever has been done since."""
        erased = self.erased or Marks()
        marks = self.marks.merged(erased)
        marks.open = erased.open
        return Progress(self.steps, self.round + 1, marks)

    def merged(self, other: "Progress") -> "Progress":
        """Work from the round before a restart joins what that erased, so Undo returns it too."""
        old, new = sorted((self, other), key=lambda each: each.round)
        marks, erased = new.marks, new.erased
        if old.round == new.round or not erased:
            marks = marks.merged(old.marks)
        elif old.round == new.round - 1:
            erased = erased.merged(old.marks)
        if old.round == new.round and old.erased:
            erased = old.erased.merged(erased or Marks())
        return Progress(other.steps or self.steps, new.round, marks, erased)


def document_for(lesson: str) -> str:
    return f"lesson:{lesson}"


def write_progress(progress: Progress) -> str:
    data = {"format": FORMAT, "version": VERSION, **asdict(progress)}
    return json.dumps(data, sort_keys=True, separators=(",", ":"))


def read_progress(text: str) -> Progress:
    """Raises SaveError if the text is damaged or comes from a newer release."""
    if len(text) > LONGEST_TEXT:
        raise SaveError("The saved progress is too long.")
    try:
        data: Any = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        data = None
    match data:
        case {"format": "fifteens-lesson", "version": int(version)} if version > VERSION:
            raise SaveError("The saved progress comes from a newer release.")
        case {"format": "fifteens-lesson", "version": 2} if conforms(data, _Stored):
            erased = data["erased"] and _marks(data["erased"])
            return Progress(data["steps"], data["round"], _marks(data["marks"]), erased)
        case {"format": "fifteens-lesson", "version": 1} if conforms(data, _StoredByKeys):
            open_step = data["open"] if data["open"] == "end" else KEYED + data["open"]
            work: Work = {"changes": 1, "saved": data["history"]}
            done = [KEYED + key for key in data["done"]]
            return Progress(data["steps"], 0, Marks(open_step, 1, done, {open_step: work}))
    raise SaveError("The saved progress is damaged.")


def _marks(data: _StoredMarks) -> Marks:
    return Marks(data["open"], data["openings"], data["done"], data["work"])


def _age(work: Work) -> tuple[int, str]:
    return work["changes"], json.dumps(work["saved"], sort_keys=True)
