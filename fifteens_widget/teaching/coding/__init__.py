"""A pupil's own code: running it safely, checking it, and showing what it draws."""

from .exercises import EXERCISES, Feedback, check
from .own_drawing import Easel

__all__ = ["EXERCISES", "Easel", "Feedback", "check"]
