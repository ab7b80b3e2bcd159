import shutil
from contextlib import closing

import pytest

from fifteens_widget.classroom.records.register import Records
from fifteens_widget.classroom.room import Room
from fifteens_widget.hosting.notebooks import bundled_notebooks
from tests.harness import write_notebook
from tests.hosting.counter import COUNTER

SHORT_LESSON = """
from fifteens_widget.kit import Lesson

lesson = Lesson("Short lesson")
lesson.task("missing-part", fact=(9, 6))
lesson.number("What is 7 + 8?", 15)
lesson
"""


@pytest.fixture(scope="session")
def class_notebooks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    shutil.copy(bundled_notebooks() / "play.ipynb", folder)
    write_notebook(folder / "short-lesson.ipynb", SHORT_LESSON)
    write_notebook(folder / "counter.ipynb", COUNTER)
    write_notebook(folder / "make-a-game.ipynb", COUNTER)
    return folder


@pytest.fixture
def records(tmp_path):
    with closing(Records(tmp_path / "records.sqlite")) as opened:
        yield opened


@pytest.fixture
def empty_room(records):
    return Room(records, records.open_class("Oak"), 35)
