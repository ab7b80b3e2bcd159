"""What may leave, as a teacher thinks of it: "make 12" is one idea, though it is two patterns."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple

from .patterns import Pattern, Total
from .rules import LARGEST_DIRECT_SET, Rules

Where = Literal["usual", "pile", "direct"]
"""The usual is as in Fifteens: a pair leaves directly, and more cards are gathered on the pile."""

_PAIR = 2


class Way(NamedTuple):
    """A kind of set, and where it is made."""

    pattern: Pattern
    where: Where


def patterns_of(ways: Iterable[Way], *, has_pile: bool) -> tuple[list[Pattern], list[Pattern]]:
    """The direct patterns, and the pile's."""
    direct: list[Pattern] = []
    pile: list[Pattern] = []
    for pattern, where in ways:
        if where == "direct" or not has_pile or (where == "usual" and _is_small(pattern)):
            direct.append(_within_reach(pattern))
            continue
        pile.append(pattern)
        if where == "usual" and (pairs := _pairs_in(pattern)):
            direct.append(pairs)
    return direct, pile


def ways_of(rules: Rules) -> list[Way]:
    """The reverse of `patterns_of`, with sums first."""
    ways, direct = [], list(rules.direct)
    for pattern in rules.pile:
        pairs = _pairs_in(pattern)
        is_usual = not _is_small(pattern) and (pairs is None or pairs in direct)
        if is_usual and pairs:
            direct.remove(pairs)
        ways.append(Way(pattern, "usual" if is_usual else "pile"))
    ways += [Way(pattern, "usual" if _is_small(pattern) else "direct") for pattern in direct]
    return sorted(ways, key=lambda way: not isinstance(way.pattern, Total))


def _is_small(pattern: Pattern) -> bool:
    if isinstance(pattern, Total):
        return pattern.sizes[1] <= _PAIR and not pattern.with_court
    return all(len(ranks) <= _PAIR for ranks in pattern.sets(copies=8))


def _pairs_in(pattern: Pattern) -> Total | None:
    if not isinstance(pattern, Total) or pattern.with_court or pattern.sizes[0] > _PAIR:
        return None
    pairs = replace(pattern, size=_PAIR)
    return pairs if any(pairs.sets(copies=_PAIR)) else None


def _within_reach(pattern: Pattern) -> Pattern:
    """Off the pile, "any number of cards" means as many as can leave in one move."""
    if isinstance(pattern, Total) and pattern.size is None:
        most = LARGEST_DIRECT_SET - pattern.with_court
        if any(len(ranks) > LARGEST_DIRECT_SET for ranks in pattern.sets(copies=8)):
            return replace(pattern, size=(1, most))
    return pattern
