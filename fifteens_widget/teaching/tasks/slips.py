"""Recognising why an answer is wrong, and choosing the picture that answers it."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine import Rules
from ...engine.words import a_rank, listed
from ...pictures.sums import Bars, Block, Checks, Picture, Sum

SLIPS = {
    "added-all": "Adds the numbers in sight",
    "equals-as-answer": "Reads = as “work it out”",
    "counted-start": "Counts the starting number",
    "dropped-addend": "Drops an addend",
    "split-twice": "Uses the split part twice",
    "mixed-high-low": "Mixes high and low cards",
    "spent-change": "Spends the small cards too soon",
}


class Diagnosis(NamedTuple):
    """What to say and show after a wrong answer. `slip` is a key of SLIPS, if one is recognised."""

    text: str
    pictures: Sequence[Picture] = ()
    slip: str | None = None


def of_total(parts: Sequence[int], given: float) -> Diagnosis:
    """For a wrong answer to a + b + … = □."""
    total = sum(parts)
    if len(parts) > 2 and total - given in parts:
        text = f"Did you miss the {total - given:g}? Add one card at a time."
        picture = Sum(*parts, views="cards", subtotals=True, show_total=False)
        return Diagnosis(text, [picture], "dropped-addend")
    if given == total - 1 and len(parts) > 1:
        return _counted_start(sum(parts[:-1]), Sum(*parts, views="line", ones=True))
    if len(parts) == 2 and max(parts) < 10 < total and given - 10 in parts:
        split = int(given) - 10
        return split_twice(total - split, split)
    size = "big" if given > total else "small"
    return Diagnosis(f"{given:g} is too {size}. Count the counters.", [Sum(*parts, views="frames")])


def of_missing(known: Sequence[int], whole: int, given: float) -> Diagnosis:
    """For a wrong answer to a + … + □ = whole."""
    have = sum(known)
    if given == whole + have or (given - whole in known):
        text = f"{whole} is the whole. The missing part must be smaller than {whole}."
        return Diagnosis(text, [Sum(*known, target=whole, views="bar")], "added-all")
    if len(known) > 1 and (missed := given + have - whole) in known:
        text = f"Did you miss the {missed:g}? First add {listed(map(str, known))}."
        return Diagnosis(text, [Sum(*known, views="cards", subtotals=True)], "dropped-addend")
    if given == whole - have + 1:
        hops = Sum(have, whole - have, target=whole, views="line", ones=True)
        return _counted_start(have, hops)
    side = "more" if have + given > whole else "less"
    text = f"{have} and {given:g} make {have + given:g}. That is {side} than {whole}."
    return Diagnosis(text, [Sum(*known, target=whole, views="frames")])


def of_balance(left: Sequence[int], known: int, given: float) -> Diagnosis:
    """For a wrong answer to a + b = □ + known."""
    if given in (sum(left), sum(left) + known):
        text = "The = sign means “is the same as”. Make both bars the same length."
        return Diagnosis(text, [both_sides(left, known)], "equals-as-answer")
    text = f"{given:g} and {known} make {given + known:g}. Is that the same as the other side?"
    return Diagnosis(text, [both_sides(left, known)])


def of_bridge(first: int, second: int, given: float) -> Diagnosis:
    """For a wrong answer to first + second = 10 + □."""
    if given == second:
        return split_twice(first, second)
    if given in (first + second, first + second + 10):
        return of_balance((first, second), 10, given)
    text = f"Not {given:g}. The first frame is full now. Count what is left in the other one."
    return Diagnosis(text, [Sum(first, second, views="frames")])


def both_sides(left: Sequence[int], known: int, *, solved: bool = False) -> Bars:
    top = tuple(Block(part, tone) for tone, part in enumerate(left))
    return Bars((top, (Block(sum(left) - known, 2, known=solved), Block(known, 3))))


def whole_and_one_part(whole: int, part: int) -> Bars:
    return Bars(((Block(whole),), (Block(part, 0), Block(whole - part, known=False))))


def split_twice(first: int, split: int) -> Diagnosis:
    moved = 10 - first
    text = f"{moved} of the {split} moved over to make 10. How many of the {split} are left?"
    return Diagnosis(text, [Sum(first, split, views="frames")], "split-twice")


def each_test(rules: Rules, ranks: Sequence[int]) -> Checks:
    """Each way that cards can leave, and the card that spoils it."""
    checks = []
    for pattern in rules.pile or rules.direct:
        stray = next((rank for rank in ranks if rank not in pattern.members), None)
        reason = f"{a_rank(stray).capitalize()} does not belong." if stray else "Not these cards."
        test = pattern.describe()
        checks.append((False, f"{test[0].upper()}{test[1:]}?", reason))
    return Checks(tuple(checks))


def _counted_start(start: int, hops: Picture) -> Diagnosis:
    text = f"So close! Start on {start}, but do not count it. The first hop lands on {start + 1}."
    return Diagnosis(text, [hops], "counted-start")
