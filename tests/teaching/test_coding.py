"""The checks of lesson 9, given what beginners write."""

import json
import math
import re
from xml.etree import ElementTree

import numpy
import pytest

from fifteens_widget.engine import FifteensError
from fifteens_widget.teaching.coding import EXERCISES, Easel, check
from fifteens_widget.teaching.coding.prints import MOST_LETTERS, MOST_LINES
from fifteens_widget.text import language
from tests.harness import pseudo
from tests.pupil import NOTEBOOKS
from tests.teaching.endless import written

HIGH = [10, 11, 12, 13]


def of_pile(expression):
    return written(f"def work(pile):\n    return {expression}", HIGH=HIGH, total=sum)


RIGHT = {
    "fifteen": [
        "total(pile) == 15 and max(pile) <= 9",
        "max(pile) < 10 and sum(pile) == 15",
        "sum(pile) == 15 and sorted(pile)[-1] <= 9",
        "sum(pile) == 15 and all(card <= 9 for card in pile)",
        "not (sum(pile) != 15 or max(pile) > 9)",
        "True if sum(pile) == 15 and not set(pile) & set(HIGH) else False",
    ],
    "high set": [
        "sorted(pile) == HIGH",
        "len(pile) == 4 and set(pile) == set(HIGH)",
        "len(pile) == 4 and 10 in pile and 11 in pile and 12 in pile and 13 in pile",
        "total(pile) == 46 and min(pile) >= 10 and len(set(pile)) == 4",
        "pile.sort() is None and pile == HIGH",
    ],
    "clears": [
        "sum(pile) == 15 and max(pile) <= 9 or sorted(pile) == HIGH",
        "sorted(pile) == HIGH if max(pile) > 9 else sum(pile) == 15",
    ],
}
WRONG = {
    "fifteen": [
        "total(pile) == 15",
        "total(pile) == 15 and pile[-1] <= 9",
        "total(pile) == 15 and pile[0] <= 9",
        "total(pile) == 15 and pile[0] <= 9 and pile[-1] <= 9",
        "total(pile) == 15 and max(pile[:2]) <= 9 and pile[-1] <= 9",
        "total(pile) == 15 and max(pile[:4]) <= 9",
        "total(pile) == 15 and min(pile) <= 9",
        "total(pile) == 15 and max(pile) < 9",
        "total(pile) == 15 and max(pile) <= 10",
        "total(pile) == 15 and max(pile) > 9",
        "total(pile) == 15 and 10 not in pile",
        "total(pile) == 15 and not {10, 11, 12} & set(pile)",
        "total(pile) == 15 and any(card <= 9 for card in pile)",
        "total(pile) == 15 and max(pile) <= 9 and len(pile) <= 5",
        "total(pile) == 15 and max(pile) <= 9 and len(pile) > 2",
        "total(pile) == 15 and (max(pile) <= 9 or len(pile) > 4)",
        "total(pile) == 15 or max(pile) <= 9",
        "total(pile) >= 15 and max(pile) <= 9",
        "total(pile) <= 15 and max(pile) <= 9",
        "total(pile) % 15 == 0 and max(pile) <= 9",
        "total(set(pile)) == 15 and max(pile) <= 9",
        "total(card for card in pile if card <= 9) == 15",
        "total(pile) == 15 and pile <= [9]",
        "total(pile) == 15 and max(pile) <= 9 and pile == sorted(pile)",
        "total(pile) and max(pile) <= 9",
        "True",
        "False",
    ],
    "high set": [
        "total(pile) == 46",
        "pile == HIGH",
        "pile in (HIGH, HIGH[::-1], [13, 10, 12, 11])",
        "pile.sort() == HIGH",
        "sorted(pile) == (10, 11, 12, 13)",
        "set(pile) == set(HIGH)",
        "all(card in pile for card in HIGH)",
        "all(card in HIGH for card in pile)",
        "10 and 11 and 12 and 13 in pile",
        "len(pile) == 4 and min(pile) >= 10",
        "len(pile) == 4 and total(pile) == 46",
        "total(pile) == 46 and min(pile) == 10 and max(pile) == 13",
        "total(pile) == 46 and len(set(pile)) == len(pile) and min(pile) < 11",
        "total(pile) == 46 and len(set(pile)) == 4 and 10 in pile and 11 in pile",
        "sorted(pile)[:4] == HIGH",
        "sorted(pile)[-4:] == HIGH",
        "len(pile) == len(set(pile)) == 4 and max(pile) - min(pile) == 3",
    ],
    "clears": [
        "total(pile) in (15, 46)",
        "sum(pile) == 15 and max(pile) <= 9",
        "sorted(pile) == HIGH",
        "sum(pile) == 15 and max(pile) <= 9 and sorted(pile) == HIGH",
        "sum(pile) == 15 or sorted(pile) == HIGH",
        "sum(pile) == 15 and pile[-1] <= 9 or sorted(pile) == HIGH",
        "sum(pile) == 15 and max(pile) <= 9 or pile == HIGH",
        "(sum(pile) == 15 and max(pile) <= 9) != (set(pile) == set(HIGH))",
    ],
}


def each(answers):
    return [(exercise, code) for exercise, codes in answers.items() for code in codes]


@pytest.mark.slow
@pytest.mark.parametrize(("exercise", "code"), each(RIGHT))
def test_a_right_test_of_a_pile_passes(exercise, code):
    assert check(exercise, of_pile(code))


@pytest.mark.parametrize(("exercise", "code"), each(WRONG))
def test_a_wrong_test_of_a_pile_is_shown_a_pile_that_it_gets_wrong(exercise, code):
    feedback = check(exercise, of_pile(code))
    pile = [int(card) for card in feedback.text.partition("[")[2].partition("]")[0].split(",")]
    assert not feedback
    assert of_pile(code)([*pile]) != of_pile(RIGHT[exercise][0])(pile)


def box(canvas, x, y):
    canvas.stroke_rect(x, y, 60, 60)


def disc(canvas, x, y):
    canvas.fill_circle(x, y, 22)


def frame(
    draw_box=box, counter=disc, empty=None, *, left=20, gap=60, columns=5, extra=0, last=None
):
    def draw(canvas, number):
        for place in range(10):
            x, y = left + gap * (place % columns), 20 + 60 * (place // columns)
            draw_box(canvas, x, y)
            if mark := counter if place < number + extra else empty:
                mark(canvas, x + 30, y + 30)
            if last:
                last(canvas, x, y)

    return draw


def coloured(colour, radius=22):
    def draw(canvas, x, y):
        canvas.fill_style = colour
        canvas.fill_circle(x, y, radius)

    return draw


def by_path(canvas, x, y):
    canvas.begin_path()
    canvas.arc(x, y, 22, 0, 2 * math.pi)
    canvas.fill()


def moved(canvas, x, y):
    canvas.save()
    canvas.translate(x, y)
    canvas.scale(2)
    canvas.fill_circle(0, 0, 11)
    canvas.restore()


def ruled(canvas, number):
    canvas.stroke_rect(20, 20, 300, 120)
    canvas.stroke_line(20, 80, 320, 80)
    for x in range(80, 320, 60):
        canvas.stroke_line(x, 20, x, 140)
    frame(lambda *_: None)(canvas, number)


def in_batches(canvas, number):
    xs, ys = [20 + 60 * (n // 2) for n in range(10)], [20, 80] * 5
    canvas.clear()
    canvas.stroke_rects(xs, ys, 60)
    canvas.fill_styled_circles([x + 30 for x in xs[:number]], [y + 30 for y in ys], 20, [(9, 0, 0)])


def on_a_background(canvas, number):
    canvas.fill_rect(0, 0, 340, 160)
    frame(left=5, gap=66)(canvas, number)


@pytest.mark.parametrize(
    ("exercise", "work"),
    [
        ("predict", " fifteen"),
        ("predict", 15.0),
        ("fifteen", lambda pile: numpy.bool_(sum(pile) == 15 and max(pile) <= 9)),
        ("strategy", lambda sets, view: list(sets[-1])),
        ("ten frame", frame()),
        ("ten frame", frame(lambda c, x, y: (c.fill_rect(x, y, 60), box(c, x, y)))),
        ("ten frame", frame(lambda c, x, y: (c.begin_path(), c.rect(x, y, 60, 60), c.stroke()))),
        ("ten frame", frame(lambda c, x, y: (box(c, x, y), c.fill_rect(x + 2, y + 2, 56)))),
        ("ten frame", frame(counter=lambda c, x, y: c.fill_arc(x, y, 22, 0, 2 * math.pi))),
        ("ten frame", frame(counter=lambda c, x, y: c.fill_arc(x, y, 22, 0, 6.28))),
        ("ten frame", frame(counter=lambda c, x, y: c.fill_arc(x, y, 22, 0, 360))),
        ("ten frame", frame(counter=lambda c, x, y: (disc(c, x, y), c.stroke_circle(x, y, 22)))),
        ("ten frame", frame(counter=lambda c, x, y: (disc(c, x, y), c.fill_circle(x - 6, y, 4)))),
        ("ten frame", frame(counter=by_path)),
        ("ten frame", frame(counter=moved)),
        ("ten frame", frame(empty=lambda c, x, y: c.stroke_circle(x, y, 22))),
        ("ten frame", frame(counter=coloured("red"), empty=coloured("white"))),
        ("ten frame", frame(counter=coloured("red"), empty=coloured("lightgrey"))),
        ("ten frame", ruled),
        ("ten frame", in_batches),
        ("ten frame", on_a_background),
        (" Exit", (2, 13)),
        ("exit", [9, 9, 9, 9, 10]),
    ],
)
def test_any_right_answer_passes(exercise, work):
    feedback = check(exercise, work)
    assert feedback.passed, feedback


MISTAKES = [
    ("predict", None, "in place of None"),
    ("predict", 13, "It is not 13"),
    ("predict", [1, 12, 2], "should be one number"),
    ("fifteen", of_pile("total(pile) == 15 and pile[-1] <= 9"), "For [10, 5]"),
    ("fifteen", of_pile("sum(pile) == 15"), "That does make 15"),
    ("fifteen", of_pile("sum(pile) >= 15"), "Those cards make 17"),
    ("fifteen", of_pile("'True'"), "gave “'True'”"),
    ("fifteen", sum, "should be True or False"),
    ("fifteen", True, "no brackets"),
    ("high set", of_pile("pile == HIGH"), "in any order"),
    ("high set", of_pile("set(pile) == set(HIGH)"), "[10, 11, 12, 13, 13]"),
    ("clears", of_pile("print(True)"), "gave nothing back"),
    ("clears", of_pile("total or sorted"), "Put (pile) after"),
    ("clears", lambda: True, "Start it with “def my_function(pile):”"),
    ("strategy", lambda sets: sets, "a list of sets"),
    ("strategy", lambda sets: sets[0], "Can you get 90?"),
    ("ten frame", lambda canvas, number: None, "I count 0"),
    ("ten frame", lambda number: None, "(canvas, number)"),
    ("ten frame", frame(columns=4), "2 rows of 5"),
    ("ten frame", frame(columns=10, gap=30), "2 rows of 5"),
    ("ten frame", frame(left=100), "off the canvas"),
    ("ten frame", frame(gap=30), "overlap"),
    ("ten frame", frame(extra=1), "For the number 7, I count 8"),
    ("ten frame", frame(extra=10), "For the number 7, I count 10"),
    ("ten frame", lambda canvas, number: frame()(canvas, 7), "For the number 3, I count 7"),
    ("ten frame", lambda canvas, number: frame()(canvas, number or 10), "number 0, I count 10"),
    ("ten frame", lambda canvas, number: frame()(canvas, max(number, 1)), "I count 1 counter."),
    ("ten frame", frame(counter=lambda c, x, y: disc(c, x - 30, y - 30)), "by its middle"),
    ("ten frame", frame(counter=lambda c, x, y: c.fill_circle(x, y, 44)), "must fit"),
    ("ten frame", frame(counter=lambda c, x, y: c.stroke_circle(x, y, 22)), "filled in"),
    ("ten frame", frame(counter=lambda c, x, y: c.fill_arc(x, y, 22, 0, 3.14)), "I count 0"),
    ("ten frame", frame(last=lambda c, x, y: c.fill_rect(x, y, 60)), "hidden under a box"),
    ("exit", [7, 8], "gets that one right"),
    ("exit", [7, 9], "gets that one right"),
    ("exit", [15], "from 1 to 13"),
    ("exit", [9, 9, 9, 9, 9, 1], "only four"),
    ("exit", "5 10", "as a list"),
]


@pytest.mark.parametrize(("exercise", "work", "reply"), MISTAKES)
def test_a_wrong_answer_gets_its_reason(exercise, work, reply):
    feedback = check(exercise, work)
    assert not feedback
    assert reply in feedback.text


@pytest.mark.parametrize(
    ("exercise", "line", "reply"),
    [
        (
            "clears",
            "return pile[9]",
            "I tried the pile [4, 5, 6]. Your function stopped with Index",
        ),
        ("clears", "return true", "Did you mean “True”?"),
        ("clears", "return sortd(pile)", "Did you mean “sorted”?"),
        ("clears", "return is_fifteen(pile)", "run the cell that makes it"),
        ("clears", "return pile <= 9", "'<=' not supported"),
        ("clears", "return pile.sorted()", "Did you mean “sort”?"),
        ("clears", "raise SystemExit", "stopped with SystemExit."),
        ("clears", "return work(pile)", "calls itself again and again"),
        ("strategy", "return min(sets, key=length)", "NameError"),
        (
            "ten frame",
            "canvas.fill_circel(1, 2, 3)",
            "no “fill_circel”. Did you mean “fill_circle”?",
        ),
        ("ten frame", "canvas.fill_stlye = 'red'", "Did you mean “fill_style”?"),
        ("ten frame", "canvas.fill_rect(1e999, 2, 3)", "needs a number, and got “inf”"),
        ("clears", "return next(card for card in pile if card > 20)", "StopIteration."),
        ("ten frame", "canvas.fill_circle = 5", "needs brackets"),
        ("ten frame", "canvas.fill_circle(1, 2)", "'radius'"),
        ("ten frame", "canvas.stroke_rect('1', 2, 3)", "needs a number, and got “1”"),
    ],
)
def test_an_error_gets_a_sentence_and_the_pupils_own_line(exercise, line, reply):
    inputs = {"clears": "pile", "strategy": "sets", "ten frame": "canvas, number"}[exercise]
    sentence, place = check(exercise, written(f"def work({inputs}):\n    {line}")).text.split("\n")
    assert reply in sentence
    assert "Sketch" not in sentence
    assert place == f"Look at line 2: {line}"


def test_what_was_printed_for_the_pile_that_went_wrong_is_shown(capsys):
    check("fifteen", of_pile("print('Trying', pile) or sum(pile) == 15"))
    assert capsys.readouterr().out == "Trying [5, 10]\n"


@pytest.mark.parametrize("call", ["print(pile)", "print('x' * 10**5)", "print(pile * 5, end='')"])
def test_prints_are_shown_up_to_a_limit(call, capsys):
    draw = written(f"def work(canvas, pile):\n    for _ in range(50):\n        {call}")
    assert check("ten frame", lambda canvas, n: draw(canvas, [n]) or frame()(canvas, n))
    *lines, last = capsys.readouterr().out.splitlines()
    assert 0 < len(lines) <= MOST_LINES
    assert len("".join(lines)) <= MOST_LETTERS
    assert last == "… and more, which is not shown."


@pytest.mark.parametrize("exercise", EXERCISES)
def test_hints_come_only_when_asked_for(exercise):
    assert [check(exercise, None, hint=n).text.count("Hint ") for n in range(4)] == [0, 1, 2, 3]


def test_every_reply_can_be_translated():
    for exercise, work, _ in MISTAKES:
        text = check(exercise, work, hint=3).text
        translation = text.say(language(pseudo.TAG))
        assert not any(words in translation for words in re.findall(r"[a-z]+ [a-z]+ [a-z]+", text))


def test_a_pupils_text_stays_text():
    assert "<i>" not in check("clears", lambda pile: "<i>")._repr_html_()


def test_an_unknown_exercise_or_hint_is_refused():
    with pytest.raises(FifteensError, match="Did you mean “high set”"):
        check("highset", None)
    with pytest.raises(FifteensError, match="1, 2 and 3"):
        check("exit", None, hint=4)


def test_the_second_pen_follows_curves_and_turns():
    def draw(canvas):
        canvas.translate(100, 0)
        canvas.rotate(math.pi / 2)
        canvas.begin_path()
        canvas.move_to(0, 0)
        canvas.quadratic_curve_to(20, 40, 40, 0)
        canvas.stroke()

    _paper, curve = ElementTree.fromstring(Easel(draw)._repr_svg_()).findall("{*}path")
    points = curve.get("d").strip("M").split()
    assert (points[0], points[len(points) // 2], points[-1]) == ("100,0", "80,20", "100,40")


def test_a_fresh_copy_of_the_lesson_is_unrun_and_holds_no_answer():
    cells = json.loads((NOTEBOOKS / "09-code-a-player.ipynb").read_bytes())["cells"]
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in cells)
    assert not any(answer in str(cells) for answer in ("min(sets", "sorted(pile)", "13, 13]"))
