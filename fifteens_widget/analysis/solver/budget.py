"""A limit on a search, counted in positions so that every machine gives the same answer."""

from ...engine import FifteensError
from ...engine.errors import quoted

QUICK_BUDGET = 60_000
"""Short enough to wait for behind a button."""
DEFAULT_BUDGET = 400_000
_SIDE_STEPS_A_POSITION = 3


class OutOfBudgetError(Exception):
    """Unwinds a search that has looked at all the positions it may."""


class Budget:
    """How many more positions may be looked at."""

    __slots__ = ("_side_work", "left", "size")

    def __init__(self, size: int) -> None:
        if not isinstance(size, int) or isinstance(size, bool) or size < 0:
            raise FifteensError(f"A budget is a whole number of positions, not {quoted(size)}.")
        self.size = self.left = size
        self._side_work: list[Budget] = []

    def for_side_work(self) -> "Budget":
        """A budget for cheaper steps, which can run out without ending this search."""
        self._side_work.append(Budget(max(self.left, 0)))
        return self._side_work[-1]

    @property
    def spent(self) -> int:
        side_steps = sum(budget.spent for budget in self._side_work)
        return min(self.size, self.size - self.left + side_steps // _SIDE_STEPS_A_POSITION)

    def spend(self, positions: int = 1) -> None:
        self.left -= positions
        if self.left < 0:
            raise OutOfBudgetError
