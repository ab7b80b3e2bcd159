"""Writing a lesson."""

import pytest

from fifteens_widget import FifteensError, solve
from fifteens_widget.kit import Lesson, Sum
from tests import pupil


def test_ids_come_from_numbers_and_cards_and_never_from_words():
    def ids(word, fact):
        lesson = Lesson(word)
        lesson.explore(word, "7 8 9", title=word)
        lesson.slides((word, Sum(6)))
        lesson.choice(word, [word, "No"], word, why=word, picture="7 8")
        lesson.number(word, 6, hint=word)
        lesson.play(word, "7 8")
        lesson.clear(word, "7 8")
        lesson.clear(word, "7 8")
        lesson.task("every-pair", id="all-pairs")
        lesson.task("missing-part", fact=fact)
        return [step.id for step in lesson.steps]

    first, second = ids("Look", (9, 6)), ids("Regarde", (8, 7))
    assert (first[:-1], len(set(first))) == (second[:-1], 9)
    assert (first[-2], first[-1] != second[-1]) == ("all-pairs", True)


def test_two_steps_cannot_share_an_id():
    lesson = Lesson("Mine")
    lesson.example(7, 8, id="watch")
    with pytest.raises(FifteensError, match="already has the id"):
        lesson.example(9, 6, id="watch")


def test_a_step_is_made_for_a_teachers_own_game():
    lesson = Lesson("Elevens", "elevens")
    game = lesson.play("Win.").sample.game
    assert solve(game).winnable
    assert lesson.clear("Clear it.", "5 6 2 9").sample.worked == "9 + 2 = 11, then 6 + 5 = 11."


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
        (lambda lesson: lesson.example(7, 8, id="a b"), "An id is"),
    ],
)
def test_a_teachers_mistake_is_reported_in_its_own_cell(write, message):
    lesson = Lesson("Mine")
    with pytest.raises(FifteensError, match=message):
        write(lesson)
    assert lesson.steps == []
