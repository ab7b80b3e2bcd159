"""Telling a class's records how a game on the playable page ended."""

from contextlib import suppress

from ..protocol import NotSavedError
from ..protocol.events import GameEvent
from .kept import game_id
from .state import TableState


def report_if_over(state: TableState) -> None:
    """A deal is reported once as lost and once as won, at most, and the records keep the better.

    A stuck pile counts as lost, since the player may leave it so.
    """
    game, rules = state.game, state.game.rules
    is_anothers = state.help.coach or state.origin.head_start
    if game.status == "playing" or not game.moves or is_anothers:
        return
    if state.reported.get(game_id(game)) in ("won", game.status):
        return
    event: GameEvent = {
        "type": "game",
        "game": rules.id,
        "deal": str(game.deal) if game.deal else None,
        "won": game.status == "won",
    }
    if not rules.is_built_in:
        event["title"] = str(rules.title)
    with suppress(NotSavedError):
        state.visit.report(event)
        note_reported(state)


def note_reported(state: TableState) -> None:
    """Also for a game that is brought back, whose ending was reported where it happened."""
    deal, is_own = game_id(state.game), not (state.help.coach or state.origin.head_start)
    if is_own and state.game.status != "playing" and state.reported.get(deal) != "won":
        state.reported[deal] = state.game.status
