"""Every set that a game lets leave, numbered so that one integer can list any choice of them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from ...engine import Card, RankSet, Rules, tally
from ...engine.cards import COURTS, JACK
from ...engine.tally import BITS, UNIT, Tally

Sets = int
"""Some of a catalogue's sets: set n is bit n - 1, so `bit_length()` names the most promising."""

FIELD = (1 << BITS) - 1
_LARGEST_TABLE = 100_000


class Catalogue:
    """The sets of one game, numbered from 1 in rising order of promise.

    Safe sets come last, and before them those with the fewest and biggest cards. A set is safe
    when its ranks fit in no other: on a grid, taking it can never be a mistake.
    """

    def __init__(self, rules: Rules, *, merge_courts: bool) -> None:
        self._ranks = every = tuple(map(int, rules.possible_ranks))
        merge = merge_courts and _courts_are_alike(rules)
        self.unit = tuple(UNIT[JACK if merge and r in COURTS else r] for r in (0, *every))
        """The tally of one card, by rank. Court cards that play alike all count as jacks."""
        direct = {self.tally(ranks) for ranks in rules.direct_sets.values()}
        piled = {self.tally(ranks) for ranks in rules.pile_sets.values()}
        ranks_of = {key: tally.ranks_in(key) for key in direct | piled}
        family_of = _families(ranks_of.values())
        rivals = Counter(family_of[ranks[0]] for ranks in ranks_of.values())
        alone = {key for key, ranks in ranks_of.items() if rivals[family_of[ranks[0]]] == 1}
        order = sorted(ranks_of, key=lambda k: (k in alone, -len(ranks_of[k]), ranks_of[k][::-1]))

        self.keys: list[Tally] = [0, *order]
        self.ranks: list[RankSet] = [(), *(ranks_of[key] for key in order)]
        self.sizes = [len(ranks) for ranks in self.ranks]
        self.family = [0, *(family_of[ranks[0]] for ranks in self.ranks[1:])]
        """By set: a mask over tallies that keeps the ranks it competes with other sets for."""
        self.number = {key: number for number, key in enumerate(order, 1)}
        self.bits = [0, *(1 << index for index in range(len(order)))]
        self.every: Sets = (1 << len(order)) - 1
        self.safe = self.named(alone)
        self.direct = self.named(direct)
        self.piled = self.named(piled)
        self.must_go = sum(FIELD * UNIT[rank] for rank in every if rank not in rules.stays)
        """A mask over tallies that keeps the ranks which cannot be left over in a win."""
        self._needing = [_needing(rank, self.ranks[1:]) for rank in (0, *every)]
        using = [(FIELD * UNIT[rank] & self.must_go, self.needing(rank, 1)) for rank in every]
        self.fussiest_first = sorted(using, key=lambda rank: (not rank[1], rank[1].bit_count()))
        """For each rank that must go, a mask over tallies that keeps it, and the sets it fits."""
        self._tables = [_Table(self, ranks) for ranks in ((1, 2, 3), (4, 5, 6), (7, 8, 9))]
        self._tables.append(_Table(self, every[9:]))

    def tally(self, ranks: Iterable[int]) -> Tally:
        unit = self.unit
        return sum([unit[rank] for rank in ranks])

    def tally_cards(self, cards: Iterable[Card]) -> Tally:
        unit = self.unit
        return sum([unit[card.rank] for card in cards])

    def named(self, keys: Iterable[Tally]) -> Sets:
        return sum(self.bits[self.number[key]] for key in keys)

    def within(self, cards: Tally) -> Sets:
        """The sets that can be made from these cards."""
        a, b, c, d = self._tables
        return a[cards & 32767] & b[cards >> 15 & 32767] & c[cards >> 30 & 32767] & d[cards >> 45]

    def holding(self, cards: Tally) -> Sets:
        """The sets that have all of these cards."""
        sets = self.every
        for rank in self._ranks:
            sets &= self.needing(rank, tally.count(cards, rank))
        return sets

    def needing(self, rank: int, count: int) -> Sets:
        """The sets with at least `count` cards of this rank."""
        return self._needing[rank][count]

    def worth_trying(self, sets: Sets) -> Sets:
        """One safe set if there is one, and otherwise all of them."""
        return self.bits[sets.bit_length()] if sets & self.safe else sets


def numbers_in(sets: Sets) -> Iterator[int]:
    """The most promising first."""
    while sets:
        number = sets.bit_length()
        yield number
        sets ^= 1 << number - 1


@lru_cache(maxsize=12)
def catalogue_of(rules: Rules, *, merge_courts: bool = True) -> Catalogue:
    return Catalogue(rules, merge_courts=merge_courts)


class _Table(dict[int, Sets]):
    """From the counts of a few ranks to the sets that ask for no more, filled in as needed."""

    def __init__(self, catalogue: Catalogue, ranks: RankSet) -> None:
        self._catalogue, self._ranks = catalogue, ranks

    def __missing__(self, counts: int) -> Sets:
        sets = self._catalogue.every
        for place, rank in enumerate(self._ranks):
            sets &= ~self._catalogue.needing(rank, (counts >> BITS * place & FIELD) + 1)
        if len(self) > _LARGEST_TABLE:  # Number cards from 10 to 20 have too many counts to keep.
            self.clear()
        self[counts] = sets
        return sets


def _needing(rank: int, sets: list[RankSet]) -> list[Sets]:
    needing = [0] * (FIELD + 2)
    for index, ranks in enumerate(sets):
        for count in range(ranks.count(rank) + 1):
            needing[count] |= 1 << index
    return needing


def _families(sets: Iterable[RankSet]) -> dict[int, int]:
    """For each rank, a mask of all the ranks that a chain of sets links it to."""
    family: dict[int, set[int]] = {}
    for ranks in sets:
        joined = set(ranks).union(*(family.get(rank, ()) for rank in ranks))
        family.update(dict.fromkeys(joined, joined))
    return {rank: FIELD * tally.of_ranks(ranks) for rank, ranks in family.items()}


def _courts_are_alike(rules: Rules) -> bool:
    """Whether any court card can stand in for any other, as in Eighteens."""
    if len({court in rules.stays for court in COURTS}) > 1:
        return False
    return all(
        key - UNIT[court] + UNIT[other] in sets
        for sets in (rules.direct_sets, rules.pile_sets)
        for key, ranks in sets.items()
        for court in COURTS
        if court in ranks
        for other in COURTS
    )
