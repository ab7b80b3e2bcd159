"""A lesson's widgets, without a browser."""

import ipywidgets
import pytest

from fifteens_widget.kit import Lesson
from fifteens_widget.widgets import lesson as lesson_module
from fifteens_widget.widgets.cells import Run

SIX = {"do": "check", "answer": "6", "to": ["task"]}
WIDGET = "application/vnd.jupyter.widget-view+json"


@pytest.fixture
def run(monkeypatch):
    """`run("a")` begins a new running of cell a."""

    def begin(cell):
        running = Run(cell, object())
        monkeypatch.setattr(lesson_module, "running_cell", lambda: running)

    return begin


def done(lesson):
    return [step["is_done"] for step in lesson.session.snapshot()["steps"]]


def test_running_a_cell_again_replaces_its_steps_in_their_place(run):
    lesson = Lesson("Mine")
    run("a")
    lesson.example(7, 8, id="first")
    lesson.example(9, 6)
    run("b")
    last = lesson.task("missing-part", fact=(9, 6))
    last.screen.session.receive(SIX)
    assert (done(lesson), last.screen.snapshot["number"]) == ([False, False, True], 3)
    run("a")
    first = lesson.example(4, 5, id="first")
    assert lesson.steps == [first, last]
    assert (done(lesson), last.screen.snapshot["number"]) == ([False, True], 2)
    run("b")
    again = lesson.task("missing-part", fact=(9, 6)).screen.snapshot
    assert (again["is_done"], again["parts"]["task"]["done"]) == (True, False)


def test_a_cell_that_has_not_run_yet_keeps_its_stored_progress():
    def cells(count):
        lesson = Lesson("Mine")
        return lesson, [lesson.task("missing-part", fact=(9, 6)).screen for _ in range(count)]

    def hear(screen, text):
        screen.session.receive({"do": "stored", "documents": {"lesson:mine": text}})

    _, (_, second) = cells(2)
    hear(second, None)
    second.session.receive(SIX)
    lesson, (first,) = cells(1)
    hear(first, second.snapshot["documents"]["lesson:mine"]["text"])
    first.session.receive(SIX)
    lesson, (first_again, _) = cells(2)
    hear(first_again, first.snapshot["documents"]["lesson:mine"]["text"])
    assert done(lesson) == [True, True]


@pytest.mark.parametrize(("query", "is_live"), [("", False), ("view=page", True)])
def test_a_served_step_has_a_widget_only_on_the_one_page(monkeypatch, query, is_live):
    shown = []
    monkeypatch.setenv("SERVER_SOFTWARE", "voila")
    monkeypatch.setenv("QUERY_STRING", query)
    monkeypatch.setattr("IPython.display.display", lambda data, raw: shown.append(set(data)))
    lesson = Lesson("Mine")
    step = lesson.task("every-pair")
    step._ipython_display_()
    assert shown == [{WIDGET, "text/plain", "image/svg+xml"}] * is_live
    assert ("screen" in vars(step), lesson.comm) == (is_live, None)


def test_a_lesson_stands_in_a_box_and_its_widget_is_closed_by_starting_again():
    lesson, made = Lesson("Mine"), []

    def build(finish):
        made.append(ipywidgets.Button())
        made[-1].on_click(lambda _: finish())
        return made[-1]

    lesson.widget("Press it.", build)
    assert made == []
    assert ipywidgets.HBox([lesson]).get_state()["children"] == [f"IPY_MODEL_{lesson.model_id}"]
    made[0].click()
    assert lesson.snapshot["can_go_on"]
    lesson.session.receive({"do": "restart"})
    assert ([button.comm is None for button in made], done(lesson)) == ([True, False], [False])


def test_a_widget_step_that_fails_says_why_and_does_not_bar_the_way(capsys):
    lesson = Lesson("Mine")
    lesson.widget("Look.", lambda finish: 7)
    shown = lesson.session.snapshot()
    assert shown["can_go_on"]
    assert "must return a widget, not “7”" in shown["parts"]["task"]["note"]["text"]
    assert "Traceback" in capsys.readouterr().err


def test_a_lesson_asks_and_marks_in_its_own_language():
    screen = Lesson("Mine", lang="es").task("missing-part", fact=(9, 6)).screen
    assert "¿" in screen.snapshot["parts"]["task"]["prompt"]
    assert screen.session.handle({**SIX, "answer": "seis"})["is_done"]
