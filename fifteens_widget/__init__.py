"""Fifteens solitaire and its relatives, as a Jupyter widget."""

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
    from .widgets.table import Table

__all__ = [
    "Card",
    "Columns",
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


def __getattr__(name: str) -> object:
    # The widgets load only when asked for, so that everything else runs without Jupyter.
    if name == "Table":
        from .widgets.table import Table

        return Table
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
