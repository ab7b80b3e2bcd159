"""The computer's three strengths in a game for two, and its hints. None sees the talon."""

from .duel_hints import DuelHint, duel_hint
from .opponents import STRENGTHS, Strength, check_strength, choose_card
from .outlook import DRAWN, LOST, WON, outlooks

__all__ = [
    "DRAWN",
    "LOST",
    "STRENGTHS",
    "WON",
    "DuelHint",
    "Strength",
    "check_strength",
    "choose_card",
    "duel_hint",
    "outlooks",
]
