"""The exercises by name: how each is judged, and its hints."""

import io
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from html import escape
from typing import NamedTuple

from ...analysis import StrategyError, simulate
from ...engine import FifteensError
from ...engine.errors import did_you_mean, quoted
from ...text.typed_numbers import read_number
from . import piles
from .calling import NotYetError, function_from
from .frames import judge_frame

DEALS, WINS_WANTED = 100, 90
PREDICTED_PILE = (1, 12, 2)


class Feedback(NamedTuple):
    """A check's verdict, which shows itself in a notebook."""

    passed: bool
    text: str

    @property
    def heading(self) -> str:
        return "✓ Yes!" if self.passed else "✎ Not yet."

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return f"{self.heading} {self.text}"

    def _repr_html_(self) -> str:
        colour = "#24a065" if self.passed else "#d99000"
        style = (
            f"margin: 0; padding: 0.6em 1em; border-left: 5px solid {colour}; border-radius: 8px; "
            f"background: {colour}22; font-size: 16px; line-height: 1.5; white-space: pre-wrap"
        )
        return f'<p style="{style}"><b>{self.heading}</b> {escape(self.text)}</p>'


class Exercise(NamedTuple):
    """`judge` returns its praise, or raises NotYetError."""

    judge: Callable[[object], str]
    hints: tuple[str, str, str]


def _judge_prediction(work: object) -> str:
    said = read_number(work)
    if said is None:
        raise NotYetError("Put your prediction in place of None, and run the cell again.")
    if said != sum(PREDICTED_PILE):
        raise NotYetError(f"It is not {said:g}. Follow so_far round the loop, a card at a time.")
    return "It makes 15. But a queen may not be added in this game, so the total is not enough."


def _judge_strategy(work: object) -> str:
    try:
        wins = simulate("fifteens", function_from(work), DEALS, progress=False).wins
    except StrategyError as error:
        raise NotYetError(str(error)) from error
    if wins < WINS_WANTED:
        raise NotYetError(f"It plays, and wins {wins} of {DEALS} deals. Can you get {WINS_WANTED}?")
    return f"It wins {wins} of {DEALS} deals. It is ready to race the coach."


EXERCISES = {
    "predict": Exercise(
        _judge_prediction,
        (
            "What is so_far after the first card?",
            "Python does not know that 12 is a queen. It just adds.",
            "Work out 1 + 12 + 2.",
        ),
    ),
    "fifteen": Exercise(
        partial(piles.judge_test, truth=piles.is_fifteen),
        (
            "Two things must both be true. What are they?",
            "total(pile) == 15 is one of them. Join the other to it with “and”.",
            "max(pile) is the biggest card. It must be 9 or less.",
        ),
    ),
    "high set": Exercise(
        partial(piles.judge_test, truth=piles.is_high_set),
        (
            "Is the high set about a total, or about which cards are there?",
            "sorted([13, 10, 12, 11]) puts the cards in order. Try it in a new cell.",
            "Compare sorted(pile) with the one list that it should be.",
        ),
    ),
    "clears": Exercise(
        partial(piles.judge_test, truth=piles.clears),
        (
            "In how many ways can a pile clear?",
            "You have a function for each way. Call them both on the pile.",
            "Either will do, so join them with “or”.",
        ),
    ),
    "strategy": Exercise(
        _judge_strategy,
        (
            "Which cards are hard to get rid of at the end: small ones or big ones?",
            "A set with few cards uses big ones, and keeps the small ones for change.",
            "len(cards) counts a set’s cards, and min(sets, key=len) finds the shortest set.",
        ),
    ),
    "ten frame": Exercise(
        judge_frame,
        (
            "Which boxes are in the second row, and how far down is it?",
            "For box 7, the column is 7 % 5, which is 2, and the row is 7 // 5, which is 1.",
            "Inside the loop: if box < number, then canvas.fill_circle(x + 30, y + 30, 22).",
        ),
    ),
    "exit": Exercise(
        piles.judge_counterexample,
        (
            "The quick test says True too often. When?",
            "Look for a pile that makes 15, but that the game refuses.",
            "Put a 10 in it.",
        ),
    ),
}


def check(exercise: str, work: object, *, hint: int = 0) -> Feedback:
    """Try a pupil's function or answer, and say what to look at next. `hint` is 1, 2 or 3."""
    name = str(exercise).strip().lower()
    if name not in EXERCISES:
        raise FifteensError(
            f"There is no exercise called {quoted(exercise)}.{did_you_mean(name, EXERCISES)} "
            f"They are: {', '.join(EXERCISES)}."
        )
    judge, hints = EXERCISES[name]
    if not isinstance(hint, int) or not 0 <= hint <= len(hints):
        raise FifteensError(f"The hints are 1, 2 and 3, not {quoted(hint)}.")
    try:
        with redirect_stdout(
            io.StringIO()
        ):  # A print in the function would run thousands of times.
            return Feedback(True, judge(work))
    except NotYetError as error:
        given = (f"Hint {number}: {text}" for number, text in enumerate(hints[:hint], 1))
        return Feedback(False, "\n".join([str(error), *given]))
