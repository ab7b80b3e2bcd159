"""A table as plain data for the front end. It holds only what a player can see."""

from collections.abc import Iterable
from itertools import chain
from typing import TypedDict

from ..engine import Card, Status, refusals
from .challenges import GRADE_NAMES
from .commentary import Turn, commentary_on, turn_in_team
from .dealing import wants_winnable
from .kept import Keeping, keeping_of
from .notices import Notice, Said
from .readout import Readout, pile_readout
from .rules_view import RulesView
from .settings import Host, Settings
from .state import HelpUsed, TableState

_OTHER_GAMES = ("new", "puzzle", "grades")
_NOT_OFFERED = {"all": (), "play": _OTHER_GAMES, "none": (*_OTHER_GAMES, "review")}


class Talon(TypedDict):
    """A count, and the top card in a game that shows it."""

    count: int
    top: str | None
    open: list[str]
    """All of it, next card first, in a puzzle."""
    waits: bool
    can_draw: bool
    pass_number: int


class TableView(TypedDict):
    """Cards are given by their ids."""

    host: Host
    settings: Settings
    help: HelpUsed
    keeping: Keeping | None
    rules: RulesView
    winnable_only: bool
    deal: str | None
    grade: str | None
    """Its name, if the deal was asked for by grade."""
    puzzle: str | None
    is_guided: bool
    team: Turn | None
    status: Status
    can_undo: bool
    can_redo: bool
    depth: int
    """Of the tallest stack at the deal."""
    stacks: list[list[str]]
    pile: list[str]
    waste: list[str]
    cleared: list[list[str]]
    talon: Talon
    names: dict[str, str]
    free: list[str]
    pile_takes: list[str]
    lit: list[str]
    """The cards that a hint points to, or that a wrong try at a puzzle strands."""
    readout: Readout
    notice: Said


def snapshot_of(state: TableState) -> TableView:
    game, position = state.game, state.game.position
    top, free = position.talon_top, position.free_cards().values()
    origin, (notice, lit) = state.origin, commentary_on(state)
    face_up = position.talon if origin.puzzle else ()
    in_play = chain(*position.stacks, position.pile, position.waste, [top] if top else face_up)
    return {
        "host": state.host,
        "settings": state.settings,
        "help": state.help,
        "keeping": keeping_of(state),
        "rules": state.rules_view,
        "winnable_only": wants_winnable(state.rules, state.settings),
        "deal": str(game.deal) if game.deal else None,
        "grade": origin.grade and GRADE_NAMES[origin.grade],
        "puzzle": origin.puzzle,
        "is_guided": origin.is_guided,
        "team": turn_in_team(state),
        "status": game.status,
        "can_undo": game.can_undo,
        "can_redo": game.can_redo,
        "depth": max(map(len, game.positions[0].stacks)),
        "stacks": [[card.id for card in stack] for stack in position.stacks],
        "pile": _ids(position.pile),
        "waste": _ids(position.waste),
        "cleared": [_ids(cards) for cards in position.cleared],
        "talon": {
            "count": len(position.talon),
            "top": top.id if top else None,
            "open": _ids(face_up),
            "waits": position.talon_waits,
            "can_draw": position.can_draw,
            "pass_number": position.redeals + 1,
        },
        "names": {card.id: card.name for card in in_play},
        "free": _ids(free),
        "pile_takes": _ids(card for card in free if refusals.by_pile(position, card) is None),
        "lit": _ids(lit),
        "readout": pile_readout(position, show_sum=state.settings.show_sum),
        "notice": _said(state, notice),
    }


def _said(state: TableState, notice: Notice) -> Said:
    withheld = _NOT_OFFERED[state.host.controls]
    return {
        "event": notice.event,
        "text": notice.text if state.settings.show_sum else notice.without_total or notice.text,
        "spoken": notice.spoken,
        "actions": [each for each in notice.actions if each["command"]["do"] not in withheld],
        "gap": notice.gap,
    }


def _ids(cards: Iterable[Card]) -> list[str]:
    return [card.id for card in cards]
