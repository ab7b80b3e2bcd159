"""What can be asked for. Every option may be text, from a command line or an address."""

import re

from ..engine import FifteensError
from ..engine.errors import did_you_mean, quoted
from ..protocol.reader import known_language
from ..teaching import LESSONS, LEVELS, LessonInfo
from ..text import Language, joined, listed, phrase

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
"""Width and height in millimetres."""
SHEET_LESSONS = tuple(lesson for lesson in LESSONS if lesson.skills)
LARGEST_SEED = 10**20 - 1


def read_paper(paper: str) -> tuple[float, float]:
    name = _slug(paper).removeprefix("us-")
    if name not in PAPERS:
        raise FifteensError(phrase("Paper is A4 or Letter, not {given}.", given=quoted(paper)))
    return PAPERS[name]


def read_level(level: int | str) -> int:
    if (number := _whole_number(level)) is None or number not in LEVELS:
        raise FifteensError(phrase("A level is 1, 2 or 3, not {given}.", given=quoted(level)))
    return number


def read_seed(seed: int | str) -> int:
    if (number := _whole_number(seed)) is None:
        raise FifteensError(
            phrase(
                "A seed is a whole number from 0, with 20 digits at most, not {given}.",
                given=quoted(seed),
            )
        )
    return number


def read_language(tag: str | None) -> Language:
    return known_language(tag)


def course_lesson(lesson: int | str) -> LessonInfo:
    """By its number, its title or its notebook's name."""
    names = {_slug(name): each for each in LESSONS for name in (each.id, each.title)}
    numbers = {each.number: each for each in LESSONS}
    name = _slug(lesson).removesuffix("-ipynb")
    found = names.get(name) or numbers.get(_whole_number(lesson) or 0)
    offer = phrase(
        "Lessons {numbers} have sheets.", numbers=listed(n.number for n in SHEET_LESSONS)
    )
    if not found:
        problem = phrase("There is no lesson {name}.", name=quoted(lesson))
        raise FifteensError(joined([problem, did_you_mean(name, names), " ", offer], ""))
    if not found.skills:
        problem = phrase(
            "Lesson {number} is done at a computer, with no sheet.", number=found.number
        )
        raise FifteensError(joined([problem, offer]))
    return found


def _slug(text: object) -> str:
    return "-".join(re.findall(r"\w+", text[:100].lower())) if isinstance(text, str) else ""


def _whole_number(value: object) -> int | None:
    if isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,20}\s*", value):
        return int(value)
    return value if type(value) is int and 0 <= value <= LARGEST_SEED else None
