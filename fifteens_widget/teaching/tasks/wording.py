"""Sums, captions and sentences that several kinds of task share."""

from collections.abc import Iterable, Sequence

from ...engine.cards import rank_label
from ...engine.words import sum_text
from ...text import Text, joined, listed, phrase, phrase_for

THE_PILE, THE_BOARD, YOUR_CARDS = phrase("The pile"), phrase("The board"), phrase("Your cards")
TAP_UNDO, TAP_CHECK = phrase("Tap Undo."), phrase("Tap Check.")


def numeral(rank: int) -> str:
    """As a numeral card shows it: 1, not A."""
    return "1" if rank == 1 else rank_label(rank)


def numerals(ranks: Iterable[int]) -> Text:
    return listed(map(numeral, ranks))


def written(ranks: Iterable[int]) -> str:
    return joined(map(numeral, ranks))


def figure(number: float) -> str:
    return f"{number:.12g}"


def added(parts: Iterable[object]) -> str:
    return " + ".join(map(str, parts))


def stated(fact: str) -> Text:
    # Translators: a sum or a set of cards as a sentence, as in "9 + 6 = 15."
    return phrase_for("sum", "{fact}.", fact=fact)


def in_turn(facts: Sequence[str]) -> Text:
    """As in "4 + 5 = 9, then 9 + 6 = 15."."""
    told = facts[0]
    for fact in facts[1:]:
        told = phrase_for("hops", "{first}, then {next}", first=told, next=fact)
    return stated(told)


def cheered(fact: str) -> Text:
    # Translators: {fact} is a sum such as "9 + 6 = 15", or a number.
    return phrase("Yes, {fact}.", fact=fact)


def taken_text(whole: int, part: int) -> str:
    return f"{whole} − {part} = {whole - part}"


def step_by_step(parts: Sequence[int]) -> Text:
    """Adding one part at a time. Equals signs are never chained."""
    steps = [sum_text([sum(parts[:n]), parts[n]]) for n in range(1, len(parts))]
    return in_turn(steps or [str(parts[0])])


def labelled(caption: str, ranks: Iterable[int]) -> Text:
    # Translators: as in "The pile: 2 7."
    return phrase("{caption}: {cards}.", caption=caption or phrase("Cards"), cards=written(ranks))


def is_too(given: float, answer: float) -> Text:
    if given > answer:
        return phrase("{number} is too big.", number=figure(given))
    return phrase("{number} is too small.", number=figure(given))


def figured(parts: Sequence[float]) -> str:
    """A sum that may hold whatever a pupil typed."""
    return f"{added(map(figure, parts))} = {figure(sum(parts))}"


def more_or_less(parts: Sequence[float], target: int) -> Text:
    if sum(parts) > target:
        return phrase("{sum}, which is more than {target}.", sum=figured(parts), target=target)
    return phrase("{sum}, which is less than {target}.", sum=figured(parts), target=target)


def use_the_star(rank: int) -> Text:
    return phrase("Use the {card} with the star.", card=numeral(rank))
