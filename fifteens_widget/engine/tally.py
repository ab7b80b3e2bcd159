"""A multiset of ranks packed into one integer, five bits a rank.

Adding and subtracting tallies is adding and subtracting integers, and one subtraction tests all
the ranks at once. That is what makes moves and searches quick in plain Python.
"""

from collections.abc import Iterable

from .cards import ALL_RANKS, Card

Tally = int

BITS = 5
UNIT = (0, *(1 << BITS * (rank - 1) for rank in ALL_RANKS))
"""The tally of one card, by rank."""
GUARD = sum(UNIT) << (BITS - 1)
"""The top bit of each rank's field. A subtraction borrows it when that rank runs short."""


def of_ranks(ranks: Iterable[int]) -> Tally:
    return sum(UNIT[rank] for rank in ranks)


def of_cards(cards: Iterable[Card]) -> Tally:
    total = 0
    for card in cards:
        total += UNIT[card.rank]
    return total


def count(tally: Tally, rank: int) -> int:
    return tally >> BITS * (rank - 1) & (1 << BITS) - 1


def ranks_in(tally: Tally) -> tuple[int, ...]:
    """Smallest first."""
    ranks = ALL_RANKS[: tally.bit_length() // BITS + 1]
    return tuple(rank for rank in ranks for _ in range(count(tally, rank)))


def contains(whole: Tally, part: Tally) -> bool:
    return ((whole | GUARD) - part) & GUARD == GUARD
