"""Graded deals and puzzles: the games that they are, and the list of them."""

from datetime import date
from typing import TypedDict

from ..analysis import GRADES, Grade, Puzzle, graded_deal, graded_deals, puzzle, puzzles
from ..analysis.challenges.grades import FIFTEENS, parse_grade
from ..game import Game
from ..text import phrase, phrase_for, read_number
from .daily import parse_day
from .origin import Origin

GRADE_NAMES: dict[Grade, str] = {
    "gentle": phrase_for("difficulty", "Gentle"),
    "tricky": phrase_for("difficulty", "Tricky"),
    "fiendish": phrase_for("difficulty", "Fiendish"),
}
_ABOUT: dict[Grade, str] = {
    "gentle": phrase("Taking the fewest cards always wins."),
    "tricky": phrase("Taking the fewest cards may not be enough."),
    "fiendish": phrase("Taking the fewest cards always loses."),
}


class GradeTile(TypedDict):
    """A grade, and the numbers of its puzzles in the run."""

    id: Grade
    name: str
    about: str
    puzzles: list[str]


def list_grades(_: object) -> dict[str, list[GradeTile]]:
    return {"grades": [_tile(grade) for grade in GRADES]}


def _tile(grade: Grade) -> GradeTile:
    names = [each.name for each in puzzles() if each.grade == grade]
    return {"id": grade, "name": GRADE_NAMES[grade], "about": _ABOUT[grade], "puzzles": names}


def graded_game(grade: str, other_than: int | None = None) -> tuple[Game, Origin]:
    deal = graded_deal(grade, other_than=other_than)
    return Game(FIFTEENS, deal), Origin(grade=parse_grade(grade))


def grade_if_listed(game: Game, grade: str | None) -> Grade | None:
    """A link cannot pass off another deal as a graded one."""
    is_listed = grade and game.rules == FIFTEENS and game.deal in graded_deals(grade)
    return parse_grade(grade) if grade and is_listed else None


def is_today(name: object) -> bool:
    return isinstance(name, str) and name.strip().lower() == "today"


def find_puzzle(name: int | str | date) -> Puzzle:
    """Read 12, "#12", "2026-03-14" or "today"."""
    if is_today(name):
        return puzzle(date.today())
    if isinstance(name, str):
        name = name.strip().removeprefix("#")
        if read_number(name) is None and name[:4].isdigit():
            return puzzle(parse_day(name))
    return puzzle(name)


def puzzle_game(name: int | str | date) -> tuple[Game, Origin]:
    found = find_puzzle(name)
    return Game.from_cards(found.rules, found.cards), Origin(puzzle=found.name)


def puzzle_after(name: str) -> str | None:
    """The next in the run. A day's puzzle has none."""
    return str(int(name) + 1) if name.isdigit() and int(name) < len(puzzles()) else None
