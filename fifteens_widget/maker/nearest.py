"""Small changes that turn rules which can never be won into rules which can."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any, NamedTuple

from ..analysis import QUICK_BUDGET, next_winnable_deal
from ..analysis.solver.obstacles import ranks_in_no_set, why_unwinnable
from ..engine import Columns, Grid, OneOfEach, Rules, RulesError, Total
from ..engine.errors import TooManySetsError
from ..engine.layouts import LONGEST_SIDE
from ..engine.patterns import LARGEST_TOTAL
from ..engine.ways import Way, patterns_of, ways_of
from ..engine.words import rank_plural, rank_span
from ..text import Text, capitalised, listed, phrase

MOST_SUGGESTIONS = 3

# Work is counted, not timed, so that every machine gives the same advice. A unit is one set listed.
_ALLOWANCE = 60_000
_COST_OF_TRYING, _COST_OF_TOO_MANY_SETS, _COST_OF_SOLVING = 20, 500, 4000


class Suggestion(NamedTuple):
    """Rules, under their plain title, with a deal that the solver has won."""

    change: str
    rules: Rules
    deal: int


@dataclass(frozen=True)
class _Change:
    kind: str
    words: str
    distance: float
    fields: dict[str, Any]
    """New values for fields of the rules, and for "total"."""

    def repeats(self, other: "_Change") -> bool:
        return self.kind == other.kind or other.fields.items() <= self.fields.items()

    def __add__(self, other: "_Change") -> "_Change":
        # Translators: two changes to a game, as in "make 21 instead of 20, and use two decks".
        words = phrase("{change}, and {other}", change=self.words, other=other.words)
        distance = self.distance + other.distance + 1
        return _Change(self.kind + other.kind, words, distance, self.fields | other.fields)


def nearest_winnable(rules: Rules) -> list[Suggestion]:
    """The smallest change of each kind that works, nearest first."""
    found: list[tuple[_Change, Suggestion]] = []
    ways, left = ways_of(rules), _ALLOWANCE
    for change in _changes(rules, ways):
        if len(found) == MOST_SUGGESTIONS or left <= 0:
            break
        if any(change.repeats(earlier) for earlier, _ in found):
            continue
        left -= _COST_OF_TRYING
        try:
            changed = _changed(rules, ways, change)
        except RulesError as error:
            left -= _COST_OF_TOO_MANY_SETS * isinstance(error, TooManySetsError)
            continue
        left -= len(changed.direct_sets) + len(changed.pile_sets)
        if why_unwinnable(changed):
            continue
        left -= _COST_OF_SOLVING
        if deal := next_winnable_deal(changed, 1, budget=QUICK_BUDGET // 3):
            found.append((change, Suggestion(capitalised(change.words), changed, deal)))
    return [suggestion for _, suggestion in found]


def _changes(rules: Rules, ways: list[Way]) -> list[_Change]:
    totals, decks = list(_other_totals(ways)), list(_other_decks(rules))
    others = list(_other_settings(rules))
    near_totals = [change for change in totals if change.distance < 4]
    near_decks = [change for change in decks if change.distance < 3]
    both = [a + b for a in near_totals for b in near_decks]
    both += [a + b for a in (*near_totals, *near_decks) for b in others if not _clash(a, b)]
    return sorted([*totals, *decks, *others, *both], key=lambda change: change.distance)


def _clash(first: _Change, second: _Change) -> bool:
    return "ranks" in first.fields and "stays" in second.fields


def _other_totals(ways: list[Way]) -> Iterator[_Change]:
    if isinstance(first := ways[0].pattern, Total):
        for total in range(2, LARGEST_TOTAL + 1):
            if gap := abs(total - first.total):
                words = phrase("make {total} instead of {old}", total=total, old=first.total)
                yield _Change("total", words, 0.4 + gap / 2, {"total": total})


def _other_decks(rules: Rules) -> Iterator[_Change]:
    deck, every = set(rules.ranks), rules.possible_ranks
    runs = (set(every[low - 1 : high]) for low, high in combinations(every, 2))
    near = (deck ^ set(flip) for count in (1, 2) for flip in combinations(every, count))
    for ranks in sorted(
        {tuple(sorted(each)) for each in (*runs, *near, deck - set(ranks_in_no_set(rules)))}
    ):
        differences = deck.symmetric_difference(ranks)
        if not ranks or not differences:
            continue
        is_run = len(ranks) > 4 and ranks[-1] - ranks[0] + 1 == len(ranks)
        if is_run:  # A class would sooner lose a few cards from one end than one from the middle.
            words = phrase("use cards {ranks}", ranks=rank_span(ranks))
            distance = 0.5 + len(differences) / 2
        else:
            words = _swapping(deck - set(ranks), set(ranks) - deck)
            distance = 0.6 + len(differences)
        yield _Change("run" if is_run else "deck", words, distance, {"ranks": ranks})


def _swapping(dropped: set[int], added: set[int]) -> Text:
    if not added:
        return phrase("leave out {cards}", cards=_plural(dropped))
    if not dropped:
        return phrase("add {cards}", cards=_plural(added))
    return phrase(
        "leave out {cards} and add {others}", cards=_plural(dropped), others=_plural(added)
    )


def _other_settings(rules: Rules) -> Iterator[_Change]:
    layout = rules.layout
    if strays := ranks_in_no_set(rules):
        stays = (*rules.stays, *strays)
        yield _Change(
            "stays", phrase("let {cards} stay in a win", cards=_plural(strays)), 2, {"stays": stays}
        )
    if rules.decks == 1:
        yield _Change("decks", phrase("use two decks"), 3, {"decks": 2})
    if rules.refill == "never" and not rules.passes and not isinstance(layout, Columns):
        if isinstance(layout, Grid):
            yield _Change("talon", phrase("fill the gaps from the talon"), 1, {"refill": "waits"})
        else:
            yield _Change("talon", phrase("turn the talon, with three passes"), 1, {"passes": 3})
    for side in range(3, LONGEST_SIDE + 1):
        if isinstance(layout, Grid) and layout.slots < side * side <= max(16, 2 * layout.slots):
            words = phrase("use a {side} × {side} board", side=side)
            yield _Change("board", words, side / 2, {"layout": Grid(side, side)})


def _changed(rules: Rules, ways: list[Way], change: _Change) -> Rules:
    fields: dict[str, Any] = {"title": "", "practises": "", **change.fields}
    deck = fields.get("ranks", rules.ranks)
    ways = [_for_deck(way, rules.ranks, deck) for way in ways]
    first, where = ways[0]
    if (total := fields.pop("total", None)) and isinstance(first, Total):
        ways[0] = Way(replace(first, total=total), where)
    has_pile = isinstance(rules.layout, Grid) and not rules.passes
    direct, pile = patterns_of(ways, has_pile=has_pile)
    return replace(rules, direct=direct, pile=pile, **fields)


def _for_deck(way: Way, old: Sequence[int], new: Sequence[int]) -> Way:
    """A pattern that took any card in the old deck takes any card in the new one."""
    if isinstance(way.pattern, OneOfEach):
        return way
    if way.pattern.ranks == old:
        return Way(replace(way.pattern, ranks=new), way.where)
    return Way(way.pattern.within(tuple(new)), way.where)


def _plural(ranks: Iterable[int]) -> Text:
    if len(ranks := sorted(ranks)) > 4:
        return phrase("cards {ranks}", ranks=rank_span(ranks, "and"))
    # Translators: {ranks} is "jacks" or "7s and 8s".
    return phrase("the {ranks}", ranks=listed(map(rank_plural, ranks)))
