import sqlite3

import pytest

from fifteens_widget.classroom.teacher.desk import Desk
from fifteens_widget.classroom.teacher.labels import Library
from fifteens_widget.classroom.teacher.live_tab import LiveTab
from fifteens_widget.classroom.teacher.print_tab import PrintTab
from fifteens_widget.classroom.teacher.projector_session import ProjectorSession
from fifteens_widget.classroom.teacher.teacher_session import TeacherSession
from fifteens_widget.hosting.notebooks import bundled_notebooks
from fifteens_widget.protocol import Visit
from tests.harness import pseudo, write_notebook

OWN = 'from fifteens_widget.kit import Lesson\nlesson = Lesson("Make ten")\nlesson.task("story")'


@pytest.fixture
def teacher(empty_room, tmp_path):
    def session(folder=tmp_path, query="", tab=LiveTab):
        return tab(Desk(Visit(query), empty_room, folder))

    return session


def menu(view, name):
    return {option["value"]: option["label"] for option in view[name]}


def test_a_lesson_added_during_a_class_can_be_sent_and_printed(teacher, empty_room, tmp_path):
    assert "my ten.ipynb" not in menu(teacher().snapshot(), "pages")
    write_notebook(tmp_path / "my ten.ipynb", OWN)
    view = teacher().handle({"do": "send", "page": "my ten.ipynb"})
    sheets = menu(teacher(tab=PrintTab).snapshot(), "sheets")
    assert menu(view, "pages")["my ten.ipynb"] == sheets["my ten.ipynb"] == "Make ten"
    assert view["sent_to"] == "Make ten"
    assert empty_room.groups.call_to_all().address == "/my%20ten.ipynb"
    assert Library(tmp_path).label("make-ten") == "Make ten"


def test_a_broken_lesson_is_not_sent(teacher, empty_room, tmp_path):
    write_notebook(tmp_path / "broken.ipynb", "lesson = Lesson(")
    assert "broken.ipynb" in teacher().handle({"do": "send", "page": "broken.ipynb"})["problem"]
    assert empty_room.groups.call_to_all() is None


def test_practice_can_be_sent_even_from_a_folder_without_it(teacher):
    assert teacher().handle({"do": "send", "page": "practice.ipynb"})["sent_to"] == "Practice"


def test_our_own_pages_are_named_in_the_teachers_language(teacher):
    view = teacher(bundled_notebooks(), f"lang={pseudo.TAG}").snapshot()
    view |= teacher(bundled_notebooks(), f"lang={pseudo.TAG}", PrintTab).snapshot()
    labels = [each["label"] for name in ("pages", "games", "sheets", "mats") for each in view[name]]
    assert pseudo.english_in(*labels) == []
    assert "make-a-game.ipynb" not in menu(view, "pages")


def test_a_full_disk_is_said(teacher, empty_room, monkeypatch):
    def fail(_group):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(empty_room.records, "change_code", fail)
    session = teacher(tab=TeacherSession)
    session.receive({"do": "open", "tab": "records"})
    view = session.handle({"do": "new-code", "to": ["records"]})
    assert "not saved" in view["parts"]["records"]["problem"]
    assert not view["is_saving"]


def test_the_teacher_sees_who_holds_a_seat_and_the_projector_no_name(teacher, empty_room):
    ada, _ = (empty_room.records.add_pupil(empty_room.group, n, n) for n in ("Ada Q", "Ben Q"))
    empty_room.seat(ada.id).last_seen -= 60
    pupils = teacher().snapshot()["pupils"]
    assert [(each["state"], each["has_seat"]) for each in pupils] == [("away", 1), ("away", 0)]
    empty_room.join_addresses = ["http://127.0.0.1:8015/join"]
    assert "Ada Q" not in str(ProjectorSession(Visit(), empty_room).snapshot())
