"""Fifteens solitaire and its relatives, as a Jupyter widget."""

from typing import TYPE_CHECKING

from .analysis import simulate, solve
from .engine import Card, FifteensError, IllegalMoveError, Move, UnreadableMoveError
from .game import Game

if TYPE_CHECKING:
    from .widgets.table import Table

__all__ = [
    "Card",
    "FifteensError",
    "Game",
    "IllegalMoveError",
    "Move",
    "Table",
    "UnreadableMoveError",
    "simulate",
    "solve",
]


def __getattr__(name: str) -> object:
    # The widgets load only when asked for, so that everything else runs without Jupyter.
    if name == "Table":
        from .widgets.table import Table

        return Table
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
