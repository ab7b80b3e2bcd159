"""Small games of Fifteens with the talon face up, in which exactly one first set wins.

With no talon there could be no such puzzle worth the name: the sets of a win could be taken in
any order.
"""

import json
from collections import Counter
from dataclasses import replace
from datetime import date
from functools import cache, lru_cache, reduce
from pathlib import Path
from typing import NamedTuple

from ...engine import Card, Cards, DealError, Grid, Position, Rules, apply_move
from ...engine.errors import quoted
from ...text import phrase, read_number
from ..coach.advice import Advice
from ..coach.choices import Option, options_in
from ..coach.hints import Hint, in_words
from .grades import FIFTEENS, GRADES, Grade

PUZZLES_FILE = Path(__file__).with_name("puzzles.json")
BOARDS: dict[Grade, Grid] = {"gentle": Grid(2, 3), "tricky": Grid(2, 3), "fiendish": Grid(3, 3)}
WEEK: tuple[Grade, ...] = ("gentle",) * 2 + ("tricky",) * 3 + ("fiendish",) * 2
"""The grade of each day's puzzle, from Monday."""


class Puzzle(NamedTuple):
    """`Game.from_cards(puzzle.rules, puzzle.cards)` plays it."""

    name: str
    """Its number in the run, or its day."""
    grade: Grade
    cards: Cards
    """The board, then the talon in the order it is dealt."""

    @classmethod
    def spelt(cls, name: str, grade: Grade, ranks: str) -> "Puzzle":
        seen: Counter[int] = Counter()
        cards = []
        for rank in map(int, ranks):
            cards.append(Card(rank, "HSDC"[(rank + seen[rank]) % 4]))
            seen[rank] += 1
        return cls(name, grade, tuple(cards))

    @property
    def rules(self) -> Rules:
        return _rules(self.grade)

    @property
    def position(self) -> Position:
        return Position.dealt(self.rules, self.cards)

    @property
    def answer(self) -> tuple[int, ...]:
        """The ranks of the one first set that wins."""
        (option,) = winning_sets(self.position)
        return option.ranks


def puzzle(which: int | str | date) -> Puzzle:
    """A number in the run, from 1, or a day's puzzle."""
    if isinstance(which, date):
        week, weekday = divmod(which.toordinal() - 1, 7)
        weeks = _listed()["weeks"]
        ranks = weeks[week % len(weeks)].split()[weekday]
        return Puzzle.spelt(which.isoformat()[:10], WEEK[weekday], ranks)
    number = read_number(which)
    if not isinstance(number, int) or not 1 <= number <= len(puzzles()):
        values = {"most": len(puzzles()), "given": quoted(which)}
        raise DealError(phrase("A puzzle is a number from 1 to {most}, not {given}.", **values))
    return puzzles()[number - 1]


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """The run, easiest first. `python -m tools.challenges` finds them."""
    run = [(grade, ranks) for grade in GRADES for ranks in _listed()[grade]]
    return tuple(Puzzle.spelt(str(number), *each) for number, each in enumerate(run, 1))


def stranded(position: Position) -> Cards:
    """The fewest cards that the best play leaves of a puzzle: none while it can be solved."""
    return _stranded(position._replace(cleared=()))


def winning_sets(position: Position) -> list[Option]:
    return [each for each in options_in(position).values() if not stranded(after(position, each))]


def after(position: Position, option: Option) -> Position:
    return reduce(apply_move, option.moves, position)


def puzzle_hint(position: Position, *, show_total: bool = True) -> Hint | None:
    """Unlike the coach's, it knows the order of the talon, as the player does."""
    for option in winning_sets(position):
        return in_words(position, Advice(option, "certain"), show_total=show_total)
    return None


@lru_cache(maxsize=2048)
def _stranded(position: Position) -> Cards:
    fewest = position.remaining
    for option in options_in(position).values():
        fewest = min(fewest, stranded(after(position, option)), key=len)
        if not fewest:
            break
    return fewest


@cache
def _rules(grade: Grade) -> Rules:
    return replace(FIFTEENS, layout=BOARDS[grade], ranks=range(1, 10), pile=FIFTEENS.pile[:1])


@cache
def _listed() -> dict[str, list[str]]:
    return dict(json.loads(PUZZLES_FILE.read_text(encoding="utf-8")))
