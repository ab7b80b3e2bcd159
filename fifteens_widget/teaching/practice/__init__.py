"""Rounds of tasks that step up as a pupil succeeds, and return to the facts they missed."""

from .progress import Progress
from .round import Round
from .session import PracticeSession

__all__ = ["PracticeSession", "Progress", "Round"]
