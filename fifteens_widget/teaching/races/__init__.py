"""Strategies racing over the same deals, on a chart that settles as they play."""

from .race_session import RaceSession
from .racing import Race, RaceStep

__all__ = ["Race", "RaceSession", "RaceStep"]
