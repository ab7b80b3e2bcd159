"""Fifteens solitaire and its relatives, as a Jupyter widget."""

from importlib import import_module
from typing import TYPE_CHECKING

from .analysis import simulate, solve
from .engine import (
    Card,
    Columns,
    FifteensError,
    Grid,
    IllegalMoveError,
    Move,
    OneOfEach,
    Pyramid,
    Rules,
    SameRank,
    Total,
    UnreadableMoveError,
)
from .engine.formats import read_rules, write_rules
from .game import Game

if TYPE_CHECKING:
    from .game.duel import Duel
    from .widgets.duel_table import DuelTable
    from .widgets.table import Table

__all__ = [
    "Card",
    "Columns",
    "Duel",
    "DuelTable",
    "FifteensError",
    "Game",
    "Grid",
    "IllegalMoveError",
    "Move",
    "OneOfEach",
    "Pyramid",
    "Rules",
    "SameRank",
    "Table",
    "Total",
    "UnreadableMoveError",
    "read_rules",
    "simulate",
    "solve",
    "write_rules",
]

_LATE = {"Duel": ".game.duel", "DuelTable": ".widgets.duel_table", "Table": ".widgets.table"}


def __getattr__(name: str) -> object:
    # The widgets load only when asked for, so that everything else runs without Jupyter.
    if name in _LATE:
        return getattr(import_module(_LATE[name], __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
