"""Finding a deal that can be won."""

from ...engine import Position, Rules, find_rules, parse_deal, shuffled_deck
from ...engine.deals import LAST_DEAL
from .budget import QUICK_BUDGET, Budget
from .solving import solve
from .splitting import can_be_split

_COST_OF_DEALING = 100


def next_winnable_deal(
    rules: str | Rules, start: int, *, budget: int = 4 * QUICK_BUDGET
) -> int | None:
    """The first deal from `start` that is proved winnable; None if the budget runs out first."""
    rules, deal, left = find_rules(rules), parse_deal(start), Budget(budget).left
    if can_be_split(rules, tuple(rules.ranks) * rules.copies) is False:
        return None
    while left > 0:
        position = Position.dealt(rules, shuffled_deck(rules, deal))
        # A hard deal is passed over: another is sooner found than this one settled.
        solution = solve(position, budget=min(left, QUICK_BUDGET // 2))
        if solution.winnable:
            return deal
        left -= solution.searched + _COST_OF_DEALING
        deal = deal % LAST_DEAL + 1
    return None
