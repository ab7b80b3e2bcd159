"""A game's rules in a few lines, written from the rules themselves."""

from .cards import COURTS, rank_name
from .layouts import Columns, Pyramid
from .patterns import Total
from .rules import Rules
from .words import count_word, listed


def rules_in_brief(rules: Rules) -> list[str]:
    lines = [f"Take away {pattern.describe()}." for pattern in rules.direct]
    lines += [f"On the pile, gather {pattern.describe()}." for pattern in rules.pile]
    counted = {
        rank
        for pattern in (*rules.direct, *rules.pile)
        if isinstance(pattern, Total)
        for rank in pattern.ranks
    }
    if worths := [f"{rank_name(rank)} is {rank}" for rank in (1, *COURTS) if rank in counted]:
        lines.append(f"{listed(worths).capitalize()}. Suits never matter.")
    lines += _board_lines(rules)
    if rules.stays:
        left = listed(f"{rank_name(rank)}s" for rank in rules.stays)
        return [*lines, f"You win when only the {left} are left."]
    return [*lines, "You win when every card has gone."]


def _board_lines(rules: Rules) -> list[str]:
    lines = []
    if rules.pile and rules.pile_refuses != "misfits":
        lines.append("The pile will take a card that spoils it. Only Undo takes a card back.")
    if rules.refill == "waits" and rules.pile:
        lines.append("New cards wait until the pile has cleared.")
    elif rules.refill != "never":
        lines.append("New cards fill the gaps at once.")
    if isinstance(rules.layout, Columns):
        lines.append("Only the top card of each column is free.")
    if isinstance(rules.layout, Pyramid):
        lines.append("A card is free when both cards below it have gone.")
    if rules.passes:
        times = "once" if rules.passes == 1 else f"{count_word(rules.passes)} times"
        lines.append(
            "The top cards of the talon and the waste are free too. "
            f"Draw to turn the next card; you can go through the talon {times}."
        )
    return lines
