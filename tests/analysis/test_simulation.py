import itertools
import random
import subprocess
import sys

import pandas
import pytest

from fifteens_widget import FifteensError, Game, simulate
from fifteens_widget.analysis import StrategyError, outcomes, wilson_interval
from fifteens_widget.analysis.simulation import simulating, workers
from fifteens_widget.analysis.simulation.players import _SimplePlayer
from fifteens_widget.engine import GAMES, Rules, Total


@pytest.mark.parametrize(
    ("game", "strategy", "rate"),
    [
        ("fifteens", "most", 0.085),
        ("fifteens", "random", 0.261),
        ("fifteens", "fewest", 0.985),
        ("nines", "random", 0.055452),
        ("thirteens", "random", 0.627),
        ("simple-pairs", "random", 0.245),
        ("tens", "random", 0.091),
        ("block-ten", "random", 0.037),
    ],
)
def test_reproduces_the_rates_of_an_independent_program(game, strategy, rate):
    # Three standard errors, since one of eight 95% intervals would often miss by chance.
    allowed = 3 * (rate * (1 - rate) / 10_000) ** 0.5
    assert simulate(game, strategy, 10_000).rate == pytest.approx(rate, abs=allowed)


@pytest.mark.parametrize("game", ["fifteens", "nines", "tens", "eighteens", "block-ten"])
def test_playing_on_tallies_is_the_same_as_playing_real_moves(game):
    player = _SimplePlayer(GAMES[game], "random")
    for deal in range(1, 120):
        assert player.play_on_tallies(deal) == player.play_on_positions(deal)


def test_a_result_reads_well_and_keeps_a_title_as_text():
    result = simulate("Nines", " Fewest ", deals=100)
    assert (result.wins, result.games, result.rate) == (2, 100, 0.02)
    assert repr(result) == "Nines, fewest: won 2 of 100, 2.0% (95% interval 0.6% to 7.0%)"
    assert "<td>0.6% to 7.0%</td>" in result._repr_html_()
    marked_up = Rules(title="<b>Ten</b>", direct=[Total(10, size=2)])
    assert "<td>&lt;b&gt;Ten&lt;/b&gt;</td>" in simulate(marked_up, deals=1)._repr_html_()


def test_wilson_interval():
    assert wilson_interval(50, 100) == pytest.approx((0.40383, 0.59617), abs=1e-5)
    assert wilson_interval(0, 10) == (0, pytest.approx(0.27753, abs=1e-5))
    assert wilson_interval(10, 10)[1] == 1
    assert wilson_interval(0, 0) == (0, 1)
    with pytest.raises(FifteensError, match="11 games out of 10"):
        wilson_interval(11, 10)


def test_outcomes_stream_from_endless_deals():
    stream = outcomes("nines", "fewest", itertools.count(1))
    assert next(outcome.deal for outcome in stream if outcome.won) == 47


def test_a_strategy_is_handed_the_sets_and_what_is_visible():
    calls = []

    def mine(sets, view):
        calls.append((sets, view))
        return list(reversed(sets[0]))

    assert simulate("fifteens", mine, [1]).strategy == "mine"
    (sets, view), (_, next_view) = calls[:2]
    assert {(1, 5, 9), (3, 5, 7)} <= set(sets)
    assert sets == sorted(sets)
    assert view.board == tuple(sorted(card.rank for card in Game("fifteens", 1).board))
    assert (len(view.hidden), view.hidden) == (36, tuple(sorted(view.hidden)))
    assert next_view.gone == sets[0]


@pytest.mark.parametrize("game", GAMES)
def test_a_random_strategy_repeats_exactly_on_any_number_of_cores(game):
    state = random.getstate()
    one, every = (
        simulate(game, lambda sets: random.choice(sets), 40, cores=cores) for cores in (1, "all")
    )
    assert one == every
    assert random.getstate() == state


def test_where_there_is_no_fork_workers_are_spawned_or_not_used(monkeypatch):
    monkeypatch.setattr(workers, "_CAN_FORK", False)
    for strategy in ("random", lambda sets: sets[-1]):
        assert simulate("fifteens", strategy, 50, cores=2) == simulate("fifteens", strategy, 50)


def past_the_end(sets):
    return sets[1000]


@pytest.mark.parametrize("cores", [1, "all"])
@pytest.mark.parametrize(
    ("strategy", "message"),
    [
        (lambda sets: None, "gave nothing back.*return"),
        (lambda sets: 0, r"the number “0”.*sets\[0\]"),
        (lambda sets: sets, "a list of sets"),
        (lambda sets: (5, 10), r"“\(5, 10\)”, which is not one of the sets"),
        (lambda: (7, 8), r"def my_strategy\(sets\):"),
        (past_the_end, r"past_the_end stopped with IndexError.*\n.*line \d+: return sets\[1000\]"),
        ("fewst", "Did you mean “fewest”"),
    ],
)
def test_a_mistake_in_a_strategy_is_explained(strategy, message, cores):
    with pytest.raises(StrategyError, match=message):
        simulate("fifteens", strategy, 10, cores=cores)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"deals": 0}, "no deals"),
        ({"deals": range(10)}, "whole number from 1"),
        ({"deals": "100"}, "a count such as 1000"),
        ({"deals": 10**19}, "games at most"),
        ({"cores": 0}, "cores is a whole number"),
    ],
)
def test_bad_arguments_are_explained(options, message):
    with pytest.raises(FifteensError, match=message):
        simulate(**options)


def test_an_interrupted_run_keeps_the_games_it_finished():
    def stop_at_sixty(games, total):
        assert total == 1000
        if games == 60:
            raise KeyboardInterrupt

    result = simulate("nines", progress=stop_at_sixty)
    assert (result.wins, result.games, result.interrupted) == (1, 60, True)
    assert "stopped early" in repr(result)


def test_a_long_run_shows_its_progress_in_a_notebook_and_wipes_it(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "ipykernel", None)
    simulate(deals=10)
    assert capsys.readouterr().out == ""
    monkeypatch.setattr(simulating, "_QUIET_SECONDS", 0)
    simulate(deals=10)
    shown = capsys.readouterr().out
    assert shown.startswith("\rPlayed 1 of 10 games (10%)")
    assert shown.endswith(" \r")


def test_nothing_that_pyodide_lacks_is_imported():
    code = (
        "import sys, fifteens_widget as f; f.Game(deal=1).hint(); f.simulate(deals=5);"
        "print({'multiprocessing', 'numpy', 'subprocess'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize("cores", [1, 2])
def test_a_result_gives_each_deal_in_a_form_that_pandas_takes(cores, monkeypatch):
    monkeypatch.setattr(workers, "_SECONDS_A_BATCH", 0.001)
    deals = [*range(101, 0, -1), 47, 47]
    result = simulate("fifteens", "random", deals, cores=cores)
    assert list(result.outcomes) == list(outcomes("fifteens", "random", deals))
    frame = pandas.DataFrame(result.rows())
    assert list(frame.columns) == ["game", "strategy", "deal", "won"]
    assert (list(frame.deal), frame.won.sum(), frame.won.dtype) == (deals, result.wins, bool)
    assert list(pandas.DataFrame(result.outcomes).columns) == ["deal", "won"]


def test_an_interrupted_run_gives_rows_only_for_the_deals_it_played():
    def stop_at_three(games, _):
        if games == 3:
            raise KeyboardInterrupt

    assert [row["deal"] for row in simulate(progress=stop_at_three).rows()] == [1, 2, 3]
