"""The exact search for layered games of pairs, such as Pyramid and Fourteen Out.

Two cards that will be paired may as well go as soon as both are free. So each meeting of two
cards is one decision: they pair now, or never. Either answer narrows the ways left.
"""

from .budget import Budget
from .layers import Group, Layers
from .pairings import Pairings, Ways

_COST_OF_PAIRINGS, _COST_OF_A_PAIR = 250, 4


class PairSearch:
    """Finds winning lines from one position."""

    def __init__(self, layers: Layers, budget: Budget) -> None:
        budget.spend(_COST_OF_PAIRINGS)
        self._layers, self._budget = layers, budget
        self._pairings = Pairings(layers)

    def line(self, *, taking: Group = 0, without: Group = 0) -> list[Group] | None:
        """The groups of a winning line that takes the one and never the other, if there is one."""
        layers, pairings = self._layers, self._pairings
        if taking and taking not in pairings.rivals:
            return None
        ways = pairings.every & ~pairings.rivals.get(taking, 0) & ~pairings.using.get(without, 0)
        self._lost_from: dict[Group, int] = {}
        self._line: list[Group] = []
        won = self._wins(layers.all, layers.free, layers.start, pairings.narrowed(ways))
        return self._line[::-1] if won else None

    def _wins(self, left: Group, free: Group, start: int, ways: Ways | None) -> bool:
        if ways is None or self._lost_from.get(left, start + 1) <= start:
            return False
        if not left or self._decide(left, free, start, ways):
            return True
        self._lost_from[left] = start
        return False

    def _decide(self, left: Group, free: Group, start: int, ways: Ways) -> bool:
        layers, pairings = self._layers, self._pairings
        partners, unchecked = pairings.partners(ways), free
        for time, stock in layers.draws(left, start):
            self._budget.spend()
            showing, unchecked = free | stock, unchecked | stock
            while unchecked:
                card = unchecked & -unchecked
                if not (met := partners[card] & showing):
                    unchecked ^= card
                    continue
                self._budget.spend(_COST_OF_A_PAIR)
                group = card | met & -met
                rivals = ways & pairings.rivals.get(group, 0)
                paired = pairings.narrowed(ways ^ rivals) if rivals else ways
                after = left ^ group
                if self._wins(after, layers.free_after(free, group, after), time, paired):
                    self._line.append(group)
                    return True
                if (
                    not rivals
                    or (never := pairings.narrowed(ways & ~pairings.using[group])) is None
                ):
                    return False
                ways, partners = never, pairings.partners(never)
        return False
