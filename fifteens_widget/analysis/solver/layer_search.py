"""The exact search for any game whose cards cover each other.

Taking cards early never blocks anything. So once taking a group has failed, no line from there
that takes the same group later can win, and the search bans it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations, product

from ...engine.tally import Tally
from .budget import Budget
from .catalogue import catalogue_of, numbers_in
from .layers import Group, Layers, places_in
from .pair_search import PairSearch
from .pairings import is_all_pairs
from .splitting import Splitter

_COST_OF_STARTING, _COST_OF_LOOKING = 30, 2


def search_for(layers: Layers, budget: Budget) -> "LayerSearch | PairSearch":
    """The quickest search that suits these cards."""
    return PairSearch(layers, budget) if is_all_pairs(layers) else LayerSearch(layers, budget)


class LayerSearch:
    """Finds winning lines from one position."""

    def __init__(self, layers: Layers, budget: Budget) -> None:
        self._layers, self._budget = layers, budget
        self._catalogue = catalogue_of(layers.position.rules, merge_courts=False)
        self._splits = Splitter(self._catalogue, budget.for_side_work())

    def line(self, *, taking: Group = 0, without: Group = 0) -> list[Group] | None:
        """The groups of a winning line that takes the one and never the other, if there is one."""
        layers = self._layers
        self._budget.spend(_COST_OF_STARTING)
        self._lost_from: dict[Group, int] = {}
        self._banned = {without}
        self._line: list[Group] = []
        left = layers.all ^ taking
        cards = self._catalogue.tally(layers.ranks[place] for place in places_in(left))
        if not layers.passes and layers.stock & layers.must_go:
            return None
        free = layers.free_after(layers.free, taking, left)
        if self._splits.allows(cards) and self._wins(left, cards, free, layers.start):
            return ([taking] if taking else []) + self._line[::-1]
        return None

    def _wins(self, left: Group, cards: Tally, free: Group, start: int) -> bool:
        layers, catalogue = self._layers, self._catalogue
        if not left & layers.must_go:
            return True
        if self._lost_from.get(left, start + 1) <= start:
            return False
        tried = []
        for time, number, group in self._choices(left, cards, free, start):
            rest, after = cards - catalogue.keys[number], left ^ group
            if self._wins(after, rest, layers.free_after(free, group, after), time):
                self._line.append(group)
                return True
            only_way = catalogue.sizes[number] == 1 or not rest & catalogue.family[number]
            if only_way and catalogue.bits[number] & catalogue.safe:
                break
            self._banned.add(group)
            tried.append(group)
        self._banned.difference_update(tried)
        self._lost_from[left] = start
        return False

    def _choices(
        self, left: Group, cards: Tally, free: Group, start: int
    ) -> Iterator[tuple[int, int, Group]]:
        catalogue = self._catalogue
        for time, stock in self._layers.draws(left, start):
            self._budget.spend(_COST_OF_LOOKING)
            by_rank, showing = defaultdict(list), 0
            for place in places_in(free | stock):
                rank = self._layers.ranks[place]
                by_rank[rank].append(1 << place)
                showing += catalogue.unit[rank]
            for number in numbers_in(catalogue.within(showing)):
                self._budget.spend()
                if not self._splits[cards - catalogue.keys[number] & catalogue.family[number]]:
                    continue
                counts = Counter(catalogue.ranks[number]).items()
                for picks in product(*(combinations(by_rank[rank], n) for rank, n in counts)):
                    self._budget.spend()
                    if (group := sum(map(sum, picks))) not in self._banned:
                        yield time, number, group
