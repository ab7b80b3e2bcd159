"""Choosing a set on a grid."""

from itertools import islice

from ...engine import Position, RankSet
from ..solver.budget import Budget
from ..solver.catalogue import catalogue_of
from ..solver.splitting import Splitter
from . import estimate
from .advice import Advice
from .choices import Option
from .playouts import best_by_playing_out

_BUDGET_FOR_SPLITTING = 12_000
_TOO_CLOSE_TO_CALL = 1e-5


def advise_on_grid(position: Position, options: dict[RankSet, Option]) -> Advice:
    catalogue = catalogue_of(position.rules)
    by_number = {catalogue.number[catalogue.tally(r)]: options[r] for r in sorted(options)}
    usual, *others = numbers = sorted(by_number, reverse=True)
    if catalogue.bits[usual] & catalogue.safe:
        return Advice(by_number[usual], "safe")
    cards = catalogue.tally_cards(position.remaining)
    splits = Splitter(catalogue, Budget(_BUDGET_FOR_SPLITTING))
    if not others or not splits.allows(cards):
        return Advice(by_number[usual])

    sound = (n for n in numbers if splits[cards - catalogue.keys[n] & catalogue.family[n]])
    shortlist = {number: by_number[number] for number in islice(sound, estimate.SHORTLIST)}
    usual = next(iter(shortlist), usual)
    if len(shortlist) <= 1:
        return Advice(by_number[usual], "strands" if shortlist else "habit")
    if not position.talon or position.rules.refill == "never":
        is_proved = not position.talon and splits.budget.left >= 0
        return Advice(by_number[usual], "certain" if is_proved else "habit")
    if estimate.has_practised(position):
        return _by_estimate(position, shortlist)
    best = best_by_playing_out(position, shortlist, splits)
    return Advice(by_number[best], "habit" if best == usual else "tested")


def _by_estimate(position: Position, shortlist: dict[int, Option]) -> Advice:
    catalogue = catalogue_of(position.rules)
    cards, talon = map(catalogue.tally_cards, (position.remaining, position.talon))
    risks = {n: estimate.risk(cards - talon - catalogue.keys[n], talon) for n in shortlist}
    # Of choices that are as good as each other, the one with fewest cards is easiest to follow.
    good_enough = min(risks.values()) + _TOO_CLOSE_TO_CALL
    return Advice(next(shortlist[n] for n in risks if risks[n] <= good_enough), "practised")
