"""Moving through a lesson, and keeping progress across reloads, tabs and releases."""

import json
from functools import cache
from pathlib import Path
from random import Random

import pytest

from fifteens_widget import solve
from fifteens_widget.protocol import Visit
from fifteens_widget.teaching import LESSONS
from fifteens_widget.teaching.lessons import CourseSession, LessonFile, Plan, load_lesson
from fifteens_widget.teaching.races import Race
from tests import pupil
from tests.teaching.lesson_tabs import Tab

SAMPLES = Path(__file__).parent.parent / "samples"
NAME = "lesson:a-short-one"
SIX = {"do": "check", "answer": "6"}
PAIR = [pupil.tap("6D"), pupil.tap("9S")]
RESTART, UNDO = {"do": "restart"}, {"do": "bring-back"}


def opened(storage=None, query="", *, fact=(9, 6), words="Win."):
    lesson = Plan("A short one")
    lesson.task("missing-part", fact=fact)
    lesson.task("every-pair")
    lesson.play(words, "4 5 6 7 8", board=(2, 3))
    return Tab(lesson, {} if storage is None else storage, query)


def half_way():
    tab = opened()
    tab.answer(SIX)
    tab.go(1)
    tab.answer(*PAIR)
    return tab


def state(tab):
    return tab.shown["index"], tab.done, tab.shown["parts"]["task"]["found"]


HALF_WAY = (1, [0], ["6 + 9", ""])
NEW = (0, [], None)


def test_steps_open_one_at_a_time_and_a_pupil_can_go_back():
    tab = opened()
    assert [tab.go(step) for step in (1, -1, 99, "1")] == [0] * 4
    tab.answer(SIX, {"do": "another"})
    assert [tab.go(step) for step in (2, 1, 0, 1)] == [0, 1, 0, 1]


def test_a_teacher_can_open_every_step():
    assert opened(query="steps=all").go(2) == 2


def test_looking_at_a_lesson_stores_nothing():
    assert opened().storage == {}


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("resave", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_the_frozen_samples_still_load(version, resave):
    text = (SAMPLES / f"lesson-progress-v{version}.json").read_text(encoding="utf-8")
    assert state(opened({NAME: resave(text)})) == HALF_WAY


def test_progress_is_written_as_the_frozen_sample():
    sample = json.loads((SAMPLES / "lesson-progress-v2.json").read_bytes())
    assert json.loads(half_way().storage[NAME]) == sample


@cache
def lesson_called(name):
    if name != "make-twelve":
        return load_lesson(pupil.NOTEBOOKS / f"{name}.ipynb")
    names = {}
    exec((SAMPLES / "lesson-own-v1.txt").read_text(encoding="utf-8"), names)
    return names["lesson"]


@pytest.mark.slow
@pytest.mark.parametrize("name", [*(info.id for info in LESSONS[:8]), "make-twelve"])
def test_what_the_first_release_stored_opens_whole_at_every_step(name):
    lines = (SAMPLES / "lessons-progress-v1.jsonl").read_bytes().splitlines()
    samples = [each for each in map(json.loads, lines) if each["lesson"] == name]
    assert len(samples) == len(lesson_called(name).steps)
    for sample in samples:
        storage = {f"lesson:{name}": json.dumps(sample["stored"])}
        first = Tab(lesson_called(name), storage, "steps=all")
        first.send({"do": "go", "step": 0})
        first.go(sample["open"])
        for tab in (first, Tab(lesson_called(name), storage)):
            task = tab.task.task
            assert (tab.shown["index"], tab.done) == (sample["open"], sample["done"])
            assert [each.right for each in getattr(task, "attempts", [])] == sample["attempts"]
            assert getattr(task, "rung", 0) == sample["help"]
            assert (len(task.game.moves) if task.kind == "play" else 0) == sample["moves"]
            assert {event["type"] for event in tab.events} == {"step"}


def test_rewording_forgets_nothing_and_a_new_number_only_its_own_step():
    tab = half_way()
    tab.finish()
    tab.go(2)
    tab.finish()
    assert opened(dict(tab.storage), words="Clear them all.").done == [0, 1, 2]
    assert opened(tab.storage, fact=(8, 7)).done == [1, 2]


def test_a_reload_keeps_a_step_left_with_back_and_a_typed_answer():
    tab = half_way()
    tab.go(0)
    tab.answer({"do": "another"}, {"do": "type", "answer": "12"})
    tab = opened(tab.storage)
    assert tab.shown["parts"]["task"]["entry"]["typed"] == "12"
    tab.go(1)
    assert state(tab) == HALF_WAY


def test_a_game_resumes_with_its_total_hidden_and_is_reported_once():
    tab = opened(query="steps=all")
    tab.go(2)
    first, *rest = solve(tab.task.task.game).moves
    tab.task.task.game.play(first)
    tab.answer({"do": "total"})
    tab = opened(tab.storage)
    assert tab.shown["parts"]["task"]["parts"]["table"]["settings"]["show_sum"] is False
    for move in rest:
        tab.task.task.game.play(move)
    tab.go(2)
    where = {"lesson": "a-short-one", "step": 2, "step_id": tab.session.step.id}
    assert tab.events == [
        {"type": "step", **where, "steps": 3, "title": "Play"},
        {"type": "game", **where, "game": tab.events[1]["game"], "deal": None, "won": True},
    ]
    again = opened(tab.storage)
    assert (again.done, again.events) == ([2], tab.events[:1])


def test_a_reload_keeps_a_races_guess_and_chart_and_reports_no_game_twice():
    def opened_race(storage):
        lesson = Plan("Racing")
        lesson.widget("How often?", Race("nines", "random", games=10).step)
        return Tab(lesson, storage)

    def race(tab):
        shown = tab.shown["parts"]["task"]["parts"]["race"]
        return shown["rows"], shown["games"], tab.done

    tab = opened_race({})
    tab.run_race(10)
    again = opened_race(tab.storage)
    assert race(again) == race(tab)
    assert (race(again)[0][0]["guess"], *race(again)[1:]) == ("50%", 10, [0])
    assert [event["type"] for event in tab.events + again.events] == ["step", "results", "step"]
    assert tab.events[1]["step_id"] == tab.session.step.id


def test_an_older_tab_catches_up_and_never_overwrites():
    older = opened()
    older.answer({"do": "help"})
    newer = opened(older.storage)
    newer.answer(SIX)
    newer.go(1)
    newer.answer(*PAIR)
    assert state(older.catch_up()) == state(opened(older.storage)) == HALF_WAY
    assert [event["type"] for event in older.events] == ["step"]


def test_two_tabs_that_did_different_steps_keep_both():
    first = opened(query="steps=all")
    second = opened(first.storage, "steps=all")
    first.answer(SIX)
    second.go(2)
    second.finish()
    assert second.catch_up().done == first.catch_up().done == opened(first.storage).done == [0, 2]


def test_starting_again_can_be_undone_after_a_reload_or_from_another_tab():
    tab = half_way()
    other = opened(tab.storage)
    tab.send(RESTART)
    tab.send(RESTART)
    assert state(tab) == state(other.catch_up()) == state(opened(tab.storage)) == NEW
    opened(tab.storage).send(UNDO)
    assert state(tab.catch_up()) == state(other.catch_up()) == HALF_WAY
    assert not tab.shown["can_bring_back"]


def test_work_done_in_a_tab_that_missed_a_restart_comes_back_with_undo():
    tab = half_way()
    late = opened(tab.storage)
    tab.send(RESTART)
    late.finish()
    assert state(late.catch_up()) == NEW
    tab.catch_up().send(UNDO)
    assert tab.done == [0, 1]


def test_resetting_the_browsers_data_is_not_reversed_by_an_open_lesson():
    tab = half_way()
    tab.storage.clear()
    assert (state(tab.catch_up()), tab.storage) == (NEW, {})


@pytest.mark.parametrize("seed", range(4))
def test_tabs_always_come_to_agree_and_lose_no_finished_step(seed):
    random, storage, finished = Random(seed), {}, set()
    tabs = [opened(storage, "steps=all") for _ in range(3)]
    for _ in range(25):
        tab = random.choice(tabs)
        match random.randrange(4):
            case 0:
                tab.go(random.randrange(4))
            case 1:
                tab.answer(random.choice([SIX, *PAIR, {"do": "help"}, {"do": "total"}]))
            case 2:
                tab.catch_up()
            case 3 if tab.shown["index"] < 2:
                tab.finish()
        finished.update(tab.done)
    for tab in tabs:
        tab.catch_up()
    settled = dict(storage)
    assert [state(tab.catch_up()) for tab in tabs] == [state(opened(storage))] * 3
    assert (storage, tabs[0].done) == (settled, sorted(finished))


@pytest.mark.parametrize(
    ("version", "change"),
    [
        *((1, change) for change in ({"done": "all"}, {"done": [[]]}, {"history": [3]})),
        *((2, change) for change in ({"version": 3}, {"marks": {}}, {"round": "1"})),
    ],
)
def test_damaged_or_newer_progress_is_set_aside_and_the_lesson_goes_on(version, change):
    sample = json.loads((SAMPLES / f"lesson-progress-v{version}.json").read_bytes())
    text = json.dumps(sample | change)
    tab = opened({NAME: text})
    assert (tab.set_aside, state(tab)) == ([text], NEW)
    tab.answer(SIX)
    assert opened(tab.storage).done == [0]


@pytest.mark.parametrize("saved", [7, "x", {"a": 1}, [3, None], [{"do": "move", "id": "9+9"}]])
def test_a_step_whose_work_makes_no_sense_opens_afresh(saved):
    stored = json.loads(half_way().storage[NAME])
    steps = opened().session.plan.steps
    stored["marks"]["work"] = {step.id: {"changes": 1, "saved": saved} for step in steps}
    tab = opened({NAME: json.dumps(stored)}, "steps=all")
    assert ([tab.go(step) for step in range(3)], tab.done) == ([0, 1, 2], [0])


def test_the_course_shows_how_far_each_lesson_has_got():
    lessons = [LessonFile("a-short-one", "A short one", Path("my #1.ipynb"))]
    course = CourseSession([*lessons, LessonFile.of(LESSONS[0])], Visit())
    for text in (half_way().storage[NAME], (SAMPLES / "lesson-progress-v1.json").read_text()):
        stored = {NAME: text, f"lesson:{LESSONS[0].id}": "{"}
        tiles = course.handle({"do": "stored", "documents": stored})["lessons"]
        assert [tile["percent"] for tile in tiles] == [33, 0]
    assert tiles[0]["href"] == "my%20%231.ipynb"
