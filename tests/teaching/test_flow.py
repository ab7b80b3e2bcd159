"""Writing a lesson, moving through it, and keeping progress."""

import json
from pathlib import Path

import pytest

from fifteens_widget import FifteensError, solve
from fifteens_widget.kit import Lesson, Sum
from fifteens_widget.teaching import reporting
from tests import pupil

SAMPLE = Path(__file__).parent.parent / "samples" / "lesson-progress-v1.json"


def opened(saved=None, *, first_fact=(9, 6)):
    lesson = Lesson("A short one")
    lesson.task("missing-part", fact=first_fact)
    lesson.task("every-pair")
    lesson.play("Win.", "4 5 6 7 8", board=(2, 3))
    lesson.flow.handle({"do": "hello", "saved": saved, "unlock": False})
    return lesson.flow


def go(flow, step):
    flow.handle({"do": "go", "step": step})
    return flow.index


def half_way():
    flow = opened()
    pupil.finish(flow.session)
    go(flow, 1)
    for command in pupil.right_commands(flow.session.task):
        flow.session.handle(command)
    return flow


def done(flow):
    return [step["done"] for step in flow.snapshot()["steps"]]


def test_steps_open_one_at_a_time_and_a_pupil_can_go_back():
    flow = opened()
    assert [go(flow, step) for step in (1, -1, 99, "1")] == [0] * 4
    pupil.finish(flow.session)
    flow.session.handle({"do": "another"})
    assert [go(flow, step) for step in (2, 1, 0, 1)] == [0, 1, 0, 1]


def test_a_teacher_can_open_every_step():
    flow = opened()
    flow.handle({"do": "hello", "saved": None, "unlock": True})
    assert go(flow, 2) == 2


@pytest.mark.parametrize("resave", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_the_frozen_sample_still_loads(resave):
    flow = opened(resave(SAMPLE.read_text(encoding="utf-8")))
    assert (flow.index, done(flow)) == (1, [True, False, False])
    assert flow.session.snapshot()["found"] == ["6 + 9", ""]


def test_progress_is_written_as_the_frozen_sample():
    assert json.loads(half_way().snapshot()["progress"]) == json.loads(SAMPLE.read_bytes())


def test_a_game_resumes_and_is_reported_once():
    flow, events = half_way(), []
    pupil.finish(flow.session)
    go(flow, 2)
    first, *rest = solve(flow.session.task.game).moves
    flow.session.task.game.play(first)
    reporting.set_sink(events.append)
    try:
        again = opened(flow.snapshot()["progress"])
        for move in rest:
            again.session.task.game.play(move)
        opened(again.snapshot()["progress"])
    finally:
        reporting.set_sink(None)
    assert [event["type"] for event in events] == ["step", "game", "step"]
    assert events[0] == {
        "type": "step",
        "lesson": "a-short-one",
        "step": 2,
        "steps": 3,
        "title": "Play",
    }
    assert events[1]["won"] is True


def test_editing_a_step_forgets_only_that_step():
    flow = half_way()
    pupil.finish(flow.session)
    assert done(opened(flow.snapshot()["progress"], first_fact=(8, 7))) == [False, True, False]


@pytest.mark.parametrize(
    "change", [{"version": 2}, {"done": "all"}, {"done": [[]]}, {"history": [3]}, {"open": None}]
)
def test_damaged_or_newer_progress_is_refused_and_the_lesson_goes_on(change):
    flow = opened(json.dumps(json.loads(SAMPLE.read_bytes()) | change))
    assert (flow.snapshot()["isRefused"], flow.index, done(flow)) == (True, 0, [False] * 3)


def test_starting_again_forgets_everything():
    flow = half_way()
    flow.handle({"do": "restart"})
    assert (flow.index, done(flow), flow.session.task.done) == (0, [False] * 3, False)


def test_a_step_is_made_for_a_teachers_own_game():
    lesson = Lesson("Elevens", "elevens")
    game = lesson.play("Win.").sample.game
    assert solve(game).winnable
    assert lesson.clear("Clear it.", "5 6 2 9").sample.worked == "9 + 2 = 11. Then 6 + 5 = 11."


def test_general_questions_take_a_guess_and_a_tolerance():
    lesson = Lesson("Chance")
    guess = lesson.choice("Luck or skill?", ["Luck", "Skill"]).make()
    guess.handle(pupil.tap("0-1"))
    assert (guess.done, guess.attempts) == (True, [])
    number = lesson.number("What per cent?", 5.5, within=0.5).make()
    for text in ("7", "5.9%"):
        number.handle({"do": "check", "answer": text})
    assert [attempt.right for attempt in number.attempts] == [False, True]


@pytest.mark.parametrize(
    ("write", "message"),
    [
        (lambda lesson: lesson.play("Win.", "9 9 8"), "cannot be won"),
        (lambda lesson: lesson.clear("Clear.", "9 9 8"), "can all be cleared"),
        (lambda lesson: lesson.explore("Try.", "9 9 8"), "a set that can leave"),
        (lambda lesson: lesson.explore("Try.", "9 X"), "is not a card"),
        (lambda lesson: lesson.replay("Watch.", "9 6 8", "8 7"), "not a set that can leave"),
        (lambda lesson: lesson.example(2, 3, method="ten"), "cannot add"),
        (lambda lesson: lesson.choice("Which?", ["a", "b"], "c"), "not one of the options"),
        (lambda lesson: lesson.choice("Which?", "ab", "a"), "different options"),
        (lambda lesson: lesson.number("How many?", "six"), "keypad takes numbers"),
        (lambda lesson: lesson.number("", 6), "needs text"),
        (lambda lesson: lesson.slides("Hello"), "a sentence and a picture"),
        (lambda lesson: lesson.slides(("Hello", Sum(3, views="frame"))), "Did you mean “frames”"),
        (lambda lesson: lesson.slides(("Hello", Sum(300))), "from 0 to 50"),
        (lambda lesson: lesson.widget("Draw.", None), "Give a function"),
    ],
)
def test_a_teachers_mistake_is_reported_in_its_own_cell(write, message):
    lesson = Lesson("Mine")
    with pytest.raises(FifteensError, match=message):
        write(lesson)
    assert lesson.flow.steps == []
