"""Saying what some cards are, and why they are not a set."""

from collections.abc import Iterable, Sequence

from ...engine.words import a_rank, listed, sum_text
from ...pictures.sums import Sum
from . import slips
from .bonds import Bonds, numeral, without
from .slips import Diagnosis


def written(ranks: Iterable[int]) -> str:
    return " ".join(map(numeral, ranks))


def said(bonds: Bonds, ranks: Sequence[int]) -> str:
    """A set as a sum, or as a list if it is not a sum."""
    return sum_text(ranks) if sum(ranks) == bonds.target else listed(map(numeral, ranks))


def why_not(bonds: Bonds, ranks: Sequence[int]) -> Diagnosis:
    """Why these cards are not a set. A right sum is never called wrong."""
    target, total = bonds.target, sum(ranks)
    are_low = [rank in bonds.ranks for rank in ranks]
    if any(are_low) and not all(are_low):
        right = f"{listed(map(str, ranks))} do make {target}. But " if total == target else ""
        stray = ranks[are_low.index(False)]
        text = f"{right}{a_rank(stray)} is a high card. High and low cards do not mix."
        picture = slips.each_test(bonds.rules, ranks)
        return Diagnosis(text[0].upper() + text[1:], [picture], "mixed-high-low")
    if all(are_low) and total != target:
        side = "more" if total > target else "less"
        text = f"{sum_text(ranks)}. That is {side} than {target}. Try again."
        slip = slips.of_total(ranks, target).slip
        if slip == "dropped-addend":
            return Diagnosis(text, [Sum(*ranks, views="cards", subtotals=True)], slip)
        view = "line" if slip == "counted-start" else "frames"
        return Diagnosis(text, [Sum(*ranks, target=target, views=view, ones=True)], slip)
    if set(ranks) <= set(bonds.high_set) and len(set(ranks)) == len(ranks):
        return Diagnosis(f"It still needs {listed(map(a_rank, without(bonds.high_set, ranks)))}.")
    return Diagnosis(bonds.refusal(ranks))
