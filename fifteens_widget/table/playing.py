"""The commands that move cards. Each names its cards, so a stale one is simply refused."""

from ..engine import DRAW, Card, IllegalMoveError, Move, apply_move, why_pile_is_dead
from ..game.lookup import sources_of
from .messages import Json, MessageError, field, texts
from .notices import Action, Notice
from .state import TableState


def remove(state: TableState, command: Json) -> None:
    _play(state, Move.remove(*_sources(state, texts(command, "cards"))), command)


def to_pile(state: TableState, command: Json) -> None:
    _play(state, Move.to_pile(*_sources(state, [field(command, "card", str)])), command)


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


def think_again(state: TableState, command: Json) -> None:
    state.notice = Notice("move", "Nothing has moved. Have another look.")


def _play(state: TableState, move: Move, command: Json) -> None:
    """Make the move or, if it would kill the pile and the guard is on, ask first."""
    position = state.game.position
    is_guarded = state.settings.guard and not command.get("sure") and not why_pile_is_dead(position)
    if is_guarded and (fault := why_pile_is_dead(apply_move(position, move))):
        again = {key: command[key] for key in ("name", "card", "cards") if key in command}
        no = Action("Think again", {"name": "think-again"})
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
            raise MessageError
        cards.append(by_id[card_id])
    sources = sources_of(position, cards)
    for card, source in zip(cards, sources, strict=True):
        # A twin from the other deck is not the card that was tapped.
        if position.free_cards()[source].id != card.id:
            raise IllegalMoveError(f"That {card.name} has already moved.")
    return sources
