"""The course page: every lesson in a folder, and how far this browser has got in each."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TypedDict
from urllib.parse import quote

from ...engine import FifteensError
from ...pictures.sums import CardRow
from ...protocol import Session, Visit
from ...text import phrase
from .course import AGE_GROUPS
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
    suggestion: str | None
    """Why to open this one now."""


class AgeGroup(TypedDict):
    """Places in `lessons`, youngest first. A teacher's own lessons have no ages."""

    ages: str | None
    places: list[int]


class CourseView(TypedDict):
    """Our lessons, then a teacher's own."""

    lessons: list[Tile]
    groups: list[AgeGroup]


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
        tiles, groups = [*map(self._tile, self.lessons)], _by_age(self.lessons)
        ours = [[tiles[place] for place in group["places"]] for group in groups if group["ages"]]
        for tile, suggestion in _suggestions(ours):
            tile["suggestion"] = suggestion
        return {"lessons": tiles, "groups": groups}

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
            "suggestion": None,
        }


def _by_age(lessons: Sequence[LessonFile]) -> list[AgeGroup]:
    ours = [(each.info.age_range, place) for place, each in enumerate(lessons) if each.info]
    places: dict[str | None, list[int]] = {}
    for (youngest, *_), place in sorted(ours):
        ages = next(ages for oldest, ages in AGE_GROUPS.items() if youngest <= oldest)
        places.setdefault(ages, []).append(place)
    places[None] = [place for place, each in enumerate(lessons) if not each.info]
    return [{"ages": ages, "places": each} for ages, each in places.items() if each]


def _suggestions(groups: list[list[Tile]]) -> list[tuple[Tile, str]]:
    """A newcomer is shown the first lesson for each age, and anyone else one way on."""
    tiles = [tile for group in groups for tile in group]
    begun = [place for place, tile in enumerate(tiles) if tile["percent"]]
    if not begun:
        return [(group[0], phrase("Start here")) for group in groups]
    onward = [*tiles[begun[-1] :], *tiles[: begun[-1]]]
    waiting = [tile for tile in onward if tile["percent"] < 100][:1]
    return [
        (tile, phrase("Carry on") if tile["percent"] else phrase("Start here")) for tile in waiting
    ]
