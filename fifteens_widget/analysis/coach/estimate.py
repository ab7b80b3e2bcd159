"""The chance of going on to lose, from a small neural network that has practised one game.

A loss is so rare in Fifteens that shuffling cannot tell a good choice from the best in the time a
hint has. `python -m tools.train_estimate` makes the weights.
"""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, combinations_with_replacement
from math import exp
from operator import mul
from pathlib import Path
from typing import Any

from ...engine import GAMES, Position, Rules, tally
from ...engine.tally import Tally
from ..solver.shape import fills_behind_pile, is_layered

RULES = GAMES["fifteens"]
WEIGHTS_FILE = Path(__file__).with_name("estimate.json")
SCALE = 1000
"""Weights are stored as whole thousandths."""
SHORTLIST = 8
"""How many of the most promising sets it has practised choosing between."""

# Where each block of inputs starts. The first has 15 states for each rank from ace to nine.
HIGH_KIND, LOW_SHOWING, HIGH_SHOWING, LOW_HIDDEN, SUMS, HELPERS, INPUTS = accumulate(
    (9 * 15, 70, 17, 13, 37, 16, 10)
)
_HIGH_KINDS: dict[tuple[int, ...], int] = {
    kind: n for n, kind in enumerate(combinations_with_replacement(range(5), 4))
}


def has_practised(position: Position) -> bool:
    """Whether this is a full deck, under rules that offer the choices the network knows."""
    dealt = len(position.remaining) + sum(map(len, position.cleared))
    return dealt == len(RULES.ranks) * RULES.copies and _essence(position.rules) == _essence(RULES)


@lru_cache(maxsize=12)
def _essence(rules: Rules) -> object:
    sets = frozenset(rules.direct_sets | rules.pile_sets)
    refills = rules.refill != "never" and not (is_layered(rules) or fills_behind_pile(rules))
    return sets, refills, rules.layout.slots, rules.ranks, rules.decks, rules.stays


def risk(board: Tally, talon: Tally) -> float:
    """The chance of losing, once a set has left this board and before it is refilled."""
    weights = _weights()
    rows = [
        weights["first"][number] if value == 1 else [value * w for w in weights["first"][number]]
        for number, value in features(board, talon).items()
    ]
    totals = map(sum, zip(weights["first_bias"], *rows, strict=True))
    first = [total if total > 0 else 0 for total in totals]
    second = [
        max(sum(map(mul, first, row)) + bias * SCALE, 0)
        for row, bias in zip(weights["second"], weights["second_bias"], strict=True)
    ]
    odds = sum(map(mul, second, weights["last"])) / SCALE**3 + weights["last_bias"] / SCALE
    return 1 / (1 + exp(min(-odds, 50)))


def features(board: Tally, talon: Tally) -> dict[int, float]:
    """The inputs that are not zero."""
    showing = [tally.count(board, rank) for rank in range(1, 10)]
    hidden = [tally.count(talon, rank) for rank in range(1, 10)]
    high = tuple(sorted(tally.count(talon, rank) for rank in range(10, 14)))
    sums = _sums(showing)
    ones = [
        15 * index + (up + down) * (up + down + 1) // 2 + up
        for index, (up, down) in enumerate(zip(showing, hidden, strict=True))
    ]
    ones += [HIGH_KIND + _HIGH_KINDS[high], HIGH_SHOWING + 4 * max(high) - sum(high)]
    ones += [LOW_SHOWING + sum(showing), LOW_HIDDEN + sum(hidden)]
    ones += [SUMS + total for total in range(16) if sums >> total & 1]
    # How likely the next low card is to complete a fifteen, for each rank and for all together.
    helpers = {
        HELPERS + rank - 1: 3 * count / sum(hidden)
        for rank, count in enumerate(hidden, 1)
        if count and sums >> 15 - rank & 1
    }
    return {**dict.fromkeys(ones, 1), **helpers, INPUTS - 1: sum(helpers.values())}


def _sums(counts: Sequence[int]) -> int:
    """Bit n is set if some of these cards make n."""
    sums = 1
    for rank, count in enumerate(counts, 1):
        for _ in range(count):
            sums |= sums << rank
    return sums


@cache
def _weights() -> Any:
    return json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
