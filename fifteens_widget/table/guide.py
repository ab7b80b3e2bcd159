"""A first game of Fifteens: one board, with a pair, a pile and the high set pointed out."""

from typing import NamedTuple

from ..engine import Cards, Position, parse_cards
from ..game import Game
from ..text import phrase
from .origin import Origin

_DECK = "KS 7H 9C 5D  4C TD 8S JC  5C 6H QH 9D  6S 5S 5H 6D"


class Step(NamedTuple):
    """What to do, and the cards still to be tapped."""

    text: str
    cards: Cards = ()


_STEPS = (
    Step(phrase("Tap two cards that make 15."), parse_cards("7H 8S")),
    Step(phrase("More cards make 15 on the pile. Tap these three."), parse_cards("4C 5D 6H")),
    Step(phrase("10, J, Q and K leave together. Tap all four."), parse_cards("TD JC QH KS")),
)
_ALONE = Step(phrase("Now you! Clear the rest."))


def guided_game() -> tuple[Game, Origin]:
    return Game.from_cards("fifteens", _DECK), Origin(is_guided=True)


def step_at(position: Position) -> Step | None:
    """The first that can still be done. None while the player fills the pile in their own way."""
    left, pile = set(position.remaining), set(position.pile)
    for text, cards in _STEPS:
        if pile <= set(cards) <= left:
            return Step(text, tuple(card for card in cards if card not in pile))
    return None if pile else _ALONE
