"""A table as plain data for the front end. frontend/table/types.d.ts gives the same shape."""

from collections.abc import Iterable
from dataclasses import asdict
from itertools import chain

from ..engine import Card, Columns, OneOfEach, Position, Rules, refusals, rules_in_brief
from ..engine.cards import rank_label
from .dealing import wants_winnable
from .kept import keeping_of
from .messages import Json
from .notices import Notice
from .readout import pile_readout
from .settings import Host, Settings
from .state import TableState

_NOT_OFFERED = {"all": (), "play": ("new",), "none": ("new", "review")}


def snapshot_of(state: TableState) -> Json:
    game = state.game
    return {
        "host": asdict(state.host),
        "settings": asdict(state.settings),
        "help": asdict(state.help),
        "keeping": keeping_of(state),
        "rules": _rules(game.rules, game.positions[0], state.settings),
        "deal": str(game.deal) if game.deal else None,
        "status": game.status,
        "can_undo": game.can_undo,
        "can_redo": game.can_redo,
        **_cards(game.position),
        "readout": pile_readout(game.position, show_sum=state.settings.show_sum),
        "lit": _ids(state.ladder.lit if state.ladder else ()),
        "notice": _notice(state.notice, state.host),
    }


def _notice(notice: Notice, host: Host) -> Json:
    withheld = _NOT_OFFERED[host.controls]
    actions = [action for action in notice.actions if action.command["do"] not in withheld]
    return notice._asdict() | {"actions": [action._asdict() for action in actions]}


def _ids(cards: Iterable[Card]) -> list[str]:
    return [card.id for card in cards]


def _rules(rules: Rules, dealt: Position, settings: Settings) -> Json:
    layout = rules.layout
    return {
        "id": rules.id,
        "title": rules.title,
        "brief": rules_in_brief(rules),
        "layout": asdict(layout)
        | {
            "kind": type(layout).__name__.lower(),
            "slots": layout.slots,
            "depth": max(map(len, dealt.stacks)),
        },
        "has_pile": bool(rules.pile),
        "has_talon": not isinstance(layout, Columns),
        "passes": rules.passes,
        "foundations": rules.foundations,
        "winnable_only": wants_winnable(rules, settings),
        "sets": list(rules.direct_sets.values()),
        "places": [
            [{"rank": rank, "label": rank_label(rank)} for rank in pattern.ranks]
            for pattern in rules.direct
            if isinstance(pattern, OneOfEach)
        ],
    }


def _cards(position: Position) -> Json:
    """Only what a player can see: the talon is a count."""
    top = position.talon_top
    free = position.free_cards().values()
    in_play = [*chain(*position.stacks), *position.pile, *position.waste, *([top] if top else [])]
    return {
        "stacks": [_ids(stack) for stack in position.stacks],
        "pile": _ids(position.pile),
        "waste": _ids(position.waste),
        "cleared": [_ids(cards) for cards in position.cleared],
        "talon": {
            "count": len(position.talon),
            "top": top.id if top else None,
            "waits": position.talon_waits,
            "can_draw": position.can_draw,
            "pass": position.redeals + 1,
        },
        "names": {card.id: card.name for card in in_play},
        "free": _ids(free),
        "pile_takes": _ids(card for card in free if refusals.by_pile(position, card) is None),
    }
