"""A limit on a search, counted in positions so that every machine gives the same answer."""

from ..engine import FifteensError
from ..engine.errors import quoted

QUICK_BUDGET = 60_000
"""Short enough to wait for behind a button."""
DEFAULT_BUDGET = 400_000


class OutOfBudgetError(Exception):
    """Unwinds a search that has looked at all the positions it may."""


class Budget:
    """How many more positions may be looked at."""

    __slots__ = ("left", "size")

    def __init__(self, size: int) -> None:
        if not isinstance(size, int) or isinstance(size, bool) or size < 0:
            raise FifteensError(f"A budget is a whole number of positions, not {quoted(size)}.")
        self.size = self.left = size

    @property
    def spent(self) -> int:
        return self.size - max(self.left, 0)

    def spend(self, positions: int = 1) -> None:
        self.left -= positions
        if self.left < 0:
            raise OutOfBudgetError
