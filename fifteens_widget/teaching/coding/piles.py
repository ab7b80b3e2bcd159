"""Checking a pupil's test of a pile against the game's own rules."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations_with_replacement

from ...engine import find_rules
from ...engine.errors import quoted
from .calling import NotYetError, call, function_from

Pile = tuple[int, ...]

_HIGH = (10, 11, 12, 13)
_COPIES = 4
# Tried first, because each shows one common mistake plainly.
_TELLING: tuple[Pile, ...] = (
    (4, 5, 6),
    (4, 5),
    (9, 8),
    (5, 10),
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
    """Every pile of up to four cards, and every longer one that clears."""
    short = (p for size in range(1, 5) for p in combinations_with_replacement(range(1, 14), size))
    piles = {tuple(sorted(pile)): pile for pile in (*short, *sorted(_clearing()))}
    return list(dict.fromkeys([*_TELLING, *piles.values()]))


def judge_test(work: object, truth: Callable[[Pile], bool]) -> str:
    function = function_from(work)
    for pile in _piles():
        said = call(function, f"the pile {list(pile)}", list(pile))
        if said is None:
            raise NotYetError(
                f"For {list(pile)}, your function gave nothing back. "
                "It needs to “return” True or False."
            )
        if not isinstance(said, bool):
            raise NotYetError(
                f"For {list(pile)}, your function gave {quoted(said)}. It should be True or False."
            )
        if said != truth(pile):
            raise NotYetError(
                f"For {list(pile)}, your function said {said}. "
                f"It should be {not said}: {_reason(pile, truth)}"
            )
    return f"Your function agrees with the game on all {len(_piles()):,} piles that I tried."


def _reason(pile: Pile, truth: Callable[[Pile], bool]) -> str:
    highs = [rank for rank in pile if rank in _HIGH]
    if is_high_set(pile):
        return "that is the high set, " + ("in any order." if truth(pile) else "not a fifteen.")
    if truth is is_high_set or (truth is clears and len(highs) == len(pile)):
        return "the high set is exactly one each of 10, 11, 12 and 13."
    if highs and sum(pile) == 15:
        return "that does make 15, but the game’s rule is that only cards up to 9 may be added."
    if highs:
        return "a fifteen has no card above 9."
    return f"those cards make {sum(pile)}."


def judge_counterexample(work: object) -> str:
    """A pile on which "the total is 15 or 46" disagrees with the game."""
    if not isinstance(work, list | tuple) or not work:
        raise NotYetError("Give a pile as a list of numbers, such as [2, 3, 4].")
    if not all(type(rank) is int and 1 <= rank <= 13 for rank in work):
        raise NotYetError("Each card is a whole number from 1 to 13.")
    if any(work.count(rank) > _COPIES for rank in set(work)):
        raise NotYetError("A deck has only four cards of each number.")
    if (sum(work) in (15, 46)) == clears(work):
        verdict = "clears" if clears(work) else "does not clear"
        raise NotYetError(
            f"{list(work)} makes {sum(work)} and {verdict}, so the quick test gets that one right."
        )
    return f"{list(work)} makes {sum(work)} but does not clear. One pile proves a test wrong."
