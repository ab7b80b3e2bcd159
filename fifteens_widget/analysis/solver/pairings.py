"""Every way to pair off the cards of a layered game, and which of those ways rule each other out.

Four 5s and four 8s can be paired in only 24 ways. Most lost deals are lost because each way for
one pair of ranks deadlocks with each way for another, and that shows without playing a move.
"""

from collections import defaultdict
from collections.abc import Iterator

from .catalogue import Catalogue, catalogue_of
from .layers import Group, Layers, places_in

Ways = int
"""Some ways of pairing, one bit each. A family is the ways for one pair of ranks."""


def is_all_pairs(layers: Layers) -> bool:
    """Whether every card must go, alone or with one rank of partner, from a single deck."""
    rules = layers.position.rules
    catalogue = catalogue_of(rules, merge_courts=False)
    return (
        rules.decks == 1
        and catalogue.safe == catalogue.every
        and max(catalogue.sizes) <= 2
        and layers.must_go == layers.all
        and (layers.passes > 0 or not layers.stock)
        and all(catalogue.needing(rank, 1) for rank in set(layers.ranks))
    )


class Pairings:
    """The ways of pairing that one position allows."""

    def __init__(self, layers: Layers) -> None:
        self._layers = layers
        self._above = layers.buried_by()
        self._waits_for: dict[Group, Group] = {}
        """By pair: the cards that have to go before it can."""
        self._ways: list[tuple[Group, ...]] = []
        self._families: list[Ways] = []
        self._alone: dict[Group, Group] = {}
        self.using: dict[Group, Ways] = defaultdict(int)
        """By pair: the ways that have it."""
        self.rivals: dict[Group, Ways] = {}
        """By pair: the ways of its family that do not."""
        self._list_ways(catalogue_of(layers.position.rules, merge_courts=False))
        self._friends = self._find_friends()
        self._support: dict[Ways, Ways] = {}
        self._partners: dict[Ways, dict[Group, Group]] = {}
        self.every: Ways = (1 << len(self._ways)) - 1

    def narrowed(self, ways: Ways) -> Ways | None:
        """Drop each way that deadlocks with all of another family. None if a family runs out."""
        while True:
            before = ways
            for family in self._families:
                if not (own := ways & family):
                    return None
                if own not in self._support:
                    self._support[own] = _union(self._friends, own)
                ways &= self._support[own]
            if ways == before:
                return ways

    def partners(self, ways: Ways) -> dict[Group, Group]:
        """By card: those it could still be paired with, or itself if it leaves alone."""
        partners = dict(self._alone)
        for family in self._families:
            if (own := ways & family) not in self._partners:
                found = self._partners[own] = defaultdict(int)
                for pair in {pair for way in places_in(own) for pair in self._ways[way]}:
                    first = pair & -pair
                    found[first] |= pair ^ first
                    found[pair ^ first] |= first
            partners.update(self._partners[own])
        return partners

    def _list_ways(self, catalogue: Catalogue) -> None:
        places = defaultdict(list)
        for place, rank in enumerate(self._layers.ranks):
            places[rank].append(place)
        for ranks in catalogue.ranks[1:]:
            cards = sorted({place for rank in ranks for place in places[rank]})
            if len(ranks) == 1:
                self._alone.update({1 << place: 1 << place for place in cards})
                continue
            ways = [way for way in self._pair_off(cards, sum(ranks)) if self._can_play(way)]
            family = (1 << len(ways)) - 1 << len(self._ways)
            for number, way in enumerate(ways, len(self._ways)):
                for pair in way:
                    self.using[pair] |= 1 << number
            self.rivals.update({pair: family ^ self.using[pair] for way in ways for pair in way})
            self._ways += ways
            self._families.append(family)

    def _pair_off(self, places: list[int], total: int) -> Iterator[tuple[Group, ...]]:
        if not places:
            yield ()
            return
        first, *others = places
        layers = self._layers
        for second in others:
            if layers.ranks[first] + layers.ranks[second] != total:
                continue
            pair, waits = 1 << first | 1 << second, self._above[first] | self._above[second]
            if second < layers.stock_size:  # Two stock cards meet when all between have gone.
                waits = (1 << second) - (2 << first)
            if not waits & pair:
                self._waits_for[pair] = waits
                for rest in self._pair_off([place for place in others if place != second], total):
                    yield (pair, *rest)

    def _can_play(self, way: tuple[Group, ...]) -> bool:
        """Whether these pairs can go in some order, if no other card is in the way."""
        left = sum(way)
        while left:
            ready = sum([pair for pair in way if pair & left and not self._waits_for[pair] & left])
            if not ready:
                return False
            left ^= ready
        return True

    def _find_friends(self) -> list[Ways]:
        """By way: those with no pair that both waits for and holds up one of its pairs."""
        pairs = [(pair, self._waits_for[pair], ways) for pair, ways in self.using.items()]
        foes = [0] * len(self._ways)
        for pair, waits, ways in pairs:
            clashes = 0
            for other, other_waits, other_ways in pairs:
                if waits & other and other_waits & pair:
                    clashes |= other_ways
            for way in places_in(ways if clashes else 0):
                foes[way] |= clashes
        return [~clashes for clashes in foes]


def _union(masks: list[Ways], chosen: Ways) -> Ways:
    union = 0
    for way in places_in(chosen):
        union |= masks[way]
    return union
