"""Telling a class's records how a game on the playable page ended."""

from contextlib import suppress

from ..protocol import NotSavedError
from ..protocol.events import GameEvent, PileEvent
from .kept import game_id, is_over
from .state import TableState


def report_if_over(state: TableState, *, is_leaving: bool = False) -> None:
    """A deal is reported once as lost and once as won, at most, and the records keep the better.

    A stuck pile is lost only when the player leaves it, since undo mends it.
    """
    game, rules = state.game, state.game.rules
    _report_pile(state)
    has_ended = is_over(game) or (is_leaving and game.status == "stuck")
    if not has_ended or not game.moves or _is_left_out(state):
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
        state.reported[game_id(game)] = game.status


def note_reported(state: TableState) -> None:
    """A game that is brought back was reported where it ended."""
    deal = game_id(state.game)
    if _is_on_a_stuck_pile(state):
        state.noted.add("stuck")
    if is_over(state.game) and not _is_left_out(state) and state.reported.get(deal) != "won":
        state.reported[deal] = state.game.status


def _report_pile(state: TableState) -> None:
    """A closed page says nothing, so the records hear of a stuck pile while it can be undone."""
    game, is_stuck = state.game, _is_on_a_stuck_pile(state)
    if state.visit.sink and game.deal and is_stuck != ("stuck" in state.noted):
        event: PileEvent = {
            "type": "pile",
            "game": game.rules.id,
            "deal": str(game.deal),
            "title": str(game.rules.title),
            "is_stuck": is_stuck,
        }
        with suppress(NotSavedError):
            state.visit.report(event)
            state.noted ^= {"stuck"}


def _is_on_a_stuck_pile(state: TableState) -> bool:
    return state.game.status == "stuck" and not is_over(state.game) and not _is_left_out(state)


def _is_left_out(state: TableState) -> bool:
    return state.help.coach or bool(state.origin.head_start) or not state.origin.is_a_deal
