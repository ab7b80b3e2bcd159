"""The page for teachers and a child's list, as ipywidgets."""

from pathlib import Path
from typing import Any

from ..frontend import bundle
from ..teaching.assignments import Assignment, AssignmentSession, TeachSession
from ..teaching.lessons import lessons_in
from .screen import Screen
from .visit import current_visit


class Teach(Screen[TeachSession]):
    """Sets work from the lessons beside this notebook, and reads what is handed in."""

    _esm = bundle.script("assignments/teach/main.js")
    _css = bundle.styles("assignments/teach/main.css")

    def __init__(self, **widget_options: Any) -> None:
        session = TeachSession(current_visit(), lessons_in(Path.cwd()), "assignment.ipynb")
        super().__init__(session, **widget_options)

    @property
    def assignment(self) -> Assignment:
        return self.session.editor.assignment

    def __repr__(self) -> str:
        return "A page for setting work and reading hand-ins."


class AssignmentList(Screen[AssignmentSession]):
    """What a child sees of `assignment`, or else of the one in the page's address."""

    _esm = bundle.script("assignments/child/main.js")
    _css = bundle.styles("assignments/child/main.css")

    def __init__(self, assignment: Assignment | None = None, **widget_options: Any) -> None:
        session = AssignmentSession(assignment, current_visit(), lessons_in(Path.cwd()))
        super().__init__(session, **widget_options)

    def __repr__(self) -> str:
        return f"AssignmentList({str(self.session.assignment.heading)!r})"
