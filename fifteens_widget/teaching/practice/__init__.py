"""Rounds of tasks that step up as a pupil succeeds, and return to the facts they missed."""

from .achievement import Progress
from .practice_session import PracticeSession

__all__ = ["PracticeSession", "Progress"]
