"""The commands that move cards. Each names its cards, so a stale one is simply refused."""

from ..engine import DRAW, Card, IllegalMoveError, Move, why_pile_is_dead
from ..game.lookup import sources_of
from .messages import Json, MessageError, field, texts
from .state import TableState


def remove(state: TableState, command: Json) -> None:
    state.game.play(Move.remove(*_sources(state, texts(command, "cards"))))


def to_pile(state: TableState, command: Json) -> None:
    state.game.play(Move.to_pile(*_sources(state, [field(command, "card", str)])))


def draw(state: TableState, command: Json) -> None:
    state.game.play(DRAW)


def undo(state: TableState, command: Json) -> None:
    state.game.undo()


def redo(state: TableState, command: Json) -> None:
    state.game.redo()


def restart(state: TableState, command: Json) -> None:
    state.game.restart()


def rescue(state: TableState, command: Json) -> None:
    """Undo to the last position whose pile could still clear."""
    newest_first = reversed(state.game.positions)
    state.game.undo(next(n for n, p in enumerate(newest_first) if not why_pile_is_dead(p)))


def _sources(state: TableState, ids: list[str]) -> list[int]:
    position = state.game.position
    cards: list[Card] = []
    by_id = {card.id: card for card in state.game.positions[0].remaining}
    for card_id in ids:
        if card_id not in by_id:
            raise MessageError
        cards.append(by_id[card_id])
    sources = sources_of(position, cards)
    for card, source in zip(cards, sources, strict=True):
        # A twin from the other deck is not the card that was tapped.
        if position.free_cards()[source].id != card.id:
            raise IllegalMoveError(f"That {card.name} has already moved.")
    return sources
