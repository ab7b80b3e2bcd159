"""Finding the cards that a player names."""

from collections.abc import Iterable

from ..engine import Card, IllegalMoveError, Position, refusals
from ..engine.words import the_card
from ..text import Text, capitalised, phrase


def sources_of(position: Position, cards: Iterable[Card | str]) -> list[int]:
    """Where each card can be played from. With two decks, naming a card twice finds its twin."""
    free = position.free_cards()
    sources: list[int] = []
    for card in map(position.rules.own, map(Card.parse, cards)):
        places = [source for source in free if free[source] == card and source not in sources]
        if not places:
            raise IllegalMoveError(capitalised(_why_not_free(position, card)))
        sources.append(min(places, key=lambda source: free[source].id != card.id))
    return sources


def _why_not_free(position: Position, card: Card) -> Text:
    if card in position.free_cards().values():
        return phrase("{card} cannot be used twice.", card=the_card(card))
    if card in position.pile:
        return phrase("{card} is on the pile. Only undo takes it back.", card=the_card(card))
    if card in position.waste or any(card in stack for stack in position.stacks):
        return refusals.of_covered(card)
    return phrase("{card} is not on the board.", card=the_card(card))
