import random

import pytest

from benchmarks.winnable import UNWINNABLE_FIFTEENS, verdicts
from fifteens_widget import FifteensError, Game, solve
from fifteens_widget.analysis import QUICK_BUDGET, can_be_split, next_winnable_deal
from fifteens_widget.analysis.solver.budget import Budget
from fifteens_widget.analysis.solver.layer_search import LayerSearch
from fifteens_widget.analysis.solver.layers import Layers
from fifteens_widget.analysis.solver.pair_search import PairSearch
from fifteens_widget.engine import GAMES, Columns, Grid, Pyramid, Rules, SameRank, Total
from tests.analysis.awkward import AWKWARD
from tests.analysis.made_up import (
    after,
    brute_force,
    dealt,
    small_position,
    small_positions,
    wander,
)
from tests.recorded import TRACES


def test_proves_the_twenty_unwinnable_fifteens_and_wins_their_neighbours():
    assert set(verdicts("fifteens", UNWINNABLE_FIFTEENS).values()) == {False}
    nearby = [deal + step for deal in UNWINNABLE_FIFTEENS for step in range(1, 21)]
    assert set(verdicts("fifteens", nearby).values()) == {True}


def test_finds_exactly_the_first_winnable_nines():
    found = verdicts("nines", range(1, 138))
    assert [deal for deal in found if found[deal] is not False] == [47, 91, 102, 133, 137]


def agrees_with_brute_force(position):
    solution = solve(position)
    assert solution.winnable == brute_force(position), position
    assert after(position, solution.moves).is_won == solution.winnable
    return solution.winnable


@pytest.mark.slow
def test_agrees_with_brute_force_on_made_up_rules():
    wins = sum(map(agrees_with_brute_force, small_positions(seed=1, count=400)))
    assert 80 < wins < 320


@pytest.mark.parametrize("game", GAMES)
def test_agrees_with_brute_force_on_small_decks(game):
    dice, rules = random.Random(game), GAMES[game]
    layout = {Grid: Grid(1, 5), Columns: Columns(4), Pyramid: Pyramid(3)}[type(rules.layout)]
    kept = ("direct", "pile", "pile_refuses", "refill", "passes", "stays", "decks")
    small = Rules(title="Small", layout=layout, **{name: getattr(rules, name) for name in kept})
    found = {agrees_with_brute_force(small_position(small, dice, size=12)) for _ in range(60)}
    assert found == {True, False}


@pytest.mark.parametrize(("rows", "passes"), [(4, 1), (5, 2), (5, 3)])
def test_the_search_over_pairings_agrees_with_the_plain_one(rows, passes):
    direct = [Total(7, size=(1, 2))]
    rules = Rules(
        layout=Pyramid(rows), ranks=range(1, 8), direct=direct, refill="never", passes=passes
    )
    dice, found = random.Random(rows), set()
    for deal in range(1, 50):
        layers = Layers(wander(dealt(rules, deal), dice, dice.randrange(12)))
        by_pairs, plain = (way(layers, Budget(10**7)).line() for way in (PairSearch, LayerSearch))
        assert (by_pairs is None) == (plain is None), deal
        found.add(plain is None)
    assert found == {True, False}


@pytest.mark.parametrize("name", GAMES)
def test_every_position_of_a_recorded_win_is_winnable(name):
    trace = next(trace for trace in TRACES if trace["game"] == name and trace["won"])
    game = Game(name, trace["deal"])
    for step in trace["steps"]:
        assert after(game.position, solve(game).moves).is_won
        game.play(step["move"])
    assert repr(solve(game)) == "Already won."


def test_starts_from_a_half_built_pile_and_changes_nothing():
    game = Game.from_cards("fifteens", "9H 4S 2D 7C 8C")
    game.to_pile("9H")
    saved = game.save()
    assert repr(solve(game)) == "Winnable in 3 moves: p1 p2 3+4"
    assert game.save() == saved
    game.to_pile("7C")
    assert repr(solve(game)) == "Not winnable."


@pytest.mark.parametrize("name", GAMES)
def test_a_small_budget_gives_do_not_know_and_never_a_wrong_no(name):
    position = dealt(GAMES[name], next_winnable_deal(GAMES[name], 1))
    found = [solve(position, budget=budget).winnable for budget in (0, 1, 5, 30, 300, 10**6)]
    assert (found[0], found[-1]) == (None, True)
    assert False not in found


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_rules_stop_at_the_budget(name):
    position = dealt(AWKWARD[name], 1)
    solution = solve(position, budget=QUICK_BUDGET)
    assert solution.searched <= QUICK_BUDGET
    assert after(position, solution.moves).is_won == bool(solution.winnable)


def test_bad_arguments_are_explained():
    with pytest.raises(FifteensError, match="Give a game"):
        solve("fifteens")
    with pytest.raises(FifteensError, match="budget is a whole number"):
        solve(Game(), budget=-1)


def test_next_winnable_deal():
    nines = GAMES["nines"]
    assert [next_winnable_deal(nines, start) for start in (1, 47, 48)] == [47, 47, 91]
    assert next_winnable_deal(GAMES["fifteens"], 3568) == 3569
    assert next_winnable_deal(nines, 1, budget=500) is None
    assert next_winnable_deal(Rules(direct=[SameRank(3)]), 1) is None


def test_can_be_split():
    fifteens = GAMES["fifteens"]
    assert can_be_split(fifteens, [9, 4, 2, 7, 8, 10, 11, 12, 13]) is True
    assert can_be_split(fifteens, [9, 9, 8, 4]) is False
    assert can_be_split(GAMES["block-ten"], [10, 10, 4, 6]) is True
    with pytest.raises(FifteensError, match="only 4 cards"):
        can_be_split(fifteens, [3] * 5)
