from fractions import Fraction
from itertools import combinations

import pytest

from fifteens_widget import FifteensError, solve
from fifteens_widget.analysis import exact_chance, is_luck_only
from fifteens_widget.engine import GAMES, Card, Grid, OneOfEach, Position, Rules, SameRank, Total


def test_nines():
    assert f"{float(exact_chance('nines')):.4%}" == "5.5452%"


def test_simple_pairs_is_within_the_interval_of_an_independent_simulation():
    assert exact_chance("simple-pairs") == pytest.approx(0.245, abs=0.003)


def test_which_games_are_luck():
    skill = {name for name, rules in GAMES.items() if not is_luck_only(rules)}
    assert skill == {"fifteens", "eighteens", "fourteen-out", "pyramid"}
    with pytest.raises(FifteensError, match="Choices matter in Fifteens"):
        exact_chance("fifteens")


@pytest.mark.parametrize(
    "options",
    [
        {"direct": [Total(3, size=2)]},
        {"direct": [SameRank(2)]},
        {"direct": [SameRank(2, [1])], "stays": [2]},
        {"direct": [SameRank(1, [1])], "stays": [2]},
        {"direct": [SameRank(3)]},
        {"pile": [OneOfEach([1, 2])]},
        {"pile": [OneOfEach([1, 2])], "refill": "at once"},
        {"pile": [SameRank(4, [2])], "direct": [SameRank(2, [1])], "refill": "at once"},
        {"direct": [Total(3, size=2)], "refill": "never"},
    ],
)
@pytest.mark.parametrize("slots", [2, 3])
def test_agrees_with_solving_every_order_of_a_tiny_deck(options, slots):
    rules = Rules(layout=Grid(1, slots), ranks=[1, 2], **options)
    decks = [
        [Card(1 if place in aces else 2, "S", place) for place in range(8)]
        for aces in combinations(range(8), 4)
    ]
    wins = sum(solve(Position.dealt(rules, deck)).winnable for deck in decks)
    assert exact_chance(rules) == Fraction(wins, len(decks))


def test_too_big_a_count_is_refused():
    with pytest.raises(FifteensError, match="too many positions"):
        exact_chance(Rules(decks=2, direct=[Total(13, size=(1, 2))]))
