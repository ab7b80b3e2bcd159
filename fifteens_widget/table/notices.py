"""What the table says about what has just happened, for the eye and for a screen reader."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..engine import Card, Move, Position, Rules, Total, pattern_for, why_stuck
from ..engine.cards import rank_label
from ..engine.words import listed, sum_text
from .messages import Json
from .readout import pile_readout

Event = Literal["deal", "move", "clear", "undo", "refused", "stuck", "won", "coach"]


class Action(NamedTuple):
    """A button under a notice, and the command it sends."""

    label: str
    command: Json


class Notice(NamedTuple):
    """One thing said. Only the notice of a win has the word "won" in its text."""

    event: Event
    text: str
    spoken: str = ""
    """What a sighted player sees for themselves."""
    actions: tuple[Action, ...] = ()


RESCUE = Action("Undo to before it went wrong", {"name": "rescue"})


def of_deal(position: Position) -> Notice:
    rules = position.rules
    aim = listed((pattern.describe() for pattern in rules.pile or rules.direct), "or")
    return of_ending(position) or Notice("deal", f"Tap {aim}.", f"{rules.title}.")


def of_move(before: Position, move: Move, after: Position, *, show_sum: bool) -> Notice:
    if ending := of_ending(after):
        return ending
    arrivals = _arrivals(before, after)
    if len(after.cleared) > len(before.cleared):
        return Notice("clear", f"{set_text(after.rules, after.cleared[-1])}. Cleared!", arrivals)
    if move.kind == "draw":
        again = f"Pass {after.redeals + 1} of {after.rules.passes}."
        return Notice("move", again if after.redeals > before.redeals else "", arrivals)
    readout = pile_readout(after, show_sum=show_sum)["spoken"]
    text = f"The {after.pile[-1].name} is on the pile."
    return Notice("move", text, f"{readout}. {arrivals}".strip())


def of_undo(after: Position, steps: int) -> Notice:
    taken = "Move taken back." if steps == 1 else f"{steps} moves taken back."
    return of_ending(after) or Notice("undo", taken)


def of_ending(position: Position) -> Notice | None:
    if position.is_won:
        return Notice("won", "You won! Well played.")
    if fault := why_stuck(position):
        if position.pile:
            return Notice("stuck", f"The pile is stuck. {fault.text}", actions=(RESCUE,))
        return Notice("stuck", fault.text)
    return None


def set_text(rules: Rules, cards: Sequence[Card]) -> str:
    """A set as its sum, in the order played, or as its ranks where it is not a sum."""
    ranks = [card.rank for card in cards]
    pattern = pattern_for((*rules.pile, *rules.direct), ranks)
    if not isinstance(pattern, Total) or len(ranks) == 1:
        return listed(map(rank_label, ranks))
    numbers = pattern.numbers(ranks)
    return sum_text(numbers) + "".join(f", with {rank_label(r)}" for r in ranks if r not in numbers)


def _arrivals(before: Position, after: Position) -> str:
    if after.rules.passes:
        tops = {"Talon": after.talon_top, "Waste": after.waste[-1] if after.waste else None}
        shown = " ".join(f"{where}: {c.name if c else 'empty'}." for where, c in tops.items())
    else:
        shown = ""
    known = {card.id for card in before.free_cards().values()}
    free = [card for source, card in after.free_cards().items() if source < len(after.stacks)]
    new = [card.name for card in free if card.id not in known]
    return f"{f'New: {listed(new)}. ' if new else ''}{shown}".strip()
