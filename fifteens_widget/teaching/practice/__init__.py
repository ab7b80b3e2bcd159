"""Rounds of tasks that step up as a pupil succeeds, and return to the facts they missed."""

from .practice_session import PracticeSession
from .progress import Progress
from .round import Round

__all__ = ["PracticeSession", "Progress", "Round"]
