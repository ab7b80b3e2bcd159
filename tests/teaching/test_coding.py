"""The checks of lesson 9, given what beginners write."""

import pytest

from fifteens_widget.engine import FifteensError
from fifteens_widget.teaching.coding import EXERCISES, check


def frame(*, left=20, gap=60, middle=30, columns=5, extra=0, border=False):
    def draw(canvas, number):
        if border:
            canvas.fill_rect(0, 0, 340, 160)
        for box in range(10):
            x, y = left + gap * (box % columns), 20 + 60 * (box // columns)
            canvas.fill_rect(x, y, 60)
            canvas.stroke_rect(x, y, 60, 60)
            if box < number + extra:
                canvas.fill_circle(x + middle, y + middle, 22)
                canvas.stroke_circle(x + middle, y + middle, 22)

    return draw


def sorts_in_place(pile):
    pile.sort()
    print(pile)
    return pile == [10, 11, 12, 13]


@pytest.mark.parametrize(
    ("exercise", "work"),
    [
        ("predict", " fifteen"),
        ("fifteen", lambda pile: sum(pile) == 15 and max(pile) < 10),
        (" High Set", sorts_in_place),
        ("high set", lambda pile: len(pile) == 4 and set(pile) == {10, 11, 12, 13}),
        ("strategy", lambda sets, view: sets[-1]),
        ("ten frame", frame()),
        ("ten frame", frame(left=5, gap=66, border=True)),
        ("exit", (2, 13)),
        ("exit", [9, 9, 9, 9, 10]),
    ],
)
def test_any_right_answer_passes(exercise, work, capsys):
    feedback = check(exercise, work)
    assert feedback.passed, feedback
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("exercise", "work", "reply"),
    [
        ("predict", 13, "It is not 13"),
        ("fifteen", lambda pile: sum(pile) == 15, "that does make 15"),
        ("fifteen", lambda pile: sum(pile) >= 15, "those cards make 17"),
        ("fifteen", lambda pile: 1 < len(pile) < 5 and sum(pile) == 15 > max(pile) + 5, "be True"),
        ("fifteen", sum, "should be True or False"),
        ("fifteen", True, "no brackets"),
        ("high set", lambda pile: pile == [10, 11, 12, 13], "in any order"),
        ("high set", lambda pile: set(pile) == {10, 11, 12, 13}, "[10, 11, 12, 13, 13]"),
        ("clears", lambda pile: print(True), "gave nothing back"),
        ("clears", lambda pile: pile[9], "Look at this line"),
        ("clears", lambda: True, "TypeError"),
        ("strategy", lambda sets: sets, "a list of sets"),
        ("strategy", lambda sets: sets[0], "Can you get 90?"),
        ("ten frame", lambda canvas, number: None, "I count 0"),
        ("ten frame", frame(columns=4), "2 rows of 5"),
        ("ten frame", frame(left=100), "off the canvas"),
        ("ten frame", frame(gap=30), "overlap"),
        ("ten frame", frame(extra=1), "For the number 7, I count 8"),
        ("ten frame", frame(middle=0), "by its middle"),
        ("exit", [7, 8], "gets that one right"),
        ("exit", [15], "from 1 to 13"),
        ("exit", [9, 9, 9, 9, 9, 1], "only four"),
        ("exit", "5 10", "as a list"),
    ],
)
def test_a_mistake_gets_its_reason(exercise, work, reply):
    feedback = check(exercise, work)
    assert not feedback
    assert reply in feedback.text


def test_the_order_of_two_tests_does_not_matter():
    assert check("fifteen", lambda pile: max(pile) <= 9 and sum(pile) == 15)


@pytest.mark.parametrize("exercise", EXERCISES)
def test_hints_come_only_when_asked_for(exercise):
    assert [check(exercise, None, hint=n).text.count("Hint ") for n in range(4)] == [0, 1, 2, 3]


def test_a_pupils_text_stays_text():
    assert "<i>" not in check("clears", lambda pile: "<i>")._repr_html_()


def test_an_unknown_exercise_or_hint_is_refused():
    with pytest.raises(FifteensError, match="Did you mean “high set”"):
        check("highset", None)
    with pytest.raises(FifteensError, match="1, 2 and 3"):
        check("exit", None, hint=4)
