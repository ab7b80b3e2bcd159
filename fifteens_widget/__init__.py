"""Fifteens solitaire and its relatives, as a Jupyter widget."""

from .engine import Card, FifteensError, IllegalMoveError, Move, UnreadableMoveError
from .game import Game

__all__ = ["Card", "FifteensError", "Game", "IllegalMoveError", "Move", "UnreadableMoveError"]
