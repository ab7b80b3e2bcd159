"""Races: what is played, what is reported, and the chart."""

from xml.etree import ElementTree

import pytest

from fifteens_widget import simulate
from fifteens_widget.engine import FifteensError
from fifteens_widget.teaching import reporting
from fifteens_widget.teaching.races.chart import chart_svg
from fifteens_widget.teaching.races.experiment import MOST_GAMES, Experiment


@pytest.fixture(autouse=True)
def no_sink():
    yield
    reporting.set_sink(None)


def guessed(game, *strategies, **options):
    experiment = Experiment(game, strategies, pupil=True, **options)
    experiment.handle({"do": "guess", "percents": [20] * len(strategies)})
    return experiment


def run(experiment, games, pace="frame"):
    experiment.handle({"do": f"play-{games}"})
    while experiment.is_running:
        experiment.handle({"do": pace, "after": experiment.games})
    return experiment.snapshot()


@pytest.mark.parametrize("pace", ["frame", "rush"])
def test_runs_add_up_to_one_simulation_of_the_same_deals(pace):
    experiment = guessed("fifteens", "most", "fewest", first_deal=500)
    assert not run(experiment, 100, pace)["done"]
    assert run(experiment, 1000, pace)["done"]
    for runner in experiment.runners:
        result = simulate("fifteens", runner.strategy, range(500, 1600), progress=False)
        assert (runner.wins[-1], runner.interval()) == (result.wins, result.interval)


@pytest.mark.parametrize("percents", [[], [101], [-1], ["5"], [True], [5, 5], [None], 5])
def test_nothing_is_played_before_a_sound_guess(percents):
    experiment = Experiment("nines", ["random"], pupil=True)
    experiment.handle({"do": "guess", "percents": percents})
    snapshot = run(experiment, 10)
    assert (snapshot["guessing"], snapshot["games"]) == (True, 0)


def test_the_exact_chance_is_kept_back_until_the_end():
    experiment = guessed("nines", "random")
    assert "exact" not in str(run(experiment, 100)) + chart_svg(experiment)
    assert "exact chance is 5.5%, which is inside" in run(experiment, 1000)["note"]["text"]


def test_an_interval_that_misses_is_owned_up_to_and_a_race_has_an_end():
    experiment = guessed("nines", "random")
    for _ in range(11):
        snapshot = run(experiment, 1000, "rush")
    assert snapshot["games"] == MOST_GAMES
    assert "outside your interval" in snapshot["note"]["text"]
    assert not any(button["enabled"] for button in snapshot["buttons"])


def test_a_repeated_or_senseless_command_plays_nothing():
    experiment = guessed("nines", "random")
    experiment.handle({"do": "play-10"})
    frame = {"do": "frame", "after": 0}
    for command in (frame, frame, None, [], {"do": []}, {"do": "play-7"}, {"do": "frame"}):
        experiment.handle(command)
    assert (experiment.games, experiment.target) == (1, 10)


def test_each_game_reaches_the_class_once_even_after_a_failure_or_a_stop():
    events = []

    def pool(event):
        events.append(event)
        return {"wins": 50, "games": 2000}

    experiment = guessed("nines", "random")
    reporting.set_sink(lambda event: 1 / 0)
    assert "not reached your teacher" in run(experiment, 100)["note"]["text"]
    reporting.set_sink(pool)
    assert run(experiment, 10)["rows"][0]["pooled"] == "2.5% of 2,000"
    for command in ({"do": "play-10"}, {"do": "frame", "after": 110}, {"do": "stop"}):
        experiment.handle(command)
    first = {"type": "results", "game": "nines", "strategy": "random", "games": 110}
    assert events[0] == {**first, "wins": simulate("nines", "random", 110).wins}
    assert [event["games"] for event in events] == [110, 1]


def test_a_race_outside_a_lesson_reports_nothing():
    events = []
    reporting.set_sink(events.append)
    assert run(Experiment("nines", ["random"]), 10)["games"] == 10
    assert events == []


def test_a_strategy_that_fails_stops_the_race_and_says_why():
    snapshot = run(Experiment("fifteens", ["fewest", lambda sets: None]), 10)
    assert (snapshot["games"], snapshot["note"]["tone"]) == (0, "retry")
    assert "gave nothing back" in snapshot["note"]["text"]


@pytest.mark.parametrize(
    ("strategies", "goal", "message"),
    [
        ([], 10, "1 to 4 strategies"),
        (["most"] * 5, 10, "1 to 4 strategies"),
        (["fewst"], 10, "Did you mean “fewest”"),
        (["most"], 10_001, "1 to 10,000 games"),
    ],
)
def test_a_mistaken_race_is_refused(strategies, goal, message):
    with pytest.raises(FifteensError, match=message):
        Experiment("fifteens", strategies, goal=goal)


@pytest.mark.parametrize(
    ("game", "strategies", "axis"),
    [
        ("nines", ["most", "random", "fewest", "most"], ("0%", "25%")),
        ("fifteens", ["most", "fewest"], ("0%", "100%")),
        ("fifteens", ["fewest"], ("75%", "100%")),
    ],
)
def test_the_chart_fits_its_rates_and_stays_on_a_small_canvas(game, strategies, axis):
    experiment = guessed(game, *strategies)
    run(experiment, 1000, "rush")
    chart = ElementTree.fromstring(chart_svg(experiment, 320, 340))
    texts = chart.findall("{*}text")
    ticks = [text.text for text in texts if text.get("text-anchor") == "end"]
    assert (ticks[0], ticks[-1]) == axis
    assert chart.find("{*}title").text == str(experiment)
    points = [p.split(",") for mark in chart for p in mark.get("points", "").split()]
    points += [(text.get("x"), text.get("y")) for text in texts]
    assert all(0 <= float(x) <= 320 and 0 <= float(y) <= 340 for x, y in points)
