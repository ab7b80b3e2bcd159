"""Races: what is played, what is reported and kept, and the chart."""

import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from fifteens_widget import simulate
from fifteens_widget.engine import FifteensError
from fifteens_widget.protocol import Visit
from fifteens_widget.teaching.races import Race
from fifteens_widget.teaching.races.chart import chart_svg
from fifteens_widget.teaching.races.experiment import MOST_GAMES
from tests.harness import pseudo

FIT = {"do": "fit", "to": ["surface"], "ratio": 1, "is_dark": False, "takes_widgets": False}


def guessed(game, *strategies, first_deal=1, visit=None):
    session = Race(game, *strategies).step.session(visit)
    session.experiment.first_deal = first_deal
    session.handle({"do": "guess", "percents": [20] * len(strategies)})
    return session


def frame(session, **options):
    return session.handle({"do": "frame", "after": session.experiment.games, **options})


def run(session, games, **options):
    snapshot = session.handle({"do": "play", "games": games})
    while snapshot["is_running"]:
        snapshot = frame(session, **options)
    return snapshot


def reloaded(session, visit=None):
    fresh = Race("nines", "random").step.session(visit)
    fresh.restore(json.loads(json.dumps(session.saved())))
    return fresh


@pytest.mark.parametrize("is_rushed", [False, True])
def test_runs_add_up_to_one_simulation_of_the_same_deals(is_rushed):
    session = guessed("fifteens", "most", "fewest", first_deal=500)
    assert not run(session, 100, is_rushed=is_rushed)["is_done"]
    assert run(session, 1000, is_rushed=is_rushed)["is_done"]
    for runner in session.experiment.runners:
        result = simulate("fifteens", runner.strategy, range(500, 1600), progress=False)
        assert (runner.wins[-1], runner.interval()) == (result.wins, result.interval)


@pytest.mark.parametrize("percents", [[], [101], [-1], ["5"], [True], [5, 5], [None], 5])
def test_nothing_is_played_before_a_sound_guess(percents):
    session = Race("nines", "random").step.session()
    assert session.handle({"do": "guess", "percents": percents})["problem"]
    snapshot = run(session, 10)
    assert (snapshot["is_guessing"], snapshot["games"], session.saved()) == (True, 0, None)


def test_the_exact_chance_is_kept_back_until_the_end():
    session = guessed("nines", "random")
    assert "exact" not in str(run(session, 100)) + chart_svg(session.experiment)
    assert "exact chance is 5.5%, which is inside" in run(session, 1000)["note"]


def test_an_interval_that_misses_is_owned_up_to_and_a_race_has_an_end():
    session = guessed("nines", "random")
    for _ in range(11):
        snapshot = run(session, 1000, is_rushed=True)
    assert (snapshot["games"], snapshot["has_room"]) == (MOST_GAMES, False)
    assert "outside your interval" in snapshot["note"]
    assert reloaded(session).describe() == session.describe()


def test_a_repeated_or_senseless_command_plays_nothing():
    session = guessed("nines", "random")
    session.handle({"do": "play", "games": 10})
    again = {"do": "frame", "after": 0}
    for command in (again, again, None, {"do": "play", "games": 7}, {"do": "frame"}):
        session.handle(command)
    assert (session.experiment.games, session.experiment.target) == (1, 10)


def test_each_game_reaches_the_class_once_even_after_a_failure_or_a_stop():
    events, is_down = [], True

    def pool(event):
        if is_down:
            raise OSError
        events.append(event)
        return {"wins": 50, "games": 2000}

    session = guessed("nines", "random", visit=Visit(sink=pool))
    session.where = {"lesson": "08", "step": 6, "step_id": "race"}
    assert "not reached your teacher" in run(session, 100)["note"]
    assert session.saved()["reported"] == [0]
    is_down = False
    assert run(session, 10)["rows"][0]["pooled"] == "2.5% of 2,000"
    session.handle({"do": "play", "games": 10})
    frame(session)
    session.handle({"do": "stop"})
    assert not frame(session)["is_running"]
    first = {"type": "results", "game": "nines", "strategy": "random", "games": 110}
    first["title"] = "Nines"
    assert events[0] == {**first, **session.where, "wins": simulate("nines", "random", 110).wins}
    assert [event["games"] for event in events] == [110, 1]


def test_a_reload_keeps_the_guess_and_the_chart():
    session = guessed("nines", "random", first_deal=12345)
    run(session, 1000)
    fresh = reloaded(session)
    assert fresh.done
    assert fresh.describe() == session.describe()
    assert chart_svg(fresh.experiment) == chart_svg(session.experiment)
    assert len(json.dumps(session.saved())) < 400
    assert run(fresh, 100)["rows"] == run(session, 100)["rows"]


@pytest.mark.parametrize("frames", range(12))
@pytest.mark.parametrize("is_last_answer_lost", [False, True])
def test_no_game_is_reported_twice_wherever_a_reload_falls(frames, is_last_answer_lost):
    events = []
    visit = Visit(sink=events.append)
    session = guessed("nines", "random", visit=visit)
    session.handle({"do": "play", "games": 10})
    for _ in range(frames):
        frame(session)
    fresh = reloaded(session, visit)
    if is_last_answer_lost:
        frame(session)
    games = run(fresh, 10)["games"]
    was_cut_off_before_its_report = frames == 10 and not is_last_answer_lost
    assert sum(event["games"] for event in events) == games - 10 * was_cut_off_before_its_report


def test_an_older_tab_catches_up_and_never_sets_a_newer_one_back():
    events = []
    older = guessed("nines", "random", visit=Visit(sink=events.append))
    run(older, 10)
    newer = reloaded(older, older.visit)
    run(newer, 100)
    newer.restore(older.saved())
    older.restore(newer.saved())
    assert run(older, 10)["games"] == sum(event["games"] for event in events) == 120


@pytest.mark.parametrize(
    "damage",
    [
        {"games": 10**9},
        {"games": -1},
        {"first_deal": 0},
        {"guesses": [500]},
        {"won": ["xyz"]},
        {"won": []},
        {"reported": [11]},
        {"reported": None},
    ],
)
def test_a_damaged_record_is_passed_over(damage):
    session = guessed("nines", "random")
    run(session, 10)
    fresh = Race("nines", "random").step.session()
    for saved in ({**session.saved(), **damage}, None, [], "race"):
        fresh.restore(saved)
    assert fresh.is_guessing


def test_a_race_outside_a_lesson_reports_nothing():
    events = []
    session = Race("nines", "random", games=10).session
    session.visit = Visit(sink=events.append)
    assert (run(session, 10)["games"], events) == (20, [])


def test_a_strategy_that_fails_stops_the_race_and_says_why():
    race = Race("fifteens", "fewest", lambda sets: print("Choosing from", len(sets)))
    snapshot = frame(race.session)
    assert (snapshot["games"], snapshot["tone"], snapshot["is_running"]) == (0, "warn", False)
    assert "gave nothing back" in snapshot["note"]
    assert "gave nothing back" in repr(race)
    assert snapshot["printed"].startswith("Choosing from")


def test_a_built_in_strategy_is_never_traced(monkeypatch):
    monkeypatch.setattr(sys, "settrace", None)
    assert len(Race("fifteens", "most", "fewest", games=5).rows()) == 10


def test_a_still_gives_no_result_and_says_to_run_the_cell():
    race = Race("fifteens", lambda sets: min(sets, key=len), games=20)
    race.rows()
    assert repr(race) == "A race at Fifteens: lambda. Run this cell to see it."
    title = ElementTree.fromstring(race._still()).find("{*}title").text
    assert title == "Run this cell to see the race."
    assert "lambda" not in race._still()


def test_the_rows_are_those_of_simulations():
    rows = Race("fifteens", "most", "fewest", games=30).rows()
    assert rows == [
        row for name in ("most", "fewest") for row in simulate("fifteens", name, 30).rows()
    ]


@pytest.mark.parametrize(
    ("strategies", "games", "message"),
    [
        ([], 10, "1 to 4 strategies"),
        (["most"] * 5, 10, "1 to 4 strategies"),
        (["fewst"], 10, "Did you mean “fewest”"),
        ([lambda: 1], 10, "Start it with"),
        (["most"], 10_001, "1 to 10,000 games"),
    ],
)
def test_a_mistaken_race_is_refused_in_a_sentence(strategies, games, message):
    with pytest.raises(FifteensError, match=message) as caught:
        Race("fifteens", *strategies, games=games)
    assert caught.value._render_traceback_() == [f"✎ {caught.value}"]


@pytest.mark.parametrize(
    ("game", "strategies", "axis"),
    [
        ("nines", ["most", "random", "fewest", "most"], ("0%", "25%")),
        ("fifteens", ["most", "fewest"], ("0%", "100%")),
        ("fifteens", ["fewest"], ("75%", "100%")),
    ],
)
def test_the_chart_fits_its_rates_and_stays_on_a_small_canvas(game, strategies, axis):
    session = guessed(game, *strategies)
    run(session, 1000, is_rushed=True)
    surface = session.handle({**FIT, "width": 320, "height": 200})["parts"]["surface"]
    chart = ElementTree.fromstring(surface["svg"])
    texts = chart.findall("{*}text")
    ticks = [text.text for text in texts if text.get("text-anchor") == "end"]
    assert (ticks[0], ticks[-1]) == axis
    assert chart.find("{*}title").text == surface["description"]
    _paper, *marks = chart.findall("{*}path")
    points = [p.split(",") for mark in marks for p in mark.get("d").strip("MZ").split()]
    points += [text.get("transform").strip(")").split()[-2:] for text in texts]
    assert all(0 <= float(x) <= 320 and 0 <= float(y) <= 200 for x, y in points)


def test_the_chart_speaks_the_pupils_language():
    session = guessed("nines", "random", visit=Visit(f"lang={pseudo.TAG}"))
    run(session, 1000, is_rushed=True)
    snapshot = session.handle({**FIT, "width": 600, "height": 300})
    chart = ElementTree.fromstring(snapshot["parts"]["surface"]["svg"])
    assert pseudo.english_in(snapshot["note"], snapshot["caption"], *chart.itertext()) == []


@pytest.mark.slow
def test_a_race_needs_no_jupyter():
    script = (
        "import sys; sys.modules.update(ipywidgets=None, anywidget=None, IPython=None)\n"
        "from fifteens_widget.kit import Easel, Lesson, Race\n"
        "race = Race('nines', 'random', games=5); race.preview()\n"
        "print(Lesson('A').widget('Race?', race.step).needs_jupyter, len(race.rows()))\n"
        "print(Easel(lambda canvas: canvas.fill_circle(9, 9, 5)))"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert ran.stdout == "False 5\nA drawing with 1 circle.\n", ran.stderr


def test_the_frozen_sample_opens_whole():
    saved = json.loads((Path(__file__).parents[1] / "samples/race-v1.json").read_bytes())
    session = Race("fifteens", "most", "fewest").step.session()
    session.restore(saved)
    assert session.saved() == saved
    for runner in session.experiment.runners:
        played = simulate("fifteens", runner.strategy, range(5_000_000, 5_000_110)).rows()
        assert (runner.won, runner.guess) == ([row["won"] for row in played], 20)
