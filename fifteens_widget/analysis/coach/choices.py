"""What a player can choose between, a whole set at a time."""

from collections import defaultdict
from typing import NamedTuple

from ...engine import (
    DRAW,
    Move,
    Position,
    RankSet,
    pile_completions,
    tally,
)
from ..solver.catalogue import catalogue_of, numbers_in
from ..solver.shape import fills_behind_pile


class Option(NamedTuple):
    """A set that can leave now."""

    ranks: RankSet
    """The whole set, with any cards that are on the pile already."""
    sources: tuple[int, ...]
    on_pile: bool

    @property
    def moves(self) -> tuple[Move, ...]:
        if self.on_pile:
            return tuple(map(Move.to_pile, self.sources))
        return (Move.remove(*self.sources),)


def options_in(position: Position) -> dict[RankSet, Option]:
    """One option for each set of ranks on offer. A pile that can be finished comes before all."""
    catalogue = catalogue_of(position.rules, merge_courts=False)
    free, pile = position.free_cards(), tally.of_cards(position.pile)
    showing = tally.of_cards(free.values())
    sources: dict[int, list[int]] = defaultdict(list)
    for source, card in free.items():
        sources[card.rank].append(source)

    piled = catalogue.within(showing + pile) & catalogue.holding(pile) & catalogue.piled
    can_wait = not pile or (not piled and _pile_can_wait(position))
    direct = catalogue.within(showing) & catalogue.direct if can_wait else 0
    options = {}
    for number in numbers_in(piled | direct):
        on_pile, ranks = not direct & catalogue.bits[number], catalogue.ranks[number]
        wanted = tally.ranks_in(catalogue.keys[number] - pile) if pile and on_pile else ranks
        picks = [sources[rank][at - wanted.index(rank)] for at, rank in enumerate(wanted)]
        options[ranks] = Option(ranks, tuple(reversed(picks)), on_pile)
    return options


def way_to_new_cards(position: Position) -> Move | None:
    """With no set on offer: a draw, or a card for the pile that lets another be turned up."""
    rules = position.rules
    catalogue = catalogue_of(rules, merge_courts=False)
    if position.can_draw:
        reachable = (*position.free_cards().values(), *position.talon[1:], *position.waste[:-1])
        return DRAW if catalogue.within(tally.of_cards(reachable)) else None
    if not fills_behind_pile(rules) or not position.talon:
        return None
    pile = tally.of_cards(position.pile)
    possible = catalogue.within(tally.of_cards(position.remaining)) & catalogue.piled
    goals = {
        source: (possible & catalogue.holding(pile + tally.UNIT[card.rank])).bit_count()
        for source, card in position.free_cards().items()
    }
    best = max(goals, key=goals.__getitem__, default=None)
    return Move.to_pile(best) if best is not None and goals[best] else None


def _pile_can_wait(position: Position) -> bool:
    """Whether the cards that this pile lacks could still be turned up."""
    return fills_behind_pile(position.rules) and bool(
        pile_completions(position, (*position.free_cards().values(), *position.talon))
    )
