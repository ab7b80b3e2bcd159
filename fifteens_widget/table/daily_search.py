"""Finding a winnable deal of a teacher's own game, the same one in every release.

Nothing here may be tuned: any change to an order or a limit changes the daily deals. That is
why it asks the engine only what the rules allow, and leaves the solver alone.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import count

from ..engine import (
    DRAW,
    Grid,
    Move,
    Position,
    Rules,
    apply_move,
    direct_sets_on_offer,
    pile_completions,
    shuffled_deck,
    ways_to_pick,
)

_STEPS_A_CARD = 3
_EFFORT_A_DAY = 24_000
_EFFORT_OF_DEALING = 2
_SETS_PER_EFFORT = 50


def first_deal_won(rules: Rules, start: int) -> int | None:
    """The first deal from `start` that a short search wins; None if the effort runs out."""
    effort_a_step = 1 + (len(rules.direct_sets) + len(rules.pile_sets)) // _SETS_PER_EFFORT
    effort, deals = 0, count(start)
    while effort < _EFFORT_A_DAY:
        deal = next(deals)
        search = _Search(_STEPS_A_CARD * len(rules.ranks) * rules.copies)
        if search.wins(Position.dealt(rules, shuffled_deck(rules, deal))):
            return deal
        effort += _EFFORT_OF_DEALING + search.steps * effort_a_step
    return None


class _Search:
    def __init__(self, most_steps: int) -> None:
        self.steps = 0
        self._most_steps = most_steps
        self._seen: set[tuple[int, ...]] = set()

    def wins(self, position: Position) -> bool:
        if position.is_won:
            return True
        for moves in _choices(position):
            if self.steps == self._most_steps:
                break
            self.steps += 1
            after = reduce(apply_move, moves, position)
            key = (*sorted(card.rank for card in after.remaining), len(after.talon), after.redeals)
            if key not in self._seen:
                self._seen.add(key)
                if self.wins(after):
                    return True
        return False


def _choices(position: Position) -> Iterator[list[Move]]:
    """Whole sets, fewest cards first and then biggest; last of all, a draw."""
    sets = [(ranks, False) for ranks in direct_sets_on_offer(position)]
    sets += [(ranks, True) for ranks in pile_completions(position)]
    sets.sort(key=lambda s: (len(s[0]), sorted(-rank for rank in s[0]), s[1]))
    free = position.free_cards()
    for ranks, on_pile in sets:
        ways = sorted(sorted(way) for way in ways_to_pick(free, ranks))
        for sources in ways[:1] if isinstance(position.rules.layout, Grid) else ways:
            yield [*map(Move.to_pile, sources)] if on_pile else [Move.remove(*sources)]
    if position.can_draw:
        yield [DRAW]
