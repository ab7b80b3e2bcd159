"""The solver, the coach and the simulator, all over positions."""

from .budget import DEFAULT_BUDGET, QUICK_BUDGET
from .chance import exact_chance
from .hindsight import MadeSet, Mistake, Review, last_winnable, review
from .hints import Gap, Hint, hint
from .measured import Chances, measured_chances
from .own_strategy import StrategyError, View
from .players import STRATEGIES
from .results import Result, wilson_interval
from .shape import is_luck_only
from .simulation import Outcome, outcomes, simulate
from .solver import Solution, solve
from .splitting import can_be_split
from .winnable import next_winnable_deal

__all__ = [
    "DEFAULT_BUDGET",
    "QUICK_BUDGET",
    "STRATEGIES",
    "Chances",
    "Gap",
    "Hint",
    "MadeSet",
    "Mistake",
    "Outcome",
    "Result",
    "Review",
    "Solution",
    "StrategyError",
    "View",
    "can_be_split",
    "exact_chance",
    "hint",
    "is_luck_only",
    "last_winnable",
    "measured_chances",
    "next_winnable_deal",
    "outcomes",
    "review",
    "simulate",
    "solve",
    "wilson_interval",
]
