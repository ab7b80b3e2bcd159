"""The exercises by name: how each is judged, and its hints."""

from collections.abc import Callable
from functools import partial
from html import escape
from typing import NamedTuple

from ...analysis import outcomes
from ...engine import FifteensError
from ...engine.errors import did_you_mean, quoted
from ...text import joined, listed, phrase, plural, read_number, said
from . import pile_checks
from .calling import NotYetError, briefly, function_from, guarded
from .frames import judge_frame
from .prints import Prints

DEALS, WINS_WANTED = 100, 90
PREDICTED_PILE = (1, 12, 2)


class Feedback(NamedTuple):
    """A check's verdict, which shows itself in a notebook."""

    passed: bool
    text: str

    @property
    def heading(self) -> str:
        return joined(["✓", phrase("Yes!")] if self.passed else ["✎", phrase("Not yet.")])

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return f"{self.heading} {self.text}"

    def _repr_html_(self) -> str:
        colour = "#24a065" if self.passed else "#d99000"
        style = (
            f"margin: 0; padding: 0.6em 1em; border-inline-start: 5px solid {colour}; "
            f"border-radius: 8px; background: {colour}22; font-size: 16px; line-height: 1.5; "
            "white-space: pre-wrap; overflow-wrap: anywhere"
        )
        heading, text = escape(said(self.heading)), escape(said(self.text))
        return f'<p style="{style}"><b>{heading}</b> {text}</p>'


class Exercise(NamedTuple):
    """`judge` returns its praise, or raises NotYetError."""

    judge: Callable[[object, Prints], str]
    hints: tuple[str, str, str]


def _judge_prediction(work: object, _prints: Prints) -> str:
    if work is None:
        raise NotYetError(phrase("Put your prediction in place of None, and run the cell again."))
    if (total := read_number(work)) is None:
        raise NotYetError(
            phrase("Your prediction should be one number, not {work}.", work=quoted(work))
        )
    if total != sum(PREDICTED_PILE):
        raise NotYetError(
            phrase(
                "It is not {total}. Follow so_far round the loop, a card at a time.",
                total=format(total, "g"),
            )
        )
    return phrase(
        "It makes 15. But a queen may not be added in this game, so the total is not enough."
    )


def _judge_strategy(work: object, prints: Prints) -> str:
    strategy = function_from(work)
    wins = guarded(lambda: sum(won for _, won in outcomes("fifteens", strategy, DEALS)), prints)
    if wins < WINS_WANTED:
        raise NotYetError(
            plural(
                "It plays, and wins {wins} of {count} deal. Can you get {wanted}?",
                "It plays, and wins {wins} of {count} deals. Can you get {wanted}?",
                DEALS,
                wins=wins,
                wanted=WINS_WANTED,
            )
        )
    return plural(
        "It wins {wins} of {count} deal. It is ready to race the coach.",
        "It wins {wins} of {count} deals. It is ready to race the coach.",
        DEALS,
        wins=wins,
    )


EXERCISES = {
    "predict": Exercise(
        _judge_prediction,
        (
            phrase("What is so_far after the first card?"),
            phrase("Python does not know that 12 is a queen. It just adds."),
            phrase("Work out 1 + 12 + 2."),
        ),
    ),
    "fifteen": Exercise(
        partial(pile_checks.judge_test, truth=pile_checks.is_fifteen),
        (
            phrase("Two things must both be true. What are they?"),
            phrase("total(pile) == 15 is one of them. Join the other to it with “and”."),
            phrase("max(pile) is the biggest card. It must be 9 or less."),
        ),
    ),
    "high set": Exercise(
        partial(pile_checks.judge_test, truth=pile_checks.is_high_set),
        (
            phrase("Is the high set about a total, or about which cards are there?"),
            phrase("sorted([13, 10, 12, 11]) puts the cards in order. Try it in a new cell."),
            phrase("Compare sorted(pile) with the one list that it should be."),
        ),
    ),
    "clears": Exercise(
        partial(pile_checks.judge_test, truth=pile_checks.clears),
        (
            phrase("In how many ways can a pile clear?"),
            phrase("You have a function for each way. Call them both on the pile."),
            phrase("Either will do, so join them with “or”."),
        ),
    ),
    "strategy": Exercise(
        _judge_strategy,
        (
            phrase("Which cards are hard to get rid of at the end: small ones or big ones?"),
            phrase("A set with few cards uses big ones, and keeps the small ones for change."),
            phrase(
                "len(cards) counts a set’s cards, and min(sets, key=len) finds the shortest set."
            ),
        ),
    ),
    "ten frame": Exercise(
        judge_frame,
        (
            phrase("Which boxes are in the second row, and how far down is it?"),
            phrase(
                "For box 7, the column is 7 % 5, which is 2, and the row is 7 // 5, which is 1."
            ),
            phrase(
                "Inside the loop: if box < number, then canvas.fill_circle(x + 30, y + 30, 22)."
            ),
        ),
    ),
    "exit": Exercise(
        pile_checks.judge_counterexample,
        (
            phrase("The quick test says True too often. When?"),
            phrase("Look for a pile that makes 15, but that the game refuses."),
            phrase("Put a 10 in it."),
        ),
    ),
}


def check(exercise: str, work: object, *, hint: int = 0) -> Feedback:
    """Try a pupil's function or answer, and say what to look at next. `hint` is 1, 2 or 3."""
    with briefly():
        judge, hints = _exercise(exercise, hint)
    prints = Prints()
    try:
        feedback, printed = Feedback(True, judge(work, prints)), prints.first
    except NotYetError as error:
        given = (
            phrase("Hint {number}: {hint}", number=number, hint=text)
            for number, text in enumerate(hints[:hint], 1)
        )
        # The last call is the one that the verdict is about.
        feedback, printed = Feedback(False, joined([error.text, *given], "\n")), prints.latest
    if printed:
        print(printed)
    return feedback


def _exercise(exercise: str, hint: int) -> Exercise:
    name = str(exercise).strip().lower()
    if name not in EXERCISES:
        unknown = phrase("There is no exercise called {name}.", name=quoted(exercise))
        known = phrase("They are: {names}.", names=listed(EXERCISES))
        raise FifteensError(joined([unknown, did_you_mean(name, EXERCISES), " ", known], ""))
    if not isinstance(hint, int) or not 0 <= hint <= len(EXERCISES[name].hints):
        raise FifteensError(phrase("The hints are 1, 2 and 3, not {hint}.", hint=quoted(hint)))
    return EXERCISES[name]
