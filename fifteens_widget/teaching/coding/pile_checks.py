"""Checking a pupil's test of a pile against the game's own rules."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement, product

from ...engine import find_rules
from ...engine.errors import quoted
from ...text import joined, phrase, plural
from .calling import NotYetError, function_from, guarded
from .prints import Prints

Pile = tuple[int, ...]

_HIGH = (10, 11, 12, 13)
_RANKS = range(1, 14)
_COPIES = 4
# Tried first, because each shows one common mistake plainly.
_TELLING: tuple[Pile, ...] = (
    (4, 5, 6),
    (4, 5),
    (9, 8),
    (5, 10),
    (10, 5),
    _HIGH,
    (13, 10, 12, 11),
    (11, 11, 12, 12),
    (10, 11, 12),
    (10, 11, 12, 13, 13),
    (1, *_HIGH),
)


@cache
def _clearing() -> frozenset[Pile]:
    return frozenset(tuple(sorted(ranks)) for ranks in find_rules("fifteens").pile_sets.values())


def clears(pile: Sequence[int]) -> bool:
    return tuple(sorted(pile)) in _clearing()


def is_fifteen(pile: Sequence[int]) -> bool:
    return clears(pile) and max(pile) not in _HIGH


def is_high_set(pile: Sequence[int]) -> bool:
    return clears(pile) and max(pile) in _HIGH


@cache
def _piles() -> list[Pile]:
    """Every order of every pile of up to four cards and of every pile that clears, and more."""
    short = (pile for size in range(1, 5) for pile in product(_RANKS, repeat=size))
    clearing = (order for pile in sorted(_clearing()) for order in _orders(pile))
    turned = (
        way[at:] + way[:at]
        for pile in _near_misses()
        for way in (pile, pile[::-1])
        for at in (0, 1, 2)
    )
    return list(dict.fromkeys([*_TELLING, *short, *clearing, *turned]))


def _orders(pile: Pile) -> Iterator[Pile]:
    if not pile:
        yield ()
    for rank in dict.fromkeys(pile):
        at = pile.index(rank)
        yield from ((rank, *rest) for rest in _orders(pile[:at] + pile[at + 1 :]))


def _near_misses() -> Iterator[Pile]:
    """Longer piles that a quick test takes for a set: a card over or short, or a telling total."""
    for pile in sorted(_clearing()):
        yield pile[1:] or pile
        yield from ((*pile, rank) for rank in (1, 10) if pile.count(rank) < _COPIES)
    yield from ((*_HIGH, rank) for rank in _RANKS)
    for size in (5, 6):
        for pile in combinations_with_replacement(_RANKS, size):
            is_telling = sum(pile) in (15, 46) or (size == 5 and sum(pile) == 30)
            if is_telling and max(map(pile.count, pile)) <= _COPIES:
                yield pile


def judge_test(work: object, prints: Prints, truth: Callable[[Pile], bool]) -> str:
    function, pile = function_from(work, "pile"), _TELLING[0]
    cases = _cases(truth)

    def try_every_pile() -> None:
        nonlocal pile
        for pile, expected in cases:
            answer = function(list(pile))
            if type(answer).__name__ in ("bool", "bool_"):  # NumPy has its own.
                answer = bool(answer)
            if answer is not expected:
                raise NotYetError(_what_is_wrong(pile, answer, truth))

    guarded(try_every_pile, prints, lambda: phrase("I tried the pile {pile}.", pile=list(pile)))
    return plural(
        "Your function agrees with the game on the {count} pile that I tried.",
        "Your function agrees with the game on all {count} piles that I tried.",
        len(cases),
    )


@cache
def _cases(truth: Callable[[Pile], bool]) -> list[tuple[Pile, bool]]:
    return [(pile, truth(pile)) for pile in _piles()]


def _what_is_wrong(pile: Pile, answer: object, truth: Callable[[Pile], bool]) -> str:
    if answer is None:
        return phrase(
            "For {pile}, your function gave nothing back. It needs to “return” True or False.",
            pile=list(pile),
        )
    if callable(answer):
        return phrase(
            "For {pile}, your function gave another function. "
            "Put (pile) after that one’s name to call it.",
            pile=list(pile),
        )
    if not isinstance(answer, bool):
        return phrase(
            "For {pile}, your function gave {answer}. It should be True or False.",
            pile=list(pile),
            answer=quoted(repr(answer) if isinstance(answer, str) else answer),
        )
    verdict = phrase(
        "For {pile}, your function said {answer}. It should be {expected}.",
        pile=list(pile),
        answer=answer,
        expected=not answer,
    )
    return joined([verdict, _reason(pile, truth)])


def _reason(pile: Pile, truth: Callable[[Pile], bool]) -> str:
    highs = [rank for rank in pile if rank in _HIGH]
    if is_high_set(pile) and truth(pile):
        return phrase("That is the high set, in any order.")
    if is_high_set(pile):
        return phrase("That is the high set, not a fifteen.")
    if truth is is_high_set or (truth is clears and highs and sum(pile) > 15):
        return phrase("The high set is exactly one each of 10, 11, 12 and 13.")
    if highs and sum(pile) == 15:
        return phrase(
            "That does make 15, but the game’s rule is that only cards up to 9 may be added."
        )
    if highs:
        return phrase("A fifteen has no card above 9.")
    return phrase("Those cards make {total}.", total=sum(pile))


def judge_counterexample(work: object, _prints: Prints) -> str:
    """A pile on which "the total is 15 or 46" disagrees with the game."""
    if not isinstance(work, list | tuple) or not work:
        raise NotYetError(phrase("Give a pile as a list of numbers, such as [2, 3, 4]."))
    if not all(type(rank) is int and rank in _RANKS for rank in work):
        raise NotYetError(phrase("Each card is a whole number from 1 to 13."))
    if any(work.count(rank) > _COPIES for rank in set(work)):
        raise NotYetError(phrase("A deck has only four cards of each number."))
    found = {"pile": list(work), "total": sum(work)}
    if clears(work):
        raise NotYetError(
            phrase(
                "{pile} makes {total} and clears, so the quick test gets that one right.", **found
            )
        )
    if sum(work) not in (15, 46):
        raise NotYetError(
            phrase(
                "{pile} makes {total} and does not clear, so the quick test gets that one right.",
                **found,
            )
        )
    return phrase("{pile} makes {total} but does not clear. One pile proves a test wrong.", **found)
