"""Thousands of games of Fifteens at once, in NumPy, for `train_estimate` to learn from.

A state is the moment after a set has left and before the refill. It is a row of 22 counts: the
aces to nines on the board, then the aces to kings in the talon. High sets are taken as they show.
"""

from itertools import combinations_with_replacement
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fifteens_widget.analysis.coach import estimate
from fifteens_widget.analysis.solver.catalogue import catalogue_of

Array = NDArray[Any]

BOARD, LOW_TALON, TALON, HIGH_TALON = slice(0, 9), slice(9, 18), slice(9, 22), slice(18, 22)
NEW_DECK = np.array([0] * 9 + [4] * 13, np.int32)

# Counts from 0 to 4 are looked up as the digits of a number in base 5.
_PLACES = 5 ** np.arange(9, dtype=np.int32)


def _all_counts(ranks: int) -> Array:
    return np.arange(5**ranks)[:, None] // _PLACES[:ranks] % 5


_BEST_FIRST = [ranks for ranks in catalogue_of(estimate.RULES).ranks[:0:-1] if max(ranks) < 10]
_SETS = np.array([[ranks.count(rank) for rank in range(1, 10)] for ranks in _BEST_FIRST], np.int32)
_SET_KEYS = _SETS @ _PLACES
_ENOUGH_SMALL = np.asarray((_all_counts(4)[:, None] >= _SETS[None, :, :4]).all(2))
_ENOUGH_BIG = np.asarray((_all_counts(5)[:, None] >= _SETS[None, :, 4:]).all(2))
_WAITING = 4 * _all_counts(4).max(1) - _all_counts(4).sum(1)
_HIGH_KINDS = list(combinations_with_replacement(range(5), 4))
_HIGH_KIND = np.array([_HIGH_KINDS.index(tuple(sorted(row))) for row in _all_counts(4)])


def _sets_within(keys: Array) -> Array:
    return np.asarray(_ENOUGH_SMALL[keys % 5**4] & _ENOUGH_BIG[keys // 5**4])


def _find_splittable() -> Array:
    splittable, keys = np.zeros(5**9, bool), np.array([0])
    while len(keys):
        splittable[keys] = True
        rows, sets = np.nonzero(_sets_within(5**9 - 1 - keys))
        keys = np.unique(keys[rows] + _SET_KEYS[sets])
    return splittable


def _find_sums() -> Array:
    sums = np.ones(1, np.int32)
    for rank in range(1, 10):
        by_count = [sums]
        for _ in range(4):
            by_count.append((by_count[-1] | by_count[-1] << rank) & 0xFFFF)
        sums = np.concatenate(by_count)
    return sums


_SPLITTABLE, _SUMS = _find_splittable(), _find_sums()


class Choices(NamedTuple):
    """What a refill offers some states."""

    won: Array
    """By state: the last low card has been dealt, so the rest is certain."""
    parent: Array
    place: Array
    after: Array
    """By choice: the state it belongs to, its place among that state's choices, and its result."""


def choices_after_refill(states: Array, dice: np.random.Generator) -> Choices:
    states = _refilled(states, dice)
    won = states[:, LOW_TALON].sum(1) == 0
    board = states[:, BOARD] @ _PLACES
    in_play = board + states[:, LOW_TALON] @ _PLACES
    parent, sets = np.nonzero(_sets_within(board) & ~won[:, None])
    sound = _SPLITTABLE[in_play[parent] - _SET_KEYS[sets]]
    parent, sets = parent[sound], sets[sound]
    place = np.arange(len(parent)) - np.searchsorted(parent, parent)
    listed = place < estimate.SHORTLIST
    after = states[parent[listed]]
    after[:, BOARD] -= _SETS[sets[listed]]
    return Choices(won, parent[listed], place[listed], after)


def _refilled(states: Array, dice: np.random.Generator) -> Array:
    states, rows = states.copy(), np.arange(len(states))
    while len(rows):
        some = states[rows]
        showing = some[:, BOARD].sum(1) + _WAITING[some[:, HIGH_TALON] @ _PLACES[:4]]
        rows = rows[(showing < estimate.RULES.layout.slots) & some[:, LOW_TALON].any(1)]
        so_far = states[rows, TALON].cumsum(1)
        drawn = (so_far <= (dice.random(len(rows)) * so_far[:, -1])[:, None]).sum(1)
        states[rows, TALON.start + drawn] -= 1
        states[rows[drawn < 9], drawn[drawn < 9]] += 1
    return states


def features(states: Array) -> Array:
    """The same inputs as `estimate.features`, a row for each state."""
    board, talon, high = states[:, BOARD], states[:, LOW_TALON], states[:, HIGH_TALON] @ _PLACES[:4]
    in_play, hidden, rows = board + talon, talon.sum(1), np.arange(len(states))
    inputs = np.zeros((len(states), estimate.INPUTS), np.float32)
    inputs[rows[:, None], np.arange(9) * 15 + in_play * (in_play + 1) // 2 + board] = 1
    inputs[rows, estimate.HIGH_KIND + _HIGH_KIND[high]] = 1
    inputs[rows, estimate.LOW_SHOWING + board.sum(1)] = 1
    inputs[rows, estimate.HIGH_SHOWING + _WAITING[high]] = 1
    inputs[rows, estimate.LOW_HIDDEN + hidden] = 1
    sums = _SUMS[board @ _PLACES][:, None] >> np.arange(16) & 1
    inputs[:, estimate.SUMS : estimate.HELPERS] = sums
    helpers = 3 * sums[:, 14:5:-1] * talon / np.maximum(hidden, 1)[:, None]
    inputs[:, estimate.HELPERS : -1] = helpers
    inputs[:, -1] = helpers.sum(1)
    return inputs
