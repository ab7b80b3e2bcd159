"""Finding lessons in a folder, and building them from their notebooks."""

import json
import shutil

import pytest

from fifteens_widget import FifteensError
from fifteens_widget.teaching import LESSONS
from fifteens_widget.teaching.lessons import lesson_named, lessons_in, load_lesson
from tests.harness.notebooks import write_notebook
from tests.pupil import NOTEBOOKS

KIT = "from fifteens_widget.kit import Lesson, claim"
STEP = 'lesson.task("every-pair")'


def test_our_lessons_are_listed_in_order_and_no_other_page():
    assert [(each.id, each.info) for each in lessons_in(NOTEBOOKS)] == [(n.id, n) for n in LESSONS]


def test_a_teachers_lessons_follow_ours_and_a_broken_one_hides_none(tmp_path):
    shutil.copy(NOTEBOOKS / "03-the-pile.ipynb", tmp_path)
    write_notebook(tmp_path / "0 a.ipynb", KIT, 'lesson = Lesson(title="Make 12!")', "1 / 0")
    write_notebook(tmp_path / "b.ipynb", KIT, 'lesson = Lesson(f"Make {10 + 3}")')
    write_notebook(tmp_path / "c.ipynb", KIT, 'lesson = Lesson("Unclosed"')
    write_notebook(tmp_path / "notes.ipynb", "md:A Lesson(s) diary", "1 / 0")
    (tmp_path / "d.ipynb").write_text('{"cells": [{"source": "Lesson(')
    (tmp_path / "e.ipynb").write_bytes(b"\xff\x00")
    (tmp_path / "f.ipynb").mkdir()
    found = lessons_in(tmp_path)
    assert [(each.id, each.title, each.file, bool(each.problem)) for each in found] == [
        ("03-the-pile", "The pile", "03-the-pile.ipynb", False),
        ("make-12", "Make 12!", "0 a.ipynb", False),
        ("make-13", "Make 13", "b.ipynb", False),
        ("c", "c", "c.ipynb", True),
        ("d", "d", "d.ipynb", True),
    ]
    names = ("03-the-pile", "3", "B.ipynb", "make-12")
    assert [found.index(lesson_named(name, found)) for name in names] == [0, 0, 2, 1]
    assert lesson_named("../b", found) is None


def test_loading_passes_over_essays_magics_and_claims_and_prints_nothing(tmp_path, capsys):
    cells = ("%pip install x\n" + KIT, 'lesson = Lesson("Mine")', "1 / 0", STEP + "\nprint(1)")
    path = write_notebook(tmp_path / "mine.ipynb", *cells, 'claim("No.", lambda: False)')
    notebook = json.loads(path.read_bytes())
    notebook["cells"][2]["metadata"]["tags"] = ["essay"]
    path.write_text(json.dumps(notebook), encoding="utf-8-sig")
    lesson = load_lesson(path)
    assert (lesson.id, len(lesson.steps), capsys.readouterr().out) == ("mine", 1, "")


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ([KIT], "There is no lesson in mine.ipynb"),
        ([KIT, "md:Hello", "lesson.task()"], "Cell 3 of mine.ipynb failed. NameError"),
        ([KIT, 'Lesson("Mine").play("Win.", "9 9 8")'], "Cell 2 .* This deal cannot be won"),
    ],
)
def test_a_notebook_that_makes_no_lesson_says_why(tmp_path, cells, message):
    with pytest.raises(FifteensError, match=message):
        load_lesson(write_notebook(tmp_path / "mine.ipynb", *cells))
