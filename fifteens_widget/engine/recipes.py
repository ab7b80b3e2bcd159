"""The usual way to turn "make 12" into what may leave."""

from dataclasses import replace

from .patterns import Pattern, Total
from .rules import LARGEST_DIRECT_SET

_PAIR = 2


def sets_making(total: Total, *, has_pile: bool) -> tuple[list[Pattern], list[Pattern]]:
    """The direct patterns and the pile's. As in Fifteens, pairs leave at once and more are piled.

    On a board with no pile, sets leave directly, and so have at most four cards.
    """
    fewest, most = total.sizes
    if not has_pile:
        return [
            total if total.size else replace(total, size=(1, LARGEST_DIRECT_SET - total.with_court))
        ], []
    if most <= _PAIR and not total.with_court:
        return [total], []
    pairs = replace(total, size=_PAIR)
    has_pairs = fewest <= _PAIR and not total.with_court and any(pairs.sets(copies=_PAIR))
    return [pairs] if has_pairs else [], [total]
