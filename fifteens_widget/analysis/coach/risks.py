"""The riskiest choice in a game that was won."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice, pairwise
from typing import NamedTuple

from ...engine import Cards, Position, apply_move, tally
from ...text import Text, percent, phrase
from ..solver.budget import QUICK_BUDGET
from ..solver.solving import solve
from . import estimate
from .advising import advise
from .choices import Option, options_in
from .set_words import cards_moved, set_text

_WORTH_A_WORD = 0.01
_BUDGET_FOR_A_SET, _COST_OF_A_SET = QUICK_BUDGET // 40, 100


class Risk(NamedTuple):
    """`taken` left the board of `positions[index]`, where `other` was on offer too."""

    index: int  # type: ignore[assignment]
    taken: Cards
    other: Cards
    is_other_safer: bool
    """If not, the other would have lost."""
    text: str


class _Choice(NamedTuple):
    at: int
    position: Position
    taken: Cards
    others: list[Option]
    """The shortest first."""

    def risk(self, other: Option, text: Text, *, is_safer: bool) -> Risk:
        return Risk(self.at, self.taken, cards_moved(self.position, other.moves), is_safer, text)

    def words(self, other: Option) -> dict[str, str]:
        rules, ranks = self.position.rules, sorted(card.rank for card in self.taken)
        return {"taken": set_text(rules, ranks), "other": set_text(rules, other.ranks)}


def riskiest_choice(positions: Sequence[Position]) -> Risk | None:
    """The set that most raised the chance of losing or, failing that, the narrowest escape."""
    choices = list(_choices(positions))
    gamble = _greatest_gamble(choices) if estimate.has_practised(positions[0]) else None
    return gamble or _narrowest_escape(choices)


def _choices(positions: Sequence[Position]) -> Iterator[_Choice]:
    """Each set that was made by itself, from one empty pile to the next, with others on offer."""
    rests = [(index, position) for index, position in enumerate(positions) if not position.pile]
    for (index, before), (_, after) in pairwise(rests):
        if len(after.cleared) == len(before.cleared) + 1:
            taken, options = after.cleared[-1], options_in(before)
            if options.pop(tuple(sorted(card.rank for card in taken)), None) and options:
                others = list(islice(options.values(), estimate.SHORTLIST))
                yield _Choice(index, before, taken, others)


def _greatest_gamble(choices: list[_Choice]) -> Risk | None:
    """Where the coach's estimate of losing was furthest above that of its own choice."""
    found, greatest = None, _WORTH_A_WORD
    for choice in choices:
        position = choice.position
        board, talon = map(tally.of_cards, (position.free_cards().values(), position.talon))
        # With no talon a set wins or loses for certain, and there is nothing to estimate.
        risk = estimate.risk(board - tally.of_cards(choice.taken), talon) if talon else 0
        advice = advise(position) if risk > greatest else None
        if not advice or not isinstance(safest := advice.choice, Option):
            continue
        less = estimate.risk(board - tally.of_ranks(safest.ranks), talon)
        if risk - less > greatest:
            greatest = risk - less
            text = phrase(
                "After {taken}, I put the chance of losing at {risk}. After {other}, it is {less}.",
                risk=percent(risk, 1),
                less=percent(less, 1),
                **choice.words(safest),
            )
            found = choice.risk(safest, text, is_safer=True)
    return found


def _narrowest_escape(choices: list[_Choice]) -> Risk | None:
    """Where the solver proves that the greatest share of the other sets would have lost."""
    found, greatest, budget = None, 0.0, QUICK_BUDGET
    for choice in reversed(choices):  # Late positions are the quickest to solve.
        losers = []
        for option in choice.others:
            after = reduce(apply_move, option.moves, choice.position)
            solution = solve(after, budget=_BUDGET_FOR_A_SET)
            budget -= solution.searched + _COST_OF_A_SET
            losers += [option] * (solution.winnable is False)
        if (share := len(losers) / (len(choice.others) + 1)) > greatest:
            text = phrase(
                "You took {taken}. Taking {other} would have lost.", **choice.words(losers[0])
            )
            found, greatest = choice.risk(losers[0], text, is_safer=False), share
        if budget < 0:
            break
    return found
