"""Reading answers, diagnosing wrong ones, help, and what is reported."""

import json
import re
from unittest.mock import ANY

import pytest

from fifteens_widget import Rules, Total
from fifteens_widget.protocol import Visit
from fifteens_widget.teaching import SLIPS, TaskSession, make_task, read_number, recalled, reporting
from fifteens_widget.teaching.tasks.bonds import Bonds, cards_of, read_cards
from fifteens_widget.teaching.tasks.clearing import ClearBoard
from fifteens_widget.teaching.tasks.magic import MagicSquare, magic_squares
from fifteens_widget.teaching.tasks.picking import PickCards
from fifteens_widget.teaching.tasks.piles import pile_question
from fifteens_widget.teaching.tasks.set_replies import why_not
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
    "text",
    ["6", " 6", "6.0", "06", "six", " Six. ", "+6", "= 6", "\uff16", "\u0666", "\u200f\u06f6", 6],
)
def test_every_way_of_writing_six_is_six(text):
    assert answer(make_task("missing-part", fact=(9, 6)), text)["done"]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("twenty-four", 24),
        ("1,326", 1326),
        ("2,5", 2.5),
        ("5.5%", 5.5),
        ("\u0661\u066c\u0663\u0662\u0666", 1326),
        ("\u0662\u066b\u0665", 2.5),
    ],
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
        (("take-away", 2, 1, (6, 9)), 10, "counted-back-start", "Hop back 6 from 15"),
        (("take-away", 2, 1, (6, 9)), 21, "added-instead", "Crossed out: 6"),
        (("take-away", 2, 1, (9, 6)), 14, "smaller-from-larger", "Crossed out: 9"),
        (("take-away", 2, 1, (4, 11)), 9, None, "Crossed out: 4"),
        (("find-gap", 1, 1, (9, 6)), 14, "smaller-from-larger", "Crossed out: 9"),
        (("find-gap", 1, 1, (9, 6)), 7, "counted-start", "hops of 9, then 6"),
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
            "question_id": ANY,
            "answer_id": ANY,
            "reply": "added-all",
            "source": {
                "skill": "missing-part",
                "level": 1,
                "seed": 1,
                "rules": "fifteens",
                "fact": [9, 6],
            },
        }
    ]


def test_an_answer_that_cannot_be_saved_is_not_marked(events):
    def full_disk(_event):
        raise OSError

    session = TaskSession(make_task("missing-part", fact=(9, 6)))
    reporting.set_sink(full_disk)
    snapshot = session.handle({"do": "check", "answer": "6"})
    assert (snapshot["done"], snapshot["note"]["text"]) == (
        False,
        "That was not saved. Please try again.",
    )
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


def test_two_cards_means_two():
    snapshot = pick(task := make_task("make-pair", 2, 2), 8, 2, 5)
    assert snapshot["note"]["text"] == "8 + 2 + 5 = 15 is right, but use two cards."
    assert (snapshot["done"], task.attempts[0].right) == (False, False)


def test_a_ten_of_three_cards_is_not_told_about_a_pile():
    snapshot = pick(make_task("spot-ten", 3, 7), 2, 7, 1)
    assert snapshot["note"]["text"] == "2 + 7 + 1 = 10 is right, but use two cards."


LONG_SETS = Rules(pile=[Total(27, range(1, 4))], ranks=range(1, 4), decks=2)


@pytest.mark.parametrize(
    ("game", "ranks", "reply"),
    [
        ("nines", [2, 3, 4], "2 + 3 + 4 = 9 is right, but use two cards."),
        ("fifteens", [12, 3], "A queen is a high card. High and low cards do not mix."),
        ("fifteens", [12, 10, 12], "You need only one Q."),
        ("fifteens", [12, 10], "It still needs a jack and a king."),
        ("eighteens", [9, 9], "9 + 9 = 18 is right, but use three cards."),
        ("eighteens", [6, 6, 6], "6 + 6 + 6 = 18 is right, but 6 is there too many times."),
        (LONG_SETS, [1] * 8 + [2] * 8 + [3], "= 27 is right, but use 16 cards."),
    ],
)
def test_a_reply_names_the_real_cause_in_few_words(game, ranks, reply):
    assert why_not(Bonds(game), ranks).text.endswith(reply)
    assert "do make" not in why_not(Bonds(game), ranks).text


def test_a_double_is_answered_with_advice_on_doubles():
    for given in set(range(25)) - {13}:
        text = answer(make_task("near-double", 2, fact=(6, 7)), given)["note"]["text"]
        assert "ouble" in text
        assert "make 10" not in text


@pytest.mark.parametrize(
    ("pile", "reasons"),
    [("9 10", {"over", "mixes"}), ("Q 3 Q", {"mixes", "same"}), ("K 9", {"mixes"})],
)
def test_each_true_reason_why_a_pile_is_stuck_is_accepted(pile, reasons):
    bonds, cards = Bonds("fifteens"), read_cards(pile)
    for place, word in enumerate(["over", "mixes", "same", "needs"]):
        task = pile_question(bonds, bonds.position(read_cards("1 2", cards), cards))
        for option in ("0-2", f"1-{place}"):
            task.handle(pupil.tap(option))
        assert word in task.attempts[-1].answer
        assert task.done == (word in reasons)


def test_help_with_a_way_goes_on_from_the_cards_in_hand():
    session = TaskSession(task := make_task("every-way", 2))
    for command in [*map(pupil.tap, pupil.Screen(task).cards([1, 9])), *[pupil.HELP] * 3]:
        snapshot = session.handle(command)
    assert snapshot["note"]["text"] == "Use the 5 with the star."


def test_help_with_the_square_never_asks_for_a_card_that_is_placed():
    for wrong in range(4):
        task = make_task("magic-square", 1, 1)
        task.handle(pupil.tap(task.controls()["groups"][1]["items"][wrong]))
        for _ in range(3):
            task.handle(pupil.HELP)
        for _ in range(3):
            screen = pupil.Screen(task)
            cards = [item for item in screen.groups[1]["items"] if not item["off"]]
            if put := re.match(r"Put (\d)", screen.note["text"]):
                assert int(put[1]) in map(pupil.rank_of, cards)
            task.handle(pupil.tap(cards[0]))


def test_a_tap_while_stranded_leaves_the_way_out_on_show():
    task = ClearBoard("Clear it.", Bonds("fifteens"), [9, 1, 4, 8, 2, 5, 9, 3, 4])
    pick(task, 1, 2, 3, 4, 5)
    for command in (pupil.tap(task.free()[0]), pupil.CHECK):
        task.handle(command)
        assert task.note.text.endswith("Tap Undo.")


@pytest.mark.parametrize("skill", ["missing-part", "make-pair", "close-gap", "endgame"])
def test_an_unchanged_answer_counts_once(skill, events):
    session = TaskSession(make_task(skill, 2))
    wrong = pupil.wrong_commands(session)
    for command in [*wrong, wrong[-1], wrong[-1]]:
        assert session.handle(command)["problem"] is None
    assert session.task.note.tone == "retry"
    for command in [pupil.HELP, *wrong]:
        session.handle(command)
    assert (session.task.note.tone, len(events), len(session.task.attempts)) == ("retry", 1, 1)


def test_unchanged_counters_count_once_and_changed_ones_count_again():
    task = make_task("fill-frame", fact=(5, 4))
    for command in [pupil.tap("5"), pupil.CHECK, pupil.CHECK, pupil.tap("6"), pupil.CHECK]:
        task.handle(command)
    assert [attempt.answer for attempt in task.attempts] == ["1", "2"]


def test_a_second_tap_on_a_verdict_does_not_say_why():
    session = TaskSession(task := make_task("sort-pile"))
    for command in pupil.right_commands(session) * 2:
        session.handle(command)
    assert (task.stage, len(task.attempts)) == (1, 1)


def test_a_history_holds_the_typed_answer_and_stays_short():
    session = TaskSession(make_task("predict-total"))
    for _ in range(3):
        pupil.finish(session)
        session.handle({"do": "another"})
    for typed in ("1", "11", "1", "12"):
        session.handle({"do": "type", "answer": typed})
    assert len(session.history()) == 4
    twin = TaskSession(make_task("predict-total"))
    twin.replay(session.history())
    assert (twin.describe(), twin.was_done) == (session.describe(), True)
    assert twin.describe()["entry"]["typed"] == "12"


def test_a_history_that_the_first_release_kept_is_replayed(events):
    session = TaskSession(make_task("missing-part", fact=(9, 6)))
    session.replay([{"do": "check", "answer": "6"}, {"do": "another"}, {"do": "help"}])
    assert (session.was_done, session.task.done, session.task.rung, events) == (True, False, 1, [])


def test_events_go_to_the_sessions_own_sink(events):
    own = []
    session = TaskSession(make_task("missing-part"), visit=Visit(sink=own.append))
    pupil.finish(session)
    assert (len(own), events) == (1, [])


@pytest.mark.parametrize("source", [None, {}, {"skill": "gone"}, {"seed": "x"}, {"rules": "%"}])
def test_a_record_that_cannot_be_put_again_is_shown_as_it_was_kept(source):
    assert recalled(source, "Which?", "7") == ("Which?", "7")
