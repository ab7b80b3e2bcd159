"""The games for two: their rules, positions and moves. docs/games-for-two.md describes them."""

from .contest import Contest
from .duel_position import DuelPosition, Result, Turn
from .duel_rules import DUELS, PLAYERS, TOTAL, DuelRules, duel_named, find_duel

__all__ = [
    "DUELS",
    "PLAYERS",
    "TOTAL",
    "Contest",
    "DuelPosition",
    "DuelRules",
    "Result",
    "Turn",
    "duel_named",
    "find_duel",
]
