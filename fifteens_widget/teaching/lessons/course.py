"""Our lessons: what each is for, and the skills that it practises."""

import re
from typing import NamedTuple

from ...engine import Rules
from ...pictures.sums import (
    Bars,
    Block,
    Bond,
    CardRow,
    Difference,
    Picture,
    Square,
    Sum,
    numeral_cards,
)
from ...text import phrase
from ..tasks.pair_games import TWENTIES


class LessonInfo(NamedTuple):
    """One line of the course. `skills` come in the order that the lesson meets them."""

    number: int
    notebook: str
    title: str
    ages: str
    aim: str
    picture: Picture
    skills: tuple[str, ...] = ()
    rules: str | Rules = "fifteens"
    leads_to: int | None = None
    """The lesson that is offered at its end, if not the next by number."""
    has_steps: bool = True
    """One without is Python to type, in a notebook."""

    @property
    def id(self) -> str:
        return self.notebook.removesuffix(".ipynb")

    @property
    def age_range(self) -> tuple[int, ...]:
        """The youngest and, unless it is open, the oldest."""
        return tuple(map(int, re.findall(r"\d+", self.ages)))


def _cards(*ranks: int) -> CardRow:
    return CardRow(numeral_cards(ranks))


LESSONS = (
    LessonInfo(
        1,
        "01-pairs-to-nine.ipynb",
        phrase("Pairs to nine"),
        "6–7",
        phrase("Find every pair that makes 9."),
        Sum(6, 3, views="frames"),
        ("fill-frame", "missing-part", "make-pair", "every-pair", "clear-board"),
        "nines",
    ),
    LessonInfo(
        2,
        "02-pairs-to-fifteen.ipynb",
        phrase("Pairs to fifteen"),
        "6–8",
        phrase("Make ten, or use a double."),
        Sum(9, 6, views="frames"),
        ("bridge-ten", "near-double", "missing-part", "make-pair", "every-pair"),
    ),
    LessonInfo(
        3,
        "03-the-pile.ipynb",
        phrase("The pile"),
        "6–8",
        phrase("Add three cards or more."),
        _cards(4, 5, 6),
        ("predict-total", "spot-ten", "make-total", "story"),
    ),
    LessonInfo(
        4,
        "04-how-many-more.ipynb",
        phrase("How many more?"),
        "7–9",
        phrase("Find the gap, then close it."),
        Sum(5, 3, target=15, views="bar"),
        ("predict-total", "compare-total", "how-many-more", "close-gap", "balance"),
    ),
    LessonInfo(
        5,
        "05-the-high-set.ipynb",
        phrase("The high set"),
        "7–10",
        phrase("Spot a stuck pile, and rescue it."),
        _cards(10, 11, 12, 13),
        ("high-set", "sort-pile", "rescue-pile"),
    ),
    LessonInfo(
        6,
        "06-every-way-to-fifteen.ipynb",
        phrase("Every way to fifteen"),
        "8–11",
        phrase("List in order, and miss nothing."),
        Square((None, None, None, None, 5, None, None, None, None), (1, 3, 4, 5, 7)),
        ("missing-part", "every-way", "magic-square"),
    ),
    LessonInfo(
        7,
        "07-small-cards-are-change.ipynb",
        phrase("Small cards are change"),
        "9–12",
        phrase("Plan ahead to clear the board."),
        _cards(9, 8, 1, 2),
        ("clear-board", "endgame", "count-sets"),
    ),
    LessonInfo(
        8,
        "08-luck-or-skill.ipynb",
        phrase("Luck or skill?"),
        "11+",
        phrase("Guess, simulate and compare chances."),
        CardRow((None, *numeral_cards([7]), None)),
    ),
    LessonInfo(
        9,
        "09-code-a-player.ipynb",
        phrase("Code a player"),
        "12+",
        phrase("Write a strategy in Python."),
        Bars(((Block(15),), (Block(8, 0), Block(7, 1)), (Block(9, 2), Block(5, 3), Block(1, 0)))),
        has_steps=False,
    ),
    LessonInfo(
        10,
        "10-make-five-and-ten.ipynb",
        phrase("Make five and ten"),
        "5–6",
        phrase("See a number, and split it in two."),
        Bond(5, (3, 2), dots=True),
        ("see-number", "fill-frame", "split-number", "every-pair"),
        "tens",
        leads_to=1,
    ),
    LessonInfo(
        11,
        "11-taking-away.ipynb",
        phrase("Taking away"),
        "6–8",
        phrase("Count back, or count up the gap."),
        Difference(15, 9, views="frames"),
        ("take-away", "find-gap", "fact-family", "card-left"),
    ),
    LessonInfo(
        12,
        "12-make-twenty.ipynb",
        phrase("Make twenty"),
        "6–8",
        phrase("Use pairs to 10 to make 20."),
        _cards(14, 6),
        ("teen-number", "make-twenty", "make-pair", "missing-part"),
        TWENTIES,
        leads_to=4,
    ),
    LessonInfo(
        13,
        "13-three-to-fifteen.ipynb",
        phrase("Three to fifteen"),
        "8–12",
        phrase("Block, fork, and find the hidden game."),
        Square((2, 7, 6, 9, 5, 1, 4, 3, 8), (0, 4, 8)),
        ("win-or-block", "find-fork", "magic-square"),
        leads_to=7,
    ),
)
STEPPED_LESSONS = tuple(each for each in LESSONS if each.has_steps)

AGE_GROUPS = {6: "5–8", 9: "7–12", 12: "11+"}
"""The ages of each part of the course page, by the oldest at which one of its lessons starts."""


def lesson_after(info: LessonInfo) -> LessonInfo | None:
    wanted = info.leads_to or info.number + 1
    return next((each for each in LESSONS if each.number == wanted), None)


def lesson_titled(title: str) -> LessonInfo | None:
    return next((each for each in LESSONS if each.title.casefold() == title.casefold()), None)


def lesson_id(title: str) -> str:
    """What progress and records go by. A teacher's lesson goes by its title, in small letters."""
    info = lesson_titled(title)
    return info.id if info else "-".join(re.findall(r"\w+", title.lower()))[:60]
