"""Recognising why an answer is wrong, and choosing the picture that answers it."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine import Rules
from ...engine.words import a_rank
from ...pictures.sums import Bars, Block, Checks, Picture, Sum
from ...text import capitalised, phrase
from .wording import figure, figured, is_too, more_or_less

SLIPS = {
    "added-all": phrase("Adds the numbers in sight"),
    "equals-as-answer": phrase("Reads = as “work it out”"),
    "counted-start": phrase("Counts the starting number"),
    "dropped-addend": phrase("Drops an addend"),
    "split-twice": phrase("Uses the split part twice"),
    "mixed-high-low": phrase("Mixes high and low cards"),
    "spent-change": phrase("Spends the small cards too soon"),
    "counted-back-start": phrase("Counts the starting number going back"),
    "added-instead": phrase("Adds instead of taking away"),
    "smaller-from-larger": phrase("Takes the smaller digit from the larger"),
}


class Diagnosis(NamedTuple):
    """What to say and show after a wrong answer. `slip` is a key of SLIPS, if one is recognised."""

    id: str
    text: str
    pictures: Sequence[Picture] = ()
    slip: str | None = None


def recognised(slip: str, text: str, picture: Picture) -> Diagnosis:
    return Diagnosis(slip, text, [picture], slip)


def of_size(given: float, answer: float, *pictures: Picture) -> Diagnosis:
    """For a wrong number that shows no particular slip."""
    text = is_too(given, answer)
    return Diagnosis("too-big" if given > answer else "too-small", text, pictures)


def of_total(parts: Sequence[int], given: float) -> Diagnosis:
    """For a wrong answer to a + b + … = □."""
    total = sum(parts)
    if len(parts) > 2 and total - given in parts:
        text = phrase("Did you miss the {number}?", number=figure(total - given))
        picture = Sum(*parts, views="cards", subtotals=True, show_total=False)
        return recognised("dropped-addend", text, picture)
    if given == total - 1 and len(parts) > 1:
        return _counted_start(sum(parts[:-1]), Sum(*parts, views="line", ones=True))
    if len(parts) == 2 and max(parts) < 10 < total and given - 10 in parts:
        split = int(given) - 10
        return _split_twice(total - split, split)
    return of_size(given, total, Sum(*parts, views="frames"))


def of_near_double(parts: Sequence[int], given: float) -> Diagnosis:
    """For a wrong answer to a + (a + 1) = □."""
    small, big = sorted(parts)
    frames = Sum(*parts, views="frames", apart=True)
    if given == 2 * small:
        text = phrase("That is double {small}, but {big} is 1 more.", small=small, big=big)
        return Diagnosis("smaller-double", text, [frames])
    if given == 2 * big:
        text = phrase("That is double {big}, but {small} is 1 less.", small=small, big=big)
        return Diagnosis("bigger-double", text, [frames])
    advice = phrase("Double {small}, then add 1.", small=small)
    return of_size(given, small + big, frames)._replace(text=advice)


def of_missing(known: Sequence[int], whole: int, given: float) -> Diagnosis:
    """For a wrong answer to a + … + □ = whole."""
    have = sum(known)
    if given == whole + have or (given - whole in known):
        text = phrase("The part must be smaller than {whole}.", whole=whole)
        return recognised("added-all", text, Sum(*known, target=whole, views="bar"))
    if len(known) > 1 and (missed := given + have - whole) in known:
        text = phrase("Did you miss the {number}?", number=figure(missed))
        return recognised("dropped-addend", text, Sum(*known, views="cards", subtotals=True))
    if given == whole - have + 1:
        return _counted_start(have, Sum(have, whole - have, target=whole, views="line", ones=True))
    text = more_or_less([have, given], whole)
    reply = "too-big" if have + given > whole else "too-small"
    return Diagnosis(reply, text, [Sum(*known, target=whole, views="frames")])


def of_balance(left: Sequence[int], known: int, given: float) -> Diagnosis:
    """For a wrong answer to a + b = □ + known."""
    if given in (sum(left), sum(left) + known):
        text = phrase("The = sign means “is the same as”.")
        return recognised("equals-as-answer", text, both_sides(left, known))
    text = phrase("{sum}, so the two sides are not the same.", sum=figured([given, known]))
    return Diagnosis("unbalanced", text, [both_sides(left, known)])


def of_bridge(first: int, second: int, given: float) -> Diagnosis:
    """For a wrong answer to first + second = 10 + □."""
    if given == second:
        return _split_twice(first, second)
    if given in (first + second, first + second + 10):
        return of_balance((first, second), 10, given)
    text = phrase("Count what is left outside the full frame.")
    return Diagnosis("count-the-rest", text, [Sum(first, second, views="frames")])


def both_sides(left: Sequence[int], known: int, *, solved: bool = False) -> Bars:
    top = tuple(Block(part, tone) for tone, part in enumerate(left))
    return Bars((top, (Block(sum(left) - known, 2, known=solved), Block(known, 3))))


def each_test(rules: Rules, ranks: Sequence[int]) -> Checks:
    """Each way that cards can leave, and the card that spoils it."""
    checks = []
    for pattern in rules.pile or rules.direct:
        stray = next((rank for rank in ranks if rank not in pattern.members), None)
        reason = phrase("Not these cards.")
        if stray:
            # Translators: {card} is such as "a queen".
            reason = capitalised(phrase("{card} does not belong.", card=a_rank(stray)))
        # Translators: {set} is such as "one each of 10, J, Q and K".
        checks.append((False, capitalised(phrase("{set}?", set=pattern.describe())), reason))
    return Checks(tuple(checks))


def _split_twice(first: int, split: int) -> Diagnosis:
    text = phrase(
        "{moved} of the {number} moved over, so how many are left?",
        moved=10 - first,
        number=split,
    )
    return recognised("split-twice", text, Sum(first, split, views="frames"))


def _counted_start(start: int, hops: Picture) -> Diagnosis:
    text = phrase("The first hop from {start} lands on {next}.", start=start, next=start + 1)
    return recognised("counted-start", text, hops)
