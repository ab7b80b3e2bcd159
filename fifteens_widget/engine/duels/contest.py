"""One race to 15, in numbers alone. Nothing in it is hidden."""

from itertools import combinations
from typing import NamedTuple

from ..patterns import RankSet
from .duel_rules import TOTAL


class Contest(NamedTuple):
    """As the player to move sees it. A shared pile is both `own` and `other`."""

    offered: RankSet
    own: RankSet
    other: RankSet
    shares_pile: bool

    def choices(self) -> list[int]:
        """The numbers that may be played. With none, a pile is lost and two hands are level."""
        room = TOTAL - sum(self.own) if self.shares_pile else TOTAL
        return [number for number in dict.fromkeys(self.offered) if number <= room]

    def finishes(self) -> dict[int, RankSet]:
        """Each number on offer that makes 15, and what it makes it with."""
        groups = [self.own] if self.shares_pile else combinations(self.own, 2)
        return {gap: group for group in groups if (gap := TOTAL - sum(group)) in self.offered}

    def after(self, number: int) -> "Contest":
        """As the other player then sees it."""
        at = self.offered.index(number)
        rest, held = self.offered[:at] + self.offered[at + 1 :], tuple(sorted((*self.own, number)))
        return Contest(rest, held if self.shares_pile else self.other, held, self.shares_pile)

    def passed(self) -> "Contest":
        """As if it were the other player's turn."""
        return self._replace(own=self.other, other=self.own)
