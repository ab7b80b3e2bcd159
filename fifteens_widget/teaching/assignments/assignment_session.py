"""A child's short list, the item that she has open, and handing in."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, TypedDict

from ...engine import FifteensError
from ...pictures.qr_code import qr_code
from ...protocol import Command, Event, MalformedError, NotSavedError, Session, Visit
from ...protocol.events import Where
from ...text import phrase
from ..lessons import LessonFile
from ..lessons.steps import END
from .assignment import Assignment
from .hand_in import LONGEST_NAME, MARK, first_name, in_pieces, write_hand_in
from .labels import Label, label_of
from .opening import Opened, open_item
from .work import Works

_LONGEST_PAUSE = 120
"""A child who has been away for longer is taken to have thought for this many seconds."""


class Row(Label):
    """One line of the list."""

    done: int
    total: int


class Classmate(TypedDict):
    """Another child who has worked at this browser."""

    desk: str
    name: str


class ListView(TypedDict):
    """While an item is open it is the only part, named after its view and its place."""

    title: str
    rows: list[Row]
    open: int | None
    name: str
    longest_name: int
    classmates: list[Classmate]
    has_work: bool
    needs_handing_in: bool
    """In a class the teacher has each answer already."""


class Parcel(TypedDict):
    """What follows the # of a link: for the whole hand-in, and for each of its QR codes."""

    name: str
    whole: str
    pieces: list[str]


class AssignmentSession(Session[ListView]):
    """Opens `assignment`, or else the one in the visit's address."""

    def __init__(
        self,
        assignment: Assignment | None = None,
        visit: Visit | None = None,
        lessons: Sequence[LessonFile] = (),
        clock: Callable[[], float] = time.time,
    ) -> None:
        super().__init__(visit)
        try:
            self.assignment = assignment or Assignment.from_link(
                self.visit.address.assignment or ""
            )
        except FifteensError as error:
            self.assignment = Assignment()
            self.refuse(error)
        reader = self.visit.reader
        reader.group = self.assignment.lang or reader.group
        reader.read_aloud |= self.assignment.read_aloud
        self.works = Works(len(self.assignment.items))
        self._lessons, self._clock = lessons, clock
        self._labels = [label_of(item, lessons) for item in self.assignment.items]
        self._document = f"assignment:{self.assignment.id}"
        self._opened: dict[tuple[str, int], Opened] = {}
        self._open: tuple[str, int] | None = None
        self._counted_to = clock()
        self._is_merging = self._has_heard = False

    def open(self, *, item: int | None = None) -> None:
        """An item, or with none the list."""
        self._count_time()
        self._open = None
        if item is None:
            return
        if not 0 <= item < len(self.assignment.items):
            raise MalformedError
        place = self.works.desk, item
        if place not in self._opened:
            visit = replace(self.visit, sink=partial(self._hear, *place))
            self._opened[place] = open_item(self.assignment, item, self._lessons, visit)
            self._opened[place].session.watch(self._part_changed)
        self._open = place

    def turn_to(self, *, desk: str | None = None) -> None:
        self.open()
        self.works.turn_to(desk)

    def hand_in(self, *, name: str) -> Parcel:
        work, name = self.works.current, first_name(name)
        if name != work.name:
            work.name, work.namings = name, work.namings + 1
        code = write_hand_in(self.assignment, work)
        pieces = [MARK + piece for piece in in_pieces(code, name)]
        return {"name": name, "whole": MARK + code, "pieces": pieces}

    def _qr(self, *, link: str) -> str:
        return qr_code(link) or ""

    commands: ClassVar = {
        "open": Command(open, keyed=False),
        "turn": Command(turn_to, keyed=False),
        "hand-in": Command(hand_in, keyed=False),
        "qr": Command(_qr, keyed=False),
    }

    def describe(self) -> ListView:
        work = self.works.current
        return {
            "title": self.assignment.heading,
            "rows": [
                {**label, "done": standing["done"], "total": standing["total"]}
                for label, standing in zip(self._labels, work.standings, strict=True)
            ],
            "open": self._open[1] if self._open else None,
            "name": work.name,
            "longest_name": LONGEST_NAME,
            "classmates": [
                {"desk": desk, "name": other.name or phrase("No name yet")}
                for desk, other in self.works.by_desk.items()
                if other is not work and not other.is_blank
            ],
            "has_work": not work.is_blank,
            "needs_handing_in": self.visit.pupil is None,
        }

    def parts(self) -> Mapping[str, Session[Any]]:
        if not self._open:
            return {}
        view, session, _ = self._opened[self._open]
        return {f"{view} {self._open[1]}": session}

    def settle(self) -> None:
        if self._open and self._open[0] != self.works.desk:  # Another tab has changed child.
            self._open = None
        was_finished = self.works.current.is_finished
        for (desk, item), opened in self._opened.items():
            standing, (done, total) = self.works.by_desk[desk].standings[item], opened.progress()
            standing["done"], standing["total"] = min(max(standing["done"], done), total), total
        if self.works.current.is_finished and not was_finished:
            self._report_the_end()

    def documents(self) -> Mapping[str, str | None]:
        """An item's own are kept apart from those of the same lesson or game done freely."""
        return {self._document: self.works.text()} | {
            self._inside(place, name): text
            for place, opened in self._opened.items()
            for name, text in opened.session.documents().items()
        }

    def take_up(self, name: str, text: str | None) -> bool:
        if name == self._document:
            return self._take_up_works(text)
        self._is_merging = True
        try:
            for place, (_, session, _) in self._opened.items():
                if name.startswith(start := self._inside(place, "")):
                    with session.changing():
                        return session.take_up(name.removeprefix(start), text)
        finally:
            self._is_merging = False
        return False

    def _take_up_works(self, text: str | None) -> bool:
        had_heard, self._has_heard = self._has_heard, False
        if text is not None:
            self.works.merge(text)
        elif had_heard:  # Erased, in another tab.
            self.works, self._opened, self._open = Works(len(self.assignment.items)), {}, None
        self._has_heard = True
        return self.works.text() != text

    def _report_the_end(self) -> None:
        """A class's records mark an assignment as they do a lesson."""
        name, count = f"assignment.{self.assignment.id}", len(self.assignment.items)
        end: Where = {"lesson": name, "step": count, "step_id": END}
        with suppress(NotSavedError):  # Nothing is marked, so nothing is lost.
            self.visit.report({"type": "step", **end, "steps": count, "title": ""})

    def _inside(self, place: tuple[str, int], name: str) -> str:
        return f"{self._document}:{place[0]}:{place[1]}:{name}"

    def _part_changed(self) -> None:
        if not self._is_merging:
            self._count_time()
        self.changed()

    def _count_time(self) -> None:
        seconds = int(self._clock() - self._counted_to)
        self._counted_to += seconds
        if self._open:
            desk, item = self._open
            self.works.by_desk[desk].standings[item]["seconds"] += min(
                max(seconds, 0), _LONGEST_PAUSE
            )

    def _hear(self, desk: str, item: int, event: Event) -> Any:
        if self.assignment.items[item].kind == "skill":  # Its steps are those of no lesson.
            if event["type"] == "step":
                return None
            event.update({"lesson": None, "step": None, "step_id": None})
        reply = self.visit.report(event)
        if self.visit.pupil is None and (event["type"] == "attempt" or event["type"] == "game"):
            self.works.by_desk[desk].note(item, event, self._clock())
        return reply
