"""Whether some cards could all be made into sets, if every one of them were free."""

from collections.abc import Iterable
from math import gcd

from ...engine import CardError, Rules, tally
from ...engine.patterns import checked_ranks
from ...engine.tally import Tally
from .budget import QUICK_BUDGET, Budget, OutOfBudgetError
from .catalogue import Catalogue, catalogue_of


class Splitter(dict[Tally, bool]):
    """`splitter[cards]` is False if the cards cannot be split into sets, and remembers that.

    Once its budget has gone it answers True to anything new, so False is always a proof.
    """

    def __init__(self, catalogue: Catalogue, budget: Budget) -> None:
        self._catalogue = catalogue
        self.budget = budget

    def __missing__(self, cards: Tally) -> bool:
        try:
            return self._split(cards)
        except OutOfBudgetError:
            return True

    def allows(self, cards: Tally) -> bool:
        """The same question for a whole deck, asked one family of ranks at a time."""
        catalogue = self._catalogue
        families = sorted(set(catalogue.family[1:]))
        if cards & catalogue.must_go & ~sum(families):
            return False
        return all(self._adds_up(cards, family) and self[cards & family] for family in families)

    def _adds_up(self, cards: Tally, family: int) -> bool:
        """Sets that all total 15, or all have two cards, only use up multiples of that."""
        catalogue = self._catalogue
        if cards & family & ~catalogue.must_go:
            return True
        left = tally.ranks_in(cards & family)
        sets = [r for r, f in zip(catalogue.ranks, catalogue.family, strict=True) if f == family]
        return not (sum(left) % gcd(*map(sum, sets)) or len(left) % gcd(*map(len, sets)))

    def _split(self, cards: Tally) -> bool:
        catalogue = self._catalogue
        # Every card has to go in some set, so start with the one that has least choice.
        for rank, fits in catalogue.fussiest_first:
            if cards & rank:
                sets = catalogue.within(cards) & fits
                break
        else:
            return True
        found: bool | None = False
        while sets and not found:
            self.budget.spend()
            number = sets.bit_length()
            sets ^= catalogue.bits[number]
            rest = cards - catalogue.keys[number]
            found = self.get(rest)
            if found is None:
                found = self._split(rest)
        self[cards] = bool(found)
        return bool(found)


def can_be_split(rules: Rules, ranks: Iterable[int]) -> bool | None:
    """Whether cards of these ranks could all leave in some order; None if it is too hard to say."""
    catalogue = catalogue_of(rules)
    splitter = Splitter(catalogue, Budget(QUICK_BUDGET))
    if not splitter.allows(catalogue.tally(_checked(rules, ranks))):
        return False
    return True if splitter.budget.left >= 0 else None


def _checked(rules: Rules, ranks: Iterable[int]) -> list[int]:
    ranks = list(ranks)
    for rank in checked_ranks(ranks):
        if rank not in rules.possible_ranks:
            raise CardError(f"{rules.title} has no card of rank {rank}.")
        if ranks.count(rank) > rules.copies:
            raise CardError(f"{rules.title} has only {rules.copies} cards of each rank.")
    return ranks
