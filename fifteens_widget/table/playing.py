"""The commands that move cards. Each names its cards, so a stale one is simply refused."""

from ..engine import DRAW, Card, IllegalMoveError, Move, apply_move, why_pile_is_dead
from ..game.lookup import sources_of
from ..protocol import MalformedError
from .messages import Json
from .notices import Action, Notice
from .state import TableState


def remove(state: TableState, *, cards: list[str], sure: bool = False) -> None:
    if not cards:
        raise MalformedError
    _play(state, Move.remove(*_sources(state, cards)), {"do": "remove", "cards": cards}, sure)


def to_pile(state: TableState, *, card: str, sure: bool = False) -> None:
    _play(state, Move.to_pile(*_sources(state, [card])), {"do": "pile", "card": card}, sure)


def draw(state: TableState) -> None:
    state.game.play(DRAW)


def undo(state: TableState) -> None:
    state.game.undo()


def redo(state: TableState) -> None:
    state.game.redo()


def restart(state: TableState) -> None:
    state.game.restart()


def rescue(state: TableState) -> None:
    """Undo to the last position whose pile could still clear."""
    newest_first = reversed(state.game.positions)
    state.game.undo(next(n for n, p in enumerate(newest_first) if not why_pile_is_dead(p)))


def think_again(state: TableState) -> None:
    state.notice = Notice("move", "Nothing has moved. Have another look.")


def _play(state: TableState, move: Move, again: Json, is_sure: bool) -> None:
    """Make the move or, if it would kill the pile and the guard is on, ask first."""
    position = state.game.position
    is_guarded = state.settings.guard and not is_sure and not why_pile_is_dead(position)
    if is_guarded and (fault := why_pile_is_dead(apply_move(position, move))):
        no = Action("Think again", {"do": "think-again"})
        yes = Action("Play it anyway", again | {"sure": True})
        state.notice = Notice("refused", f"That would spoil the pile. {fault.text}", "", (no, yes))
    else:
        state.game.play(move)


def _sources(state: TableState, ids: list[str]) -> list[int]:
    position = state.game.position
    cards: list[Card] = []
    by_id = {card.id: card for card in state.game.positions[0].remaining}
    for card_id in ids:
        if card_id not in by_id:
            raise MalformedError
        cards.append(by_id[card_id])
    sources = sources_of(position, cards)
    for card, source in zip(cards, sources, strict=True):
        # A twin from the other deck is not the card that was tapped.
        if position.free_cards()[source].id != card.id:
            raise IllegalMoveError(f"That {card.name} has already moved.")
    return sources
