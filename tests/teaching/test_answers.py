"""Reading answers, diagnosing wrong ones, help, and what is reported."""

import json
import re

import pytest

from fifteens_widget.teaching import SLIPS, TaskSession, make_task, read_number, reporting
from fifteens_widget.teaching.tasks.bonds import Bonds, cards_of
from fifteens_widget.teaching.tasks.clearing import ClearBoard
from fifteens_widget.teaching.tasks.magic import MagicSquare, magic_squares
from fifteens_widget.teaching.tasks.picking import PickCards
from tests import pupil


def answer(task, text):
    return TaskSession(task).handle({"do": "check", "answer": text})


def pick(task, *ranks):
    session = TaskSession(task)
    for card in cards_of(ranks, task.free()):
        session.handle(pupil.tap(card))
    return session.handle(pupil.CHECK)


@pytest.fixture
def events():
    told = []
    reporting.set_sink(told.append)
    yield told
    reporting.set_sink(None)


@pytest.mark.parametrize(
    "text", ["6", " 6", "6.0", "06", "six", " Six. ", "+6", "= 6", "\uff16", 6]
)
def test_every_way_of_writing_six_is_six(text):
    assert answer(make_task("missing-part", fact=(9, 6)), text)["done"]


@pytest.mark.parametrize(
    ("text", "value"), [("twenty-four", 24), ("1,326", 1326), ("2,5", 2.5), ("5.5%", 5.5)]
)
def test_larger_numbers_are_read(text, value):
    assert read_number(text) == value


@pytest.mark.parametrize("text", ["", "  ", "sicks", "6 7", "nan", "1e9", "6" * 5000, None, [6]])
def test_an_unreadable_answer_is_asked_for_again(text):
    task = make_task("missing-part", fact=(9, 6))
    assert answer(task, text)["note"]["tone"] == "info"
    assert task.attempts == []


@pytest.mark.parametrize(
    ("task", "given", "slip", "picture"),
    [
        (("missing-part", 1, 1, (9, 6)), 24, "added-all", "Bars: 15 above 9 and how many"),
        (("missing-part", 1, 1, (9, 6)), 7, "counted-start", "A number line"),
        (("balance", 2, 4, (8, 4)), 12, "equals-as-answer", "Bars: 8 and 4 above how many and 5"),
        (("balance", 2, 4, (8, 4)), 17, "equals-as-answer", "Bars: 8 and 4 above how many and 5"),
        (("predict-total", 1, 1, (9, 6)), 14, "counted-start", "hops of 9, then 6"),
        (("predict-total", 2, 5, None), 7, "dropped-addend", "Under them: 5, 7, ?"),
        (("predict-total", 2, 5, None), 8, "dropped-addend", "Under them: 5, 7, ?"),
        (("bridge-ten", 2, 1, (9, 6)), 16, "split-twice", "Ten frames with 9 and 6"),
        (("bridge-ten", 1, 1, (9, 6)), 6, "split-twice", "Ten frames with 9 and 6"),
        (("predict-total", 1, 1, (9, 6)), 3, None, "Ten frames with 9 and 6"),
    ],
)
def test_a_slip_is_named_and_answered_with_its_picture(task, given, slip, picture):
    task = make_task(*task[:3], fact=task[3])
    snapshot = answer(task, given)
    assert (task.attempts[0].right, task.attempts[0].slip) == (False, slip)
    assert slip is None or slip in SLIPS
    assert picture in "".join(snapshot["pictures"])
    assert not snapshot["done"]


def test_ten_and_five_are_never_called_a_wrong_sum():
    task = PickCards("Make 15.", Bonds("fifteens"), [10, 5, 9, 6])
    snapshot = pick(task, 10, 5)
    assert snapshot["note"]["text"].startswith("10 and 5 do make 15. But")
    assert task.attempts[0].slip == "mixed-high-low"
    assert snapshot["pictures"][0].count("does not belong") == 4  # Each test, drawn and described.


@pytest.mark.parametrize("ranks", [(9, 6), (4, 5, 6), (1, 5, 9), (10, 11, 12, 13)])
def test_any_right_set_is_accepted(ranks):
    task = PickCards("Make 15.", Bonds("fifteens"), [1, 4, 5, 6, 9, 10, 11, 12, 13])
    assert pick(task, *ranks)["done"]


def test_any_magic_square_that_fits_is_accepted():
    assert len(magic_squares()) == 8
    for square in magic_squares():
        task = MagicSquare((None,) * 4 + (5,) + (None,) * 4)
        cards = task.controls()["groups"][1]["items"]
        for value in square[:4] + square[5:]:
            task.handle(pupil.tap(cards[value - 1 - (value > 5)]["id"]))
        task.handle(pupil.CHECK)
        assert task.done


def test_a_set_that_strands_the_rest_can_be_undone():
    task = ClearBoard("Clear it.", Bonds("fifteens"), [9, 1, 4, 8, 2, 5, 9, 3, 4])
    assert "1 + 2 + 3 + 4 + 5 = 15 is right" in pick(task, 1, 2, 3, 4, 5)["note"]["text"]
    assert task.attempts[0].slip == "spent-change"
    session = TaskSession(task)
    assert [session.handle({"do": "help"})["note"]["text"] for _ in range(3)][2] == "Tap Undo."
    session.handle(pupil.UNDO)
    assert pupil.finish(session)["done"]


def test_help_climbs_from_a_question_to_the_worked_answer():
    task = make_task("make-total", 2, 7)
    session = TaskSession(task)
    rungs = [session.handle({"do": "help"}) for _ in range(4)]
    starred = [sum(item["lit"] for item in rung["groups"][0]["items"]) for rung in rungs]
    assert rungs[0]["note"]["text"].endswith("?")
    assert "Bars" in "".join(rungs[1]["pictures"])
    assert starred == [0, 0, 1, 3]
    assert rungs[3]["note"]["text"] == "Take 9, 4 and 2, because 9 + 4 + 2 = 15."
    pupil.finish(session)
    assert task.attempts[-1].help == 4


@pytest.mark.parametrize(
    ("skill", "fact", "secret"), [("predict-total", (9, 8), 17), ("missing-part", (9, 4), 4)]
)
def test_the_answer_is_not_in_the_page(skill, fact, secret):
    task = make_task(skill, 2, fact=fact)
    snapshot = task.snapshot()
    drawn = re.sub(r"<[^>]*>", " ", " ".join([*snapshot.pop("pictures"), task.picture(ink=True)]))
    assert str(secret) not in re.findall(r"\d+", json.dumps(snapshot) + drawn)


def test_an_attempt_is_reported_as_a_plain_record(events):
    answer(make_task("missing-part", fact=(9, 6)), "24")
    assert events == [
        {
            "type": "attempt",
            "lesson": None,
            "step": None,
            "step_id": None,
            "skill": "missing-part",
            "level": 1,
            "question": "9 + □ = 15",
            "answer": "24",
            "right": False,
            "slip": "added-all",
            "help": 0,
            "fact": [9, 6],
        }
    ]


def test_an_answer_that_cannot_be_saved_is_not_marked(events):
    def full_disk(_event):
        raise OSError

    session = TaskSession(make_task("missing-part", fact=(9, 6)))
    reporting.set_sink(full_disk)
    snapshot = session.handle({"do": "check", "answer": "6"})
    assert (snapshot["done"], snapshot["note"]["text"]) == (False, reporting.NOT_SAVED)
    assert session.task.attempts == session.history() == []
    reporting.set_sink(events.append)
    assert session.handle({"do": "check", "answer": "6"})["done"]
    assert len(events) == 1


def test_stale_repeated_and_senseless_commands_are_harmless():
    session = TaskSession(task := make_task("make-pair"))
    key = session.snapshot()["key"]
    senseless = [None, 7, {}, {"do": []}, {"do": "tap", "id": {}}, {"do": "another"}]
    for command in [*senseless, {**pupil.tap(task.board[1]), "key": key - 1}]:
        session.handle(command)
    for _ in range(2):
        session.handle({**pupil.tap(task.board[0]), "key": key})
    assert (session.task, task.chosen, task.attempts) == (task, [task.board[0]], [])
