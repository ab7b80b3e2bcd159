"""The exact chance of winning a game in which no choice matters.

Deal one card at a time, and take each set as it completes. The game is lost if the cards left
waiting ever fill the board. So count the orders of the deck in which they never do.
"""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import lru_cache
from math import comb, factorial, prod
from typing import NamedTuple

from ...engine import FifteensError, RankSet, Rules, find_rules
from ..solver.catalogue import catalogue_of
from ..solver.shape import fills_behind_pile, is_luck_only

MOST_STATES = 3_000_000

Seen = tuple[tuple[int, bool, int], ...]
"""For each rank of one set: how many the set takes, whether it must go, and how many were dealt."""


class _State(NamedTuple):
    waiting: int
    finished: bool
    onward: tuple[tuple[int, int], ...]
    """Each state that one more card leads to, and how many cards lead there."""


class _Kind(NamedTuple):
    """What sets have in common when swapping their ranks would change nothing."""

    start: Seen
    leaves: bool
    waits_on_pile: bool


def exact_chance(game: str | Rules) -> Fraction:
    """The chance that a shuffled deck wins, for a game of pure luck such as Nines."""
    rules = find_rules(game)
    if not is_luck_only(rules):
        raise FifteensError(
            f"Choices matter in {rules.title}, so its chance depends on the player. "
            "Use simulate() to measure it."
        )
    return _chance(rules)


@lru_cache(maxsize=12)
def _chance(rules: Rules) -> Fraction:
    if rules.refill == "never" and len(rules.ranks) * rules.copies > rules.layout.slots:
        if rules.stays:
            raise FifteensError(f"{rules.title} never uses its talon. Use simulate().")
        return Fraction(0)
    kinds = _kinds(rules)
    if prod(_count_states(kind, n, rules.copies) for kind, n in kinds.items()) > MOST_STATES:
        raise FifteensError(f"{rules.title} has too many positions to count. Use simulate().")
    tables = sorted((_states(kind, n, rules.copies) for kind, n in kinds.items()), key=len)
    big, small = tables.pop() if tables else _NOTHING, _NOTHING
    for table in tables:
        small = _side_by_side(small, table)
    size = rules.copies * sum(len(kind.start) * n for kind, n in kinds.items())
    return Fraction(_winning_orders(big, small, size, rules.layout.slots), factorial(size))


def _winning_orders(big: list[_State], small: list[_State], size: int, slots: int) -> int:
    wins, width = 0, len(small)
    orders: dict[int, int] = {0: 1}
    for undealt in range(size, -1, -1):
        following: dict[int, int] = defaultdict(int)
        for state, count in orders.items():
            a, b = divmod(state, width)
            if big[a].finished and small[b].finished:
                wins += count * factorial(undealt)
            elif big[a].waiting + small[b].waiting < slots:
                for onward, cards in big[a].onward:
                    following[onward * width + b] += count * cards
                for onward, cards in small[b].onward:
                    following[state - b + onward] += count * cards
        orders = following
    return wins


_NOTHING = [_State(0, True, ())]


def _kinds(rules: Rules) -> Counter[_Kind]:
    catalogue = catalogue_of(rules, merge_courts=False)

    def start(ranks: RankSet) -> Seen:
        return tuple(sorted((n, rank not in rules.stays, 0) for rank, n in Counter(ranks).items()))

    kinds = Counter(
        _Kind(start(ranks), True, fills_behind_pile(rules) and bool(bit & catalogue.piled))
        for ranks, bit in zip(catalogue.ranks[1:], catalogue.bits[1:], strict=True)
        # A card that leaves alone never waits, and only matters if others may be left over.
        if len(ranks) > 1 or rules.stays
    )
    useless = [rank for rank in rules.ranks if not catalogue.needing(rank, 1)]
    return kinds + Counter(_Kind(start((rank,)), False, False) for rank in useless)


def _count_states(kind: _Kind, sets: int, copies: int) -> int:
    each = prod(comb(copies + alike, alike) for alike in Counter(kind.start).values())
    return comb(each + sets - 1, sets)


def _states(kind: _Kind, sets: int, copies: int) -> list[_State]:
    """Every state of this many sets of one kind, starting with nothing dealt."""
    found = [(kind.start,) * sets]
    numbers, states = {found[0]: 0}, []
    for state in found:  # The list grows as new states are met.
        onward: Counter[int] = Counter()
        for which, seen in enumerate(state):
            for after, cards in _one_more(seen, copies):
                following = tuple(sorted((*state[:which], after, *state[which + 1 :])))
                if following not in numbers:
                    numbers[following] = len(found)
                    found.append(following)
                onward[numbers[following]] += cards
        waiting, finished = zip(*(_standing(kind, seen, copies) for seen in state), strict=True)
        states.append(_State(sum(waiting), all(finished), tuple(onward.items())))
    return states


def _one_more(seen: Seen, copies: int) -> list[tuple[Seen, int]]:
    return [
        (tuple(sorted((*seen[:at], (takes, goes, dealt + 1), *seen[at + 1 :]))), copies - dealt)
        for at, (takes, goes, dealt) in enumerate(seen)
        if dealt < copies
    ]


def _standing(kind: _Kind, seen: Seen, copies: int) -> tuple[int, bool]:
    """How many of this set's cards wait on the board, and whether all that must go have gone."""
    made = min(dealt // takes for takes, _, dealt in seen) if kind.leaves else 0
    off_board = made + kind.waits_on_pile
    waiting = sum(max(dealt - off_board * takes, 0) for takes, _, dealt in seen)
    return waiting, all(made * takes == copies for takes, goes, _ in seen if goes)


def _side_by_side(first: list[_State], second: list[_State]) -> list[_State]:
    width = len(second)
    return [
        _State(
            one.waiting + other.waiting,
            one.finished and other.finished,
            tuple((onward * width + b, cards) for onward, cards in one.onward)
            + tuple((a * width + onward, cards) for onward, cards in other.onward),
        )
        for a, one in enumerate(first)
        for b, other in enumerate(second)
    ]
