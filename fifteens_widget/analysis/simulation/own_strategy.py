"""A pupil's own strategy function: calling it, and explaining what went wrong with it."""

import traceback
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ...engine import Card, FifteensError, Numeral, Position, RankSet
from ...engine.errors import quoted
from ...text import joined, phrase

Strategy = Callable[..., Any]
"""`def mine(sets)` or `def mine(sets, view)`, returning one of `sets`."""

_SETS_SHOWN = 8


class StrategyError(FifteensError):
    """A strategy that does not exist, fails, or returns something that is not on offer."""


class View(NamedTuple):
    """What a player knows, as ranks, smallest first."""

    board: RankSet
    """The cards that are free to play."""
    pile: RankSet
    gone: RankSet
    hidden: RankSet
    """The face-down cards. Counting tells a player which they are, but not their order."""

    @classmethod
    def of(cls, position: Position) -> "View":
        return cls(
            _ranks(position.free_cards().values()),
            _ranks(position.pile),
            _ranks(card for cards in position.cleared for card in cards),
            _ranks(position.talon[1:] if position.talon_top else position.talon),
        )


def _ranks(cards: Iterable[Card]) -> RankSet:
    return tuple(sorted(card.rank for card in cards))


class OwnStrategy:
    """A function that chooses sets, with its mistakes turned into readable errors."""

    def __init__(self, function: Strategy) -> None:
        self._function = function
        self.name = str(getattr(function, "__name__", "")).strip("<>") or "your strategy"
        self._wants_view = self._count_inputs() == 2

    def _count_inputs(self) -> int:
        import inspect

        try:
            signature = inspect.signature(self._function)
        except ValueError:  # Such as min and max.
            return 1
        for count in (2, 1) if "view" in signature.parameters else (1, 2):
            try:
                signature.bind(*[None] * count)
            except TypeError:
                continue
            return count
        name = self.name if self.name.isidentifier() and self.name != "lambda" else "my_strategy"
        start, longer_start = f"def {name}(sets):", f"def {name}(sets, view):"
        raise StrategyError(
            phrase(
                "A strategy is handed the sets on offer. Start it with “{start}”, "
                "or with “{longer_start}” to see the table as well.",
                start=start,
                longer_start=longer_start,
            )
        )

    def choose(self, sets: list[RankSet], position: Position, deal: int) -> RankSet:
        inputs = (list(sets), View.of(position)) if self._wants_view else (list(sets),)
        who = {"deal": deal, "name": self.name}
        try:
            answer = self._function(*inputs)
        except Exception as error:
            problem = phrase(
                "On deal {deal}, {name} stopped with {kind}: {message}.",
                kind=type(error).__name__,
                message=error,
                **who,
            )
            raise _with_sets(joined([problem, _line_of(error)], "\n"), sets) from error
        is_ranks = isinstance(answer, tuple | list) and all(
            type(r) in (int, Numeral) for r in answer
        )
        if is_ranks and (chosen := tuple(sorted(answer))) in sets:
            return chosen
        raise _with_sets(_what_is_wrong(answer, who), sets)


def _with_sets(problem: str, sets: list[RankSet]) -> StrategyError:
    shown = ", ".join(map(str, sets[:_SETS_SHOWN])) + ", …" * (len(sets) > _SETS_SHOWN)
    offer = phrase("The sets on offer were {sets}.", sets=joined(["[", shown, "]"], ""))
    return StrategyError(joined([problem, offer], "\n"))


def _line_of(error: Exception) -> str | None:
    frames = traceback.extract_tb(error.__traceback__)[1:]
    own = [frame for frame in frames if frame.filename == frames[0].filename and frame.line]
    if not own:
        return None
    return phrase("Look at line {number}: {code}", number=own[-1].lineno, code=own[-1].line)


def _what_is_wrong(answer: object, who: dict[str, object]) -> str:
    if answer is None:
        return phrase(
            "On deal {deal}, {name} gave nothing back. "
            "Does every way through it end with “return”?",
            **who,
        )
    if isinstance(answer, int):
        return phrase(
            "On deal {deal}, {name} returned the number {answer}. "
            "Return a whole set, such as sets[0].",
            answer=quoted(answer),
            **who,
        )
    if isinstance(answer, list | tuple) and any(isinstance(each, tuple) for each in answer):
        return phrase(
            "On deal {deal}, {name} returned a list of sets. "
            "Return just one of them, such as sets[0].",
            **who,
        )
    return phrase(
        "On deal {deal}, {name} returned {answer}, which is not one of the sets on offer.",
        answer=quoted(answer),
        **who,
    )
