"""Whether a game is won, stuck or still going, and why it is stuck."""

from itertools import chain
from typing import Literal

from ..text import Text, listed, phrase
from . import tally
from .faults import Fault
from .moves import DRAW
from .moving import apply_move, direct_sets_on_offer, pile_completions
from .patterns import LARGEST_SET, OneOfEach, Total, pattern_for
from .position import Position
from .refusals import by_pile, pile_fault
from .words import a_rank

Status = Literal["playing", "won", "stuck"]


def status_of(position: Position) -> Status:
    if position.is_won:
        return "won"
    return "stuck" if why_stuck(position) else "playing"


def why_stuck(position: Position) -> Fault | None:
    """Why the pile can never clear or, with the pile empty, why nothing more can leave."""
    if position.pile:
        return why_pile_is_dead(position)
    if position.is_won or _something_can_leave(position):
        return None
    return Fault("no-sets", lambda: phrase("No more cards can leave."))


def why_pile_is_dead(position: Position) -> Fault | None:
    if not position.pile or pile_completions(position):
        return None
    if fault := pile_fault(position.rules, [card.rank for card in position.pile]):
        return fault
    if _new_cards_can_come(position):
        in_play = (*position.free_cards().values(), *position.talon)
        if pile_completions(position, in_play):
            return None
    return Fault(
        "missing",
        lambda: _what_is_missing(position),
        lambda: _what_is_missing(position, show_total=False),
    )


def _something_can_leave(position: Position) -> bool:
    rules, free = position.rules, tally.of_cards(position.free_cards().values())
    if any(tally.contains(free, key) for key in chain(rules.direct_sets, rules.pile_sets)):
        return True
    while position.can_draw:
        position = apply_move(position, DRAW)
        if direct_sets_on_offer(position):
            return True
    return _new_cards_can_come(position)


def _new_cards_can_come(position: Position) -> bool:
    """Where gaps fill behind the pile, play goes on while a move can turn up a hidden card."""
    if position.rules.refill != "at once" or not position.talon:
        return False
    return bool(direct_sets_on_offer(position)) or any(
        by_pile(position, card) is None
        and pile_fault(position.rules, [each.rank for each in (*position.pile, card)]) is None
        for card in position.free_cards().values()
    )


def _what_is_missing(position: Position, *, show_total: bool = True) -> Text:
    ranks = [card.rank for card in position.pile]
    pattern = pattern_for(position.rules.pile, ranks)
    assert pattern, "A pile that fits no pattern has another fault."
    showing = [card.rank for card in position.free_cards().values()]
    if isinstance(pattern, OneOfEach):
        absent = [rank for rank in pattern.ranks if rank not in ranks and rank not in showing]
        if absent:
            return phrase(
                "The pile needs {ranks}, and the board has none.", ranks=listed(map(a_rank, absent))
            )
    if isinstance(pattern, Total) and pattern.size is None and not pattern.with_court:
        gap, usable = pattern.total - sum(ranks), [r for r in showing if r in pattern.ranks]
        if not pattern.different and _can_make(gap, usable):
            return phrase(
                "A set has {most} cards at most, and this one would have more.", most=LARGEST_SET
            )
        if not show_total:
            return phrase("No cards on the board bring the pile to {total}.", total=pattern.total)
        if _can_make(gap, showing):
            return phrase(
                "The pile needs {gap} more, and no cards that can join it make {gap}.", gap=gap
            )
        return phrase("The pile needs {gap} more, and no cards on the board make {gap}.", gap=gap)
    return phrase(
        "No cards on the board can finish this pile. It takes {set}.", set=pattern.describe()
    )


def _can_make(total: int, ranks: list[int]) -> bool:
    sums = {0}
    for rank in ranks:
        sums |= {each + rank for each in sums}
    return total in sums
