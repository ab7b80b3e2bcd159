"""The commands that move cards. Each names its cards, so a stale one is simply refused."""

from functools import reduce

from ..engine import DRAW, Card, IllegalMoveError, Move, apply_move, refusals, why_pile_is_dead
from ..engine.words import the_card
from ..game.lookup import sources_of
from ..protocol import MalformedError
from ..text import capitalised, phrase
from .evidence import note_moves, note_pile
from .notices import Action, Notice
from .state import TableState

_THINK_AGAIN = Action(label=phrase("Think again"), command={"do": "think-again"})


def remove(state: TableState, *, cards: list[str], sure: bool = False) -> None:
    if not cards:
        raise MalformedError
    sources = _sources(state, cards)
    _check_beside_pile(state, sources)
    _play(state, [Move.remove(*sources)], {"do": "remove", "cards": cards}, sure)


def to_pile(
    state: TableState, *, card: str, waiting: list[str] | None = None, sure: bool = False
) -> None:
    """Cards that were `waiting` go first. All of them go, or none."""
    moves = [Move.to_pile(source) for source in _sources(state, [*(waiting or ()), card])]
    note_pile(state, moves)
    _play(state, moves, {"do": "pile", "card": card, "waiting": waiting}, sure)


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
    state.notice = Notice("move", phrase("Nothing has moved. Have another look."))


def _check_beside_pile(state: TableState, sources: list[int]) -> None:
    """Cards that are no set, but could share a pile, were meant for this one: say why not."""
    position, rules = state.game.position, state.game.rules
    ranks = [position.free_cards()[source].rank for source in sources]
    is_set = tuple(sorted(ranks)) in rules.direct_sets.values()
    if is_set or not position.pile or refusals.pile_fault(rules, ranks):
        return
    if fault := refusals.pile_fault(rules, [*(card.rank for card in position.pile), *ranks]):
        raise IllegalMoveError(fault.text, fault.without_total)


def _play(state: TableState, moves: list[Move], again: dict[str, object], is_sure: bool) -> None:
    """Make the moves or, if they would leave the pile stuck and the guard is on, ask first."""
    position = state.game.position
    after = reduce(apply_move, moves, position)
    is_guarded = state.settings.guard and not is_sure and not why_pile_is_dead(position)
    if is_guarded and (fault := why_pile_is_dead(after)):
        anyway = Action(label=phrase("Play it anyway"), command=again | {"sure": True})
        why = Notice("refused", fault.text, "", (_THINK_AGAIN, anyway), None, fault.without_total)
        state.notice = why.between(phrase("That would leave the pile stuck."))
        return
    for move in moves:
        state.game.play(move)
    note_moves(state, position)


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
            raise IllegalMoveError(
                capitalised(phrase("{card} has already moved.", card=the_card(card)))
            )
    return sources
