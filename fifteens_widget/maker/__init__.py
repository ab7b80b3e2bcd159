"""Helping a teacher to make a game: examples, advice, win rates and the form's session."""

from .maker_session import MakerSession
from .nearest import Suggestion, nearest_winnable

__all__ = ["MakerSession", "Suggestion", "nearest_winnable"]
