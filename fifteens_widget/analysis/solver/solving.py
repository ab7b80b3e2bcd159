"""Whether a position can be won by someone who sees every card, and how."""

from typing import NamedTuple, Protocol

from ...engine import FifteensError, Move, Position
from ...engine.errors import quoted
from .budget import DEFAULT_BUDGET, Budget, OutOfBudgetError
from .grid_search import search_grid
from .layer_search import search_for
from .layers import Layers
from .shape import is_layered


class HasPosition(Protocol):
    """A game, or anything else that is at some position."""

    @property
    def position(self) -> Position: ...


class Solution(NamedTuple):
    """What the solver found."""

    winnable: bool | None
    """None if the budget ran out first."""
    moves: tuple[Move, ...]
    """A line that wins; empty unless `winnable` is True."""
    searched: int
    """How much of the budget it took."""

    def __repr__(self) -> str:
        if self.winnable is None:
            return f"Not known: the search stopped after {self.searched:,} positions."
        if not self.winnable:
            return "Not winnable."
        if not self.moves:
            return "Already won."
        count = f"{len(self.moves)} move{'s' * (len(self.moves) > 1)}"
        return f"Winnable in {count}: {' '.join(map(str, self.moves))}"


def solve(game: HasPosition | Position, *, budget: int = DEFAULT_BUDGET) -> Solution:
    """Search from the current position, looking at hidden cards, for `budget` positions at most."""
    position, allowance = position_of(game), Budget(budget)
    try:
        moves = [] if position.is_won else _search(position, allowance)
    except OutOfBudgetError:
        return Solution(None, (), allowance.spent)
    return Solution(moves is not None, tuple(moves or ()), allowance.spent)


def position_of(game: HasPosition | Position) -> Position:
    position = getattr(game, "position", game)
    if not isinstance(position, Position):
        raise FifteensError(f'Give a game, such as Game("fifteens", deal=1), not {quoted(game)}.')
    return position


def _search(position: Position, budget: Budget) -> list[Move] | None:
    if not is_layered(position.rules):
        return search_grid(position, budget)
    layers = Layers(position)
    groups = search_for(layers, budget).line()
    return None if groups is None else layers.moves_for(groups)
