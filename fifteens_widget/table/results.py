"""Telling a class's records how a game on the playable page ended."""

from contextlib import suppress

from ..protocol import NotSavedError
from .state import TableState


def report_if_over(state: TableState) -> None:
    """A dead pile is not the end, since undo mends it, and the coach's games are nobody's."""
    game = state.game
    if game.status == "playing" or game.pile or not game.moves or state.help.coach:
        return
    if state.origin.head_start:  # The first moves came in a link, so they are someone else's.
        return
    deal = str(game.deal) if game.deal else None
    result = {"type": "game", "game": game.rules.id, "deal": deal, "won": game.status == "won"}
    with suppress(NotSavedError):
        state.visit.report(result)
