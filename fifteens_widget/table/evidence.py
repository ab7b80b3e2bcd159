"""Telling a class's records what a pupil does at the table."""

from collections.abc import Hashable
from contextlib import suppress

from ..engine import Move, Position, refusals
from ..protocol import NotSavedError
from ..protocol.events import Happening
from .state import TableState


def note_moves(state: TableState, before: Position) -> None:
    """After the player's own moves: the sets that they made."""
    for cards in state.game.position.cleared[len(before.cleared) :]:
        _report(state, "set", frozenset(card.id for card in cards))


def note_pile(state: TableState, moves: list[Move]) -> None:
    """Before cards go on the pile, since a slip counts even if the rules or the guard stop it."""
    position, rules = state.game.position, state.game.rules
    pile = [*position.pile]
    if not rules.pile or (pile and refusals.pile_fault(rules, [card.rank for card in pile])):
        return
    for move in moves:
        pile.append(position.free_cards()[move.sources[0]])
        ranks = sorted(card.rank for card in pile)
        if tuple(ranks) in rules.pile_sets.values():
            pile = []
        elif fault := refusals.pile_fault(rules, ranks):
            if fault.reason in ("over", "mixed"):
                _report(state, fault.reason, frozenset(card.id for card in pile))
            return


def note_hint(state: TableState) -> None:
    """Every rung of the hint for one set is one hint."""
    _report(state, "hint", state.game.position.cleared)


def _report(state: TableState, what: Happening, cards: Hashable) -> None:
    # A program's sink, from `set_sink`, is promised only answers, steps and games.
    if state.visit.sink and (what, cards) not in state.noted:
        with suppress(NotSavedError):
            state.visit.report({"type": "play", "game": state.game.rules.id, "what": what})
            state.noted.add((what, cards))
