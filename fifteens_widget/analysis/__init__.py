"""The solver, the coach and the simulator, all over positions."""

from .challenges.grades import GRADES, Grade, grade_of, graded_deal, graded_deals
from .challenges.puzzles import Puzzle, puzzle, puzzles, stranded
from .coach.hindsight import MadeSet, Mistake, Review, last_winnable, review
from .coach.hints import Gap, Hint, hint
from .coach.risks import Risk, riskiest_choice
from .simulation.chance import exact_chance
from .simulation.measured import Chances, measured_chances
from .simulation.own_strategy import StrategyError, View
from .simulation.players import STRATEGIES
from .simulation.simulating import outcomes, simulate
from .simulation.win_rate import Outcome, Result, wilson_interval
from .solver.budget import DEFAULT_BUDGET, QUICK_BUDGET
from .solver.shape import is_luck_only
from .solver.solving import Solution, solve
from .solver.splitting import can_be_split
from .solver.winnable import next_winnable_deal

__all__ = [
    "DEFAULT_BUDGET",
    "GRADES",
    "QUICK_BUDGET",
    "STRATEGIES",
    "Chances",
    "Gap",
    "Grade",
    "Hint",
    "MadeSet",
    "Mistake",
    "Outcome",
    "Puzzle",
    "Result",
    "Review",
    "Risk",
    "Solution",
    "StrategyError",
    "View",
    "can_be_split",
    "exact_chance",
    "grade_of",
    "graded_deal",
    "graded_deals",
    "hint",
    "is_luck_only",
    "last_winnable",
    "measured_chances",
    "next_winnable_deal",
    "outcomes",
    "puzzle",
    "puzzles",
    "review",
    "riskiest_choice",
    "simulate",
    "solve",
    "stranded",
    "wilson_interval",
]
