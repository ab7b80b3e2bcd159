"""The session of a game for two, alone or as a part of a table."""

from .duel_session import DuelSession
from .match import Opponent

__all__ = ["DuelSession", "Opponent"]
