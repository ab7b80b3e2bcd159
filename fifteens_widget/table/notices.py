"""What the table says about what has just happened, for the eye and for a screen reader."""

from typing import Literal, NamedTuple

from ..analysis.coach.set_words import set_text
from ..analysis.solver.obstacles import why_unwinnable
from ..engine import Move, Position, why_stuck
from ..engine.words import listed, sentence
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
    gap: Json | None = None
    """A sum with a part missing, drawn as a bar."""


RESCUE = Action("Undo to before it went wrong", {"do": "rescue"})
PLAY_AGAIN = Action("Play again", {"do": "new"})
REVIEW = Action("Review", {"do": "review"})


def of_deal(position: Position) -> Notice:
    rules = position.rules
    is_whole_deck = len(position.remaining) == len(rules.ranks) * rules.copies
    if is_whole_deck and not rules.is_built_in and (reason := why_unwinnable(rules)):
        return Notice("refused", f"No deal of this game can be finished. {reason}")
    # Fifteens' pairs need no mention, since the pile takes the same cards. Elevens' pairs do.
    piled = {rank for pattern in rules.pile for rank in pattern.members}
    direct = [pattern for pattern in rules.direct if not piled.issuperset(pattern.members)]
    aim = ", or ".join(pattern.describe() for pattern in (*direct, *rules.pile))
    return of_ending(position) or Notice("deal", f"Tap {aim}.", f"{rules.title}.")


def of_move(before: Position, move: Move, after: Position, *, show_sum: bool) -> Notice:
    if ending := of_ending(after):
        return ending
    arrivals = _arrivals(before, after)
    if len(after.cleared) > len(before.cleared):
        made = set_text(after.rules, [card.rank for card in after.cleared[-1]])
        return Notice("clear", f"{sentence(made)} Cleared!", arrivals)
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
        return Notice("won", "You won! Well played.", actions=(PLAY_AGAIN, REVIEW))
    if fault := why_stuck(position):
        if position.pile:
            return Notice("stuck", f"The pile is stuck. {fault.text}", actions=(RESCUE,))
        return Notice("stuck", fault.text, actions=(PLAY_AGAIN, REVIEW))
    return None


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
