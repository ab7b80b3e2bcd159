"""The teacher's side of handing in: taking links and files, and what they show."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import ClassVar, Literal, TypedDict

from ...engine import FifteensError
from ...protocol import Command, Session, Visit
from ...text import phrase, plural, speaking
from ..lessons import LessonFile
from ..reports import ClassReport, PupilReport, pupil_report
from .codes import TooBigError
from .hand_in import HandIn
from .labels import Label
from .mark_book import ChildRow, MarkBook
from .tray import LONGEST_TEXT, Outcome, Tray

_MOST_REFUSALS = 10


class Given(TypedDict):
    """A file, or with no name what was pasted. `text` is None for one too big to send."""

    name: str
    text: str | None


class Remark(TypedDict):
    """What became of something that was given. `about` is a file's name or a child's."""

    tone: Literal["good", "help", "bad"]
    about: str
    text: str


class Stack(TypedDict):
    """An assignment that has hand-ins."""

    id: str
    title: str
    count: int


class Book(TypedDict):
    """The assignment on show. With a `child`, that child's answers are."""

    id: str
    columns: list[Label]
    rows: list[ChildRow]
    report: ClassReport
    child: int | None
    child_report: PupilReport | None


class HandInsView(TypedDict):
    """The assignment that was last handed in comes first."""

    remarks: list[Remark]
    stacks: list[Stack]
    book: Book | None
    longest_text: int


class HandInsSession(Session[HandInsView]):
    """Shows what `tray` holds, wherever that keeps it."""

    def __init__(
        self, tray: Tray, visit: Visit | None = None, lessons: Sequence[LessonFile] = ()
    ) -> None:
        super().__init__(visit)
        self.tray, self._lessons = tray, lessons
        self._remarks: list[Remark] = []
        self._chosen: str | None = None
        self._child: str | None = None
        self._made: tuple[list[HandIn], MarkBook] | None = None

    @property
    def book(self) -> MarkBook | None:
        stacks = self._stacks()
        hand_ins = stacks.get(self._chosen or "") or next(iter(stacks.values()), None)
        if hand_ins and (not self._made or self._made[0] != hand_ins):
            self._made = hand_ins, MarkBook(hand_ins, self._lessons)
        return self._made[1] if hand_ins and self._made else None

    def take(self, *, given: list[Given]) -> bool:
        """Says whether all of it could be read."""
        counts: Counter[Outcome] = Counter()
        refusals: list[Remark] = []
        for each in given:
            results = [TooBigError()] if each["text"] is None else [*self.tray.take(each["text"])]
            for place, result in enumerate(results, 1):
                if isinstance(result, FifteensError):
                    link = phrase("Link {number}", number=place) if len(results) > 1 else ""
                    about = each["name"][:100] or link
                    refusals.append({"tone": "bad", "about": about, "text": result.text})
                    continue
                outcome, read = result
                counts[outcome] += 1
                if isinstance(read, HandIn):
                    self._chosen, self._child = read.assignment.id, None
        self._remarks = [*_summary(counts), *refusals[:_MOST_REFUSALS]]
        return not refusals

    def choose(self, *, assignment: str) -> None:
        self._chosen, self._child = assignment, None

    def show(self, *, child: str | None = None) -> None:
        self._child = child

    def remove(self, *, children: list[str]) -> None:
        for key in children:
            if key in self.tray.hand_ins():
                self.tray.remove(key)
        if not self.tray.hand_ins():
            for key in [*self.tray.pieces]:
                self.tray.keep_piece(key, None)
        self._remarks = []

    def csv(self, *, of: Literal["answers", "table"]) -> str | None:
        if not (book := self.book):
            return None
        with speaking(self.visit.language):
            return book.answers_csv() if of == "answers" else book.table_csv()

    commands: ClassVar = {
        "take": Command(take, keyed=False),
        "choose": Command(choose, keyed=False),
        "show": Command(show, keyed=False),
        "remove": Command(remove, keyed=False),
        "csv": Command(csv, keyed=False),
    }

    def describe(self) -> HandInsView:
        book = self.book
        return {
            "remarks": [*self._remarks, *self._unfinished()],
            "stacks": [
                {"id": id, "title": hand_ins[0].assignment.heading, "count": len(hand_ins)}
                for id, hand_ins in self._stacks().items()
            ],
            "book": self._described(book) if book else None,
            "longest_text": LONGEST_TEXT,
        }

    def _described(self, book: MarkBook) -> Book:
        child = next((row["id"] for row in book.rows if row["key"] == self._child), None)
        return {
            "id": book.assignment.id,
            "columns": book.columns,
            "rows": book.rows,
            "report": book.report,
            "child": child,
            "child_report": None if child is None else pupil_report(book.works[child]),
        }

    def _stacks(self) -> dict[str, list[HandIn]]:
        stacks: dict[str, list[HandIn]] = {}
        for hand_in in reversed(self.tray.hand_ins().values()):
            stacks.setdefault(hand_in.assignment.id, []).append(hand_in)
        return stacks

    def _unfinished(self) -> Iterator[Remark]:
        pieces = self.tray.pieces.values()
        for piece in {piece.of: piece for piece in pieces}.values():
            here = {each.piece for each in pieces if each.of == piece.of}
            missing = min({*range(1, piece.pieces + 2)} - here)
            text = phrase(
                "Now scan QR code {number} of {count}.", number=missing, count=piece.pieces
            )
            yield {"tone": "help", "about": piece.name, "text": text}


def _summary(counts: Counter[Outcome]) -> Iterator[Remark]:
    said: dict[Outcome, str] = {
        "new": plural("{count} hand-in added.", "{count} hand-ins added.", counts["new"]),
        "later": plural(
            "{count} hand-in replaced an earlier one.",
            "{count} hand-ins replaced earlier ones.",
            counts["later"],
        ),
        "known": plural(
            "{count} hand-in was here already.",
            "{count} hand-ins were here already.",
            counts["known"],
        ),
    }
    for outcome, text in said.items():
        if counts[outcome]:
            yield {"tone": "help" if outcome == "known" else "good", "about": "", "text": text}
