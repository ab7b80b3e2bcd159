"""Each strength lists the numbers that it likes, and chance picks among them."""

import random
from collections.abc import Callable
from typing import Literal

from ...engine import Card, FifteensError, IllegalMoveError
from ...engine.duels import Contest, DuelPosition
from ...engine.errors import quoted
from ...text import phrase
from .outlook import best_numbers

Strength = Literal["easy", "medium", "exact"]


def _careful_numbers(contest: Contest) -> list[int]:
    """Make 15 if it can, and else try not to leave one."""
    choices = contest.choices()
    safe = [number for number in choices if not contest.after(number).finishes()]
    return list(contest.finishes()) or safe or choices


STRENGTHS: dict[Strength, Callable[[Contest], list[int]]] = {
    "easy": Contest.choices,
    "medium": _careful_numbers,
    "exact": best_numbers,
}


def check_strength(strength: object) -> None:
    if strength not in tuple(STRENGTHS):
        raise FifteensError(f"A strength is easy, medium or exact, not {quoted(strength)}.")


def choose_card(position: DuelPosition, strength: Strength, luck: random.Random) -> Card:
    check_strength(strength)
    if position.is_over:
        raise IllegalMoveError(phrase("This game is over."))
    numbers = STRENGTHS[strength](position.contest)
    return luck.choice([card for card in position.playable() if card.rank in numbers])
