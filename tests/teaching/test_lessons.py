"""The notebooks of lessons 1 to 7, without a browser."""

import json
import re

import pytest

from fifteens_widget import solve
from fifteens_widget.teaching import LESSONS, Task
from tests import pupil

# A sum with its total on either side, and whatever follows it.
SUM = re.compile(r"(?<![□\d] \+ )(?<!\d)(\d+(?: [+×] \d+)*) = (\d+(?: \+ \d+)*)(?!\d| \+ □)( =)?")

lessons = pytest.mark.parametrize("info", LESSONS[:7], ids=lambda info: info.id)


def value_of(side):
    if "×" in side:
        first, second = side.split("×")
        return int(first) * int(second)
    return sum(map(int, side.split("+")))


def said_while_doing(session):
    """Everything that a step says to a pupil who slips, takes all the help, and finishes."""
    task, snapshots = session.task, [session.snapshot()]
    if task.kind == "play":
        for move in solve(task.game).moves:
            task.game.play(move)
    snapshots += map(session.handle, [*pupil.wrong_commands(task), *[{"do": "help"}] * 4])
    while not task.done:
        snapshots += map(session.handle, pupil.right_commands(task))
    return " | ".join(
        f"{each['prompt']} | {(each['note'] or {}).get('text')}" for each in snapshots
    )


@lessons
def test_a_lesson_has_the_shape_of_a_lesson(info):
    flow = pupil.lesson_in(info.notebook).flow
    kinds = [step.sample.kind for step in flow.steps]
    tasks = [step.sample for step in flow.steps[1:-1] if isinstance(step.sample, Task)]
    assert flow.id == info.id
    assert kinds[0] in ("explore", "choice")
    assert kinds[1] == "example"
    assert len(tasks) >= 6
    assert len({task.skill for task in tasks}) >= 3
    assert {task.skill for task in tasks} - {"question"} <= set(info.skills)
    assert kinds.count("play") == 1
    assert flow.steps[-1].title == "Last question"


@lessons
def test_a_lesson_can_be_finished_and_every_sum_in_it_is_true(info):
    flow = pupil.lesson_in(info.notebook).flow
    cells = json.loads((pupil.NOTEBOOKS / info.notebook).read_text(encoding="utf-8"))["cells"]
    said = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown"]
    said += [
        path.read_text("utf-8") for path in pupil.NOTEBOOKS.parent.glob(f"docs/*/{info.id}.md")
    ]
    for index in range(len(flow.steps)):
        said.append(said_while_doing(flow.session))
        flow.handle({"do": "go", "step": index + 1})
    assert flow.step.title == "Finished"
    assert re.findall(r".{0,20}\d\. \d.{0,20}", " | ".join(said)) == []  # It reads as a decimal.
    sums = SUM.findall(" | ".join(said))
    assert len(sums) > 5
    assert [each for each in sums if value_of(each[0]) != value_of(each[1]) or each[2]] == []


@lessons
def test_a_static_preview_shows_every_step(info):
    notebook = json.loads((pupil.NOTEBOOKS / info.notebook).read_text(encoding="utf-8"))
    shown = [out["data"] for cell in notebook["cells"] for out in cell.get("outputs", ())]
    assert len(shown) == len(pupil.lesson_in(info.notebook).flow.steps) + 1
    assert all(set(data) == {"text/plain", "image/svg+xml"} for data in shown)
    assert "widgets" not in notebook["metadata"]


@pytest.mark.parametrize("info", LESSONS, ids=lambda info: info.id)
def test_no_sum_in_a_plan_is_split_across_lines(info):
    plan = (pupil.NOTEBOOKS.parent / "docs/lessons" / f"{info.id}.md").read_text("utf-8")
    assert re.findall(r"(?m)^ *\+ .*|.* \+$", plan) == []  # Markdown makes a bullet of a plus.
