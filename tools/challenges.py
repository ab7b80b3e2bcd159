"""Search for the graded deals and the puzzles: `python -m tools.challenges [deals] [puzzles]`.

Progress is kept under a puzzle's number and day, so a released list of puzzles must not change.
"""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import accumulate, count, islice
from math import inf
from random import Random
from typing import NamedTuple

from fifteens_widget.analysis.challenges.grades import DEALS_FILE, GRADES, Grade, has_grade
from fifteens_widget.analysis.challenges.puzzles import BOARDS, PUZZLES_FILE, WEEK, Puzzle
from fifteens_widget.analysis.solver.catalogue import catalogue_of, numbers_in
from fifteens_widget.engine import RankSet, tally

DEALS_A_GRADE = 300
FIRST_DEAL = 100_000
PUZZLES_A_GRADE = 40
WEEKS = 53

_CHANGES = 400
_CATALOGUE = catalogue_of(Puzzle("", "gentle", ()).rules)
_PARTS = [ranks for ranks in _CATALOGUE.ranks[1:] if len(ranks) <= 4]


class Recipe(NamedTuple):
    """What a puzzle of one grade has."""

    talon: range
    choices: range
    """How many different first sets are on offer."""
    shorter: int
    """How many of them, at least, have fewer cards than the answer."""


RECIPES: dict[Grade, Recipe] = {
    "gentle": Recipe(talon=range(2, 5), choices=range(2, 5), shorter=0),
    "tricky": Recipe(talon=range(4, 8), choices=range(3, 7), shorter=1),
    "fiendish": Recipe(talon=range(3, 8), choices=range(6, 20), shorter=1),
}


def find_deals() -> None:
    data = {grade: " ".join(map(str, islice(_deals(grade), DEALS_A_GRADE))) for grade in GRADES}
    DEALS_FILE.write_text(json.dumps(data, indent=1) + "\n", encoding="utf-8")


def find_puzzles() -> None:
    found = {grade: _puzzles(grade) for grade in GRADES}
    data = {g: [ranks for _, ranks in sorted(islice(found[g], PUZZLES_A_GRADE))] for g in GRADES}
    weeks = [" ".join(next(found[grade])[1] for grade in WEEK) for _ in range(WEEKS)]
    PUZZLES_FILE.write_text(json.dumps({**data, "weeks": weeks}, indent=1) + "\n", encoding="utf-8")


def _deals(grade: Grade) -> Iterator[int]:
    return (deal for deal in count(FIRST_DEAL) if has_grade(deal, grade))


def _puzzles(grade: Grade) -> Iterator[tuple[tuple[int, int], str]]:
    """Each with its difficulty: the sets on offer, then the cards. No two have the same cards."""
    throw, recipe, slots = Random(grade).random, RECIPES[grade], BOARDS[grade].slots
    decks: set[RankSet] = set()
    while True:
        ranks = _shuffled_sets(throw, slots + recipe.talon[0])
        if len(ranks) - slots not in recipe.talon or not _is_in_deck(ranks):
            continue
        found = _climb(ranks, slots, recipe, throw)
        if found and (deck := tuple(sorted(found))) not in decks:
            decks.add(deck)
            yield (len(_offers(found[:slots])), len(found)), "".join(map(str, found))


def _climb(
    ranks: list[int], slots: int, recipe: Recipe, throw: Callable[[], float]
) -> list[int] | None:
    """Keep each small change that leaves the recipe no further off."""
    distance = _distance(ranks, slots, recipe)
    for _ in range(_CHANGES):
        if distance == 0:
            return ranks
        changed = _changed(ranks, throw)
        if _is_in_deck(changed) and (nearer := _distance(changed, slots, recipe)) <= distance:
            ranks, distance = changed, nearer
    return None


def _changed(ranks: list[int], throw: Callable[[], float]) -> list[int]:
    """One card gains what another loses. Half the time, that swaps them."""
    one, other = (int(len(ranks) * throw()) for _ in range(2))
    gain = ranks[other] - ranks[one] if throw() < 0.5 else 1 + int(3 * throw())
    changed = list(ranks)
    changed[one] += gain
    changed[other] -= gain
    return changed


def _is_in_deck(ranks: list[int]) -> bool:
    return all(1 <= rank <= 9 and copies <= 4 for rank, copies in Counter(ranks).items())


def _distance(ranks: list[int], slots: int, recipe: Recipe) -> float:
    offers, sizes = _offers(ranks[:slots]), _CATALOGUE.sizes
    if not (answers := list(_winners(ranks, slots, offers))):
        return inf
    shorter = sum(sizes[number] < sizes[answers[0]] for number in offers)
    choices = min(abs(len(offers) - count) for count in recipe.choices)
    return len(answers) - 1 + choices + max(recipe.shorter - shorter, 0)


def _offers(board: Iterable[int]) -> list[int]:
    return list(numbers_in(_CATALOGUE.within(tally.of_ranks(board))))


def _shuffled_sets(throw: Callable[[], float], fewest: int) -> list[int]:
    """Only random() is the same in every Python."""
    ranks: list[int] = []
    wanted = fewest + int(3 * throw())
    while len(ranks) < wanted:
        ranks += _PARTS[int(len(_PARTS) * (1 - throw() ** 2))]  # Short sets are last, and likelier.
    return sorted(ranks, key=lambda _: throw())


def _winners(ranks: list[int], slots: int, offers: list[int]) -> Iterator[int]:
    keys, sizes = _CATALOGUE.keys, _CATALOGUE.sizes
    dealt_by = list(accumulate((tally.UNIT[rank] for rank in ranks), initial=0))

    @cache
    def wins(gone: int, dealt: int) -> bool:
        board = dealt_by[min(dealt, len(ranks))] - gone
        sets = numbers_in(_CATALOGUE.within(board))
        return not board or any(wins(gone + keys[n], dealt + sizes[n]) for n in sets)

    return (n for n in offers if wins(keys[n], slots + sizes[n]))


if __name__ == "__main__":
    searches = {"deals": find_deals, "puzzles": find_puzzles}
    for name in sys.argv[1:] or searches:
        searches[name]()
