"""Friendly checks of the code that a pupil writes in "Code a player"."""

from .exercises import EXERCISES, Feedback, check

__all__ = ["EXERCISES", "Feedback", "check"]
