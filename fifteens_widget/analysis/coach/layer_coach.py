"""Choosing where cards cover each other.

With every card in view, the coach follows the solver. Otherwise it shuffles the face-down cards
several times, and asks of each set on offer: does this shuffle win if we take these very cards,
and does it win if we never do?
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from ...engine import DRAW, TALON, WASTE, Position, RankSet, tally, ways_to_pick
from ..solver.budget import Budget, OutOfBudgetError
from ..solver.catalogue import catalogue_of
from ..solver.layer_search import search_for
from ..solver.layers import Group, Layers
from .advice import Advice
from .choices import Option

_BUDGET = 30_000
_BUDGET_A_SHUFFLE = 3_000
_MOST_SHUFFLES, _MOST_CANDIDATES = 24, 6
_CLEAR_LEAD = 3


def advise_on_layers(position: Position, options: dict[RankSet, Option]) -> Advice:
    catalogue = catalogue_of(position.rules, merge_courts=False)
    for ranks, option in options.items():
        if len(ranks) == 1 and catalogue.named([tally.of_ranks(ranks)]) & catalogue.safe:
            return Advice(option, "safe")
    layers = Layers(position)
    groups = dict(_groups_on_offer(layers, options))
    if len(position.talon) <= 1 or not position.rules.passes:
        return _with_all_in_view(layers, groups)
    return _by_shuffling(position, dict(islice(groups.items(), _MOST_CANDIDATES)))


def _groups_on_offer(
    layers: Layers, options: dict[RankSet, Option]
) -> Iterator[tuple[Group, Option]]:
    """Each choice of actual cards, those with most from the board first."""
    free = layers.position.free_cards()
    found = [
        Option(ranks, sources, on_pile=False)
        for ranks in options
        for sources in islice(ways_to_pick(free, ranks), _MOST_CANDIDATES)
    ]
    found.sort(key=lambda option: (TALON in option.sources) + (WASTE in option.sources))
    return ((layers.group_at(option.sources), option) for option in found)


def _with_all_in_view(layers: Layers, groups: dict[Group, Option]) -> Advice:
    with suppress(OutOfBudgetError):
        if line := search_for(layers, Budget(_BUDGET)).line():
            move = layers.moves_for(line[:1])[0]
            if move == DRAW:
                return Advice(DRAW, "certain")
            free = layers.position.free_cards()
            ranks = tuple(sorted(free[source].rank for source in move.sources))
            return Advice(Option(ranks, move.sources, on_pile=False), "certain")
    return Advice(next(iter(groups.values())))


def _by_shuffling(position: Position, groups: dict[Group, Option]) -> Advice:
    top, *hidden = position.talon
    dice, left = Random(tally.of_cards(hidden)), _BUDGET
    leads = dict.fromkeys(groups, 0)
    for _ in range(_MOST_SHUFFLES):
        hidden.sort(key=lambda _: dice.random())
        budget = Budget(_BUDGET_A_SHUFFLE)
        with suppress(OutOfBudgetError):
            shuffled = Layers(position._replace(talon=(top, *hidden)))
            for group, lead in _leads(shuffled, budget, groups).items():
                leads[group] += lead
        left -= budget.spent
        if left <= 0 or abs(max(leads.values())) >= _CLEAR_LEAD:
            break
    best = max(leads, key=leads.__getitem__)
    if leads[best] < 0:
        return Advice(DRAW, "tested")
    return Advice(groups[best], "tested" if leads[best] > 0 else "habit")


def _leads(layers: Layers, budget: Budget, groups: dict[Group, Option]) -> dict[Group, int]:
    """By group: 1 if this shuffle is won only by taking it, −1 if only by not taking it."""
    search = search_for(layers, budget)
    line = search.line()
    if line is None:
        return {}
    return {
        group: int(search.line(without=group) is None)
        if group in line
        else -(search.line(taking=group) is None)
        for group in groups
    }
