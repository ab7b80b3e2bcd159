"""The course page: every lesson in a folder, and how far this browser has got in each."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TypedDict
from urllib.parse import quote

from ...engine import FifteensError
from ...pictures.sums import CardRow
from ...protocol import Session, Visit
from .lesson_progress import document_for, read_progress
from .notebooks import LessonFile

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
    """Our lessons, then a teacher's own."""

    lessons: list[Tile]


class CourseSession(Session[CourseView]):
    """Reads each lesson's stored progress, and writes none."""

    def __init__(
        self, lessons: Sequence[LessonFile], visit: Visit | None = None, href: Href | None = None
    ) -> None:
        super().__init__(visit)
        self._href = href or (lambda lesson: self.visit.href(quote(lesson.file)))
        self.lessons = [lesson for lesson in lessons if self._href(lesson)]
        self._shares: dict[str, float] = {}

    def describe(self) -> CourseView:
        return {"lessons": [*map(self._tile, self.lessons)]}

    def documents(self) -> Mapping[str, str | None]:
        return {document_for(lesson.id): None for lesson in self.lessons}

    def take_up(self, name: str, text: str | None) -> bool:
        self._shares[name] = 0
        with suppress(FifteensError):  # The lesson itself sets it aside, and says so.
            self._shares[name] = read_progress(text or "").share_done
        return False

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
