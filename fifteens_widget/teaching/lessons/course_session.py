"""The course page: every lesson in a folder, and how far this browser has got in each."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TypedDict
from urllib.parse import quote

from ...engine import FifteensError
from ...engine.errors import quoted
from ...pictures.sums import CardRow
from ...protocol import Address, Session, Visit
from ...text import phrase
from .lesson_progress import document_for, read_progress
from .notebooks import LessonFile, lesson_named

Href = Callable[[LessonFile], str | None]
"""How a host links to a lesson. None is for one that it cannot open."""


class Tile(TypedDict):
    """One lesson. A teacher's own has no number, ages or aim."""

    title: str
    href: str
    number: int | None
    ages: str | None
    aim: str | None
    picture: str
    percent: int
    problem: str | None


class CourseView(TypedDict):
    """The tiles, or else the lesson that the address asks for."""

    lessons: list[Tile]
    go_to: str | None


class CourseSession(Session[CourseView]):
    """Reads each lesson's stored progress, and writes none."""

    def __init__(
        self, lessons: Sequence[LessonFile], visit: Visit | None = None, href: Href | None = None
    ) -> None:
        super().__init__(visit)
        self._href = href or (lambda lesson: self.visit.href(quote(lesson.file)))
        self.lessons = [lesson for lesson in lessons if self._href(lesson)]
        self._shares: dict[str, float] = {}
        self._go_to: str | None = None
        try:
            self._follow_address()
        except FifteensError as error:
            self.refuse(error)

    def describe(self) -> CourseView:
        return {"lessons": [*map(self._tile, self.lessons)], "go_to": self._go_to}

    def documents(self) -> Mapping[str, str | None]:
        return {document_for(lesson.id): None for lesson in self.lessons}

    def take_up(self, name: str, text: str | None) -> bool:
        self._shares[name] = 0
        with suppress(FifteensError):  # The lesson itself sets it aside, and says so.
            self._shares[name] = read_progress(text or "").share_done
        return False

    def _follow_address(self) -> None:
        address = self.visit.address
        if address.lesson is None:
            return
        if not (lesson := lesson_named(address.lesson, self.lessons)):
            name = quoted(address.lesson)
            raise FifteensError(phrase("There is no lesson called {name} here.", name=name))
        extra = Address(steps=address.steps, view=address.view).query()
        href = self._href(lesson) or ""
        self._go_to = f"{href}{'&' if '?' in href else '?'}{extra}" if extra else href

    def _tile(self, lesson: LessonFile) -> Tile:
        info = lesson.info
        return {
            "title": lesson.title,
            "href": self._href(lesson) or "",
            "number": info.number if info else None,
            "ages": info.ages if info else None,
            "aim": info.aim if info else None,
            "picture": (info.picture if info else CardRow((None,) * 3)).svg(),
            "percent": round(100 * self._shares.get(document_for(lesson.id), 0)),
            "problem": lesson.problem,
        }
