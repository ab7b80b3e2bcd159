"""Our lessons' notebooks, without a browser."""

import json
import re
import subprocess
import sys

import pytest

from fifteens_widget import solve
from fifteens_widget.teaching import LESSONS, Task, TaskSession
from fifteens_widget.teaching.lessons import load_lesson
from fifteens_widget.teaching.lessons.course import STEPPED_LESSONS
from tests import pupil
from tests.harness import pseudo, write_notebook
from tests.teaching.lesson_tabs import Tab

# A sum with its total on either side, and whatever follows it.
SUM = re.compile(
    r"(?<![□\d] [+−] )(?<!\d)(\d+(?: [+−×] \d+)*) = (\d+(?: \+ \d+)*)(?!\d| \+ □)( =)?"
)

lessons = pytest.mark.parametrize(
    "info", [info for info in LESSONS if info.skills], ids=lambda info: info.id
)


def lesson_of(info):
    return load_lesson(pupil.NOTEBOOKS / info.notebook)


def value_of(side):
    if "×" in side:
        first, second = side.split("×")
        return int(first) * int(second)
    return pupil.value_of(side)


def said_while_doing(session):
    """Everything that a step says to a pupil who slips, takes all the help, and finishes."""
    task, snapshots = session.task, [session.snapshot()]
    if task.kind == "play":
        for move in solve(task.game).moves:
            task.game.play(move)
    elif task.kind == "duel":
        pupil.play_out(task.table)
    snapshots += map(session.handle, [*pupil.wrong_commands(task), *[{"do": "help"}] * 4])
    while not task.done:
        snapshots += map(session.handle, pupil.right_commands(task))
    return " | ".join(
        f"{each['prompt']} | {(each['note'] or {}).get('text')}" for each in snapshots
    )


@lessons
def test_a_lesson_has_the_shape_of_a_lesson(info):
    lesson = lesson_of(info)
    kinds = [step.sample.kind for step in lesson.steps]
    tasks = [step.sample for step in lesson.steps[1:-1] if isinstance(step.sample, Task)]
    assert lesson.id == info.id
    assert kinds[0] in ("explore", "choice")
    assert kinds[1] == "example"
    assert len(tasks) >= 6
    assert len({task.skill for task in tasks}) >= 3
    assert {task.skill for task in tasks} - {"question"} <= set(info.skills)
    assert kinds.count("play") == 1 or "duel" in kinds
    assert lesson.steps[-1].title == "Last question"


@lessons
def test_a_lesson_can_be_finished_and_every_sum_in_it_is_true(info):
    cells = json.loads((pupil.NOTEBOOKS / info.notebook).read_text(encoding="utf-8"))["cells"]
    said = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown"]
    said += [
        path.read_text("utf-8") for path in pupil.NOTEBOOKS.parent.glob(f"docs/*/{info.id}.md")
    ]
    said += [said_while_doing(TaskSession(step.make())) for step in lesson_of(info).steps]
    assert re.findall(r".{0,20}\d\. \d.{0,20}", " | ".join(said)) == []  # It reads as a decimal.
    sums = SUM.findall(" | ".join(said))
    assert len(sums) > 5
    assert [each for each in sums if value_of(each[0]) != value_of(each[1]) or each[2]] == []


@lessons
def test_a_static_preview_shows_every_step(info):
    notebook = json.loads((pupil.NOTEBOOKS / info.notebook).read_text(encoding="utf-8"))
    cells = [cell for cell in notebook["cells"] if "essay" not in cell["metadata"].get("tags", ())]
    shown = [out["data"] for cell in cells for out in cell.get("outputs", ()) if "data" in out]
    assert len(shown) == len(lesson_of(info).steps) + 1
    assert all(set(data) == {"text/plain", "image/svg+xml"} for data in shown)
    assert "widgets" not in notebook["metadata"]


@pytest.mark.parametrize("info", LESSONS, ids=lambda info: info.id)
def test_no_sum_in_a_plan_is_split_across_lines(info):
    plan = (pupil.NOTEBOOKS.parent / "docs/lessons" / f"{info.id}.md").read_text("utf-8")
    assert re.findall(r"(?m)^ *\+ .*|.* \+$", plan) == []  # Markdown makes a bullet of a plus.


def words_in(shown):
    """All that a view would show or say of a snapshot."""
    if isinstance(shown, list):
        return [words for each in shown for words in words_in(each)]
    if not isinstance(shown, dict):
        return []
    said = [shown.get(name) for name in ("title", "prompt", "text", "label", "name")]
    drawn = re.findall(
        r">([^<>]+)</(?:text|title)>", str([shown.get("pictures"), shown.get("svg")])
    )
    return [*(each for each in said if isinstance(each, str)), *drawn, *words_in([*shown.values()])]


@pytest.mark.slow
@pytest.mark.parametrize("info", STEPPED_LESSONS, ids=lambda info: info.id)
def test_nothing_that_a_lesson_says_misses_the_catalogue(info):
    tab, said = Tab(lesson_of(info), {}, f"lang={pseudo.TAG}"), set()
    tab.session.watch(lambda: said.update(words_in({**tab.shown, "documents": None})))
    for index in range(len(tab.session.plan.steps)):
        tab.answer(*pupil.wrong_commands(tab.task), *[pupil.HELP] * 4)
        tab.finish()
        assert tab.go(index + 1) == index + 1
    assert len(said) > 50
    assert pseudo.english_in(*sorted(said)) == []


WITHOUT_JUPYTER = """
import sys
sys.modules.update(dict.fromkeys(["IPython", "anywidget", "ipycanvas", "ipywidgets", "traitlets"]))
from fifteens_widget.teaching.lessons import lessons_in, load_lesson
from tests.pupil import NOTEBOOKS
from tests.teaching.lesson_tabs import Tab

for lesson in filter(lambda each: each.info.has_steps, lessons_in(NOTEBOOKS)):
    plan, storage = load_lesson(lesson.path), {}
    assert not any(step.needs_jupyter for step in plan.steps)
    for index in range(len(plan.steps)):
        tab = Tab(plan, storage)  # A reload at every step.
        tab.finish()
        tab.go(index + 1)
    print(Tab(plan, storage).shown["parts"]["task"]["prompt"])
print([step.needs_jupyter for step in load_lesson(sys.argv[1]).steps])
"""


@pytest.mark.slow
def test_lessons_are_finished_with_jupyter_unimportable(tmp_path):
    own = write_notebook(
        tmp_path / "own.ipynb",
        "import ipywidgets\nfrom fifteens_widget import Game, Table",
        'from fifteens_widget.kit import Lesson\nlesson = Lesson("Mine")\nlesson.example(7, 8)',
        'box = ipywidgets.VBox([Table(Game())])\nlesson.widget("Look.", lambda done: box)',
    )
    command = [sys.executable, "-c", WITHOUT_JUPYTER, own]
    ran = subprocess.run(command, cwd=pupil.NOTEBOOKS.parent, capture_output=True, text=True)
    finished = ["You finished the lesson. Well done!"] * len(STEPPED_LESSONS)
    assert ran.stdout.splitlines() == [*finished, "[False, True]"], ran.stderr
