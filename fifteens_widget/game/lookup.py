"""Finding the cards that a player names."""

from collections.abc import Iterable

from ..engine import Card, IllegalMoveError, Position, refusals


def sources_of(position: Position, cards: Iterable[Card | str]) -> list[int]:
    """Where each card can be played from. With two decks, naming a card twice finds its twin."""
    free = position.free_cards()
    sources: list[int] = []
    for card in map(Card.parse, cards):
        places = [source for source in free if free[source] == card and source not in sources]
        if not places:
            raise IllegalMoveError(_why_not_free(position, card))
        sources.append(min(places, key=lambda source: free[source].id != card.id))
    return sources


def _why_not_free(position: Position, card: Card) -> str:
    if card in position.free_cards().values():
        return f"The {card.name} cannot be used twice."
    if card in position.pile:
        return f"The {card.name} is on the pile. Only undo takes it back."
    if card in position.waste or any(card in stack for stack in position.stacks):
        return refusals.of_covered(card)
    return f"The {card.name} is not on the board."
