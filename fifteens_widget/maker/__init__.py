"""Helping a teacher to make a game: examples, advice, win rates and the form's conversation."""

from .designer import Designer
from .nearest import Suggestion, nearest_winnable

__all__ = ["Designer", "Suggestion", "nearest_winnable"]
