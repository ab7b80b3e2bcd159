"""What a generator is asked for."""

from random import Random
from typing import NamedTuple, TypeVar

from .bonds import Bonds
from .marking import Fact

T = TypeVar("T")


class Brief(NamedTuple):
    """The game, a level from 1 to 3, a seeded source of choices, and perhaps a fact to ask."""

    bonds: Bonds
    level: int
    rng: Random
    fact: Fact | None = None

    def by_level(self, first: T, second: T, third: T) -> T:
        return (first, second, third)[self.level - 1]

    def parts(self, size: int) -> tuple[int, ...]:
        """The fact that was asked for, or else a sum from the game."""
        return self.fact or self.bonds.pick(self.rng, size)

    def pair(self) -> Fact:
        """Two numbers that make the target, even in a game where no two cards do."""
        *first, last = self.parts(2)
        joint, last = self.bonds.spelt([sum(first), last])
        return joint, last
