"""Saying what some cards are, and why they are not a set, in words that a six-year-old reads."""

from collections.abc import Sequence

from ...engine import OneOfEach, SameRank, Total
from ...engine.cards import is_court
from ...engine.patterns import pattern_for
from ...engine.words import a_rank, sum_text
from ...pictures.sums import Sum
from ...text import capitalised, count_word, joined, listed, phrase, plural
from . import slips
from .bonds import Bonds, without
from .slips import Diagnosis
from .wording import more_or_less, numeral, numerals


def as_set(bonds: Bonds, ranks: Sequence[int]) -> str:
    """A set as a sum, or as a list if it is not a sum."""
    return sum_text(ranks) if bonds.adds_up(ranks) else numerals(ranks)


def why_not(bonds: Bonds, ranks: Sequence[int]) -> Diagnosis:
    """Why these cards are not a set. A right sum is never called wrong."""
    high = [rank for rank in ranks if rank not in bonds.ranks]
    if bonds.adds_up(ranks):
        return _broken_rule(bonds, ranks)
    if not high:
        return _wrong_total(ranks, bonds.target)
    return _mixed(bonds, ranks, high[0]) if len(high) < len(ranks) else _not_a_match(bonds, ranks)


def too_many(most: int) -> Diagnosis:
    text = plural("Use just {count} card.", "Use just {count} cards.", most, count=count_word(most))
    return Diagnosis("too-many-cards", text)


def _wrong_total(ranks: Sequence[int], target: int) -> Diagnosis:
    text = more_or_less(ranks, target)
    slip = slips.of_total(ranks, target).slip
    view = "line" if slip == "counted-start" else "frames"
    picture = Sum(*ranks, target=target, views=view, ones=True)
    if slip == "dropped-addend":
        picture = Sum(*ranks, views="cards", subtotals=True)
    return Diagnosis("over" if sum(ranks) > target else "under", text, [picture], slip)


def _broken_rule(bonds: Bonds, ranks: Sequence[int]) -> Diagnosis:
    sizes, made = {len(each) for each in bonds.sums} or {1}, sum_text(ranks)
    if len(ranks) not in sizes:
        count = min((size for size in sizes if size > len(ranks)), default=max(sizes))
        text = plural(
            "{sum} is right, but use {count} card.",
            "{sum} is right, but use {count} cards.",
            count,
            count=count_word(count),
            sum=made,
        )
        return Diagnosis("too-few-cards" if len(ranks) < count else "too-many-cards", text)
    commonest = max(ranks, key=ranks.count)
    if ranks.count(commonest) > 1:
        text = phrase(
            "{sum} is right, but {number} is there too many times.",
            sum=made,
            number=numeral(commonest),
        )
        return Diagnosis("repeated-number", text)
    text = phrase("{sum} is right, but these cards do not go together here.", sum=made)
    return Diagnosis("not-a-set", text)


def _mixed(bonds: Bonds, ranks: Sequence[int], high: int) -> Diagnosis:
    # A 10 shows its number, so a child may well add it. A queen shows none.
    if sum(ranks) == bonds.target and not any(map(is_court, ranks)):
        start = phrase(
            "{numbers} do make {target}. But {card} is a high card.",
            numbers=listed(ranks),
            target=bonds.target,
            card=a_rank(high),
        )
    else:
        start = capitalised(phrase("{card} is a high card.", card=a_rank(high)))
    text = joined([start, phrase("High and low cards do not mix.")])
    return slips.recognised("mixed-high-low", text, slips.each_test(bonds.rules, ranks))


def _not_a_match(bonds: Bonds, ranks: Sequence[int]) -> Diagnosis:
    pattern = pattern_for((*bonds.rules.pile, *bonds.rules.direct), ranks)
    if isinstance(pattern, OneOfEach) and len(set(ranks)) < len(ranks):
        twice = numeral(max(ranks, key=ranks.count))
        return Diagnosis("high-twice", phrase("You need only one {card}.", card=twice))
    if isinstance(pattern, OneOfEach) and (lacking := without(pattern.ranks, ranks)):
        text = phrase("It still needs {cards}.", cards=listed(map(a_rank, lacking)))
        return Diagnosis("unfinished", text)
    if isinstance(pattern, SameRank) and len(set(ranks)) == 1:
        text = plural(
            "You need {count} card like this.",
            "You need {count} cards like this.",
            pattern.size,
            count=count_word(pattern.size),
        )
        return Diagnosis("unfinished", text)
    if isinstance(pattern, Total) and sum(ranks) != pattern.total:
        return _wrong_total(ranks, pattern.total)
    return Diagnosis("not-a-set", phrase("These cards do not go together."))
