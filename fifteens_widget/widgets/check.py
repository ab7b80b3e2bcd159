"""A check as an ipywidget."""

from dataclasses import replace
from typing import Any, Self

from ..frontend import bundle
from ..protocol import Address
from ..teaching.checks import CheckSession
from ..teaching.lessons import lessons_in
from .screen import Screen
from .visit import current_visit


class Check(Screen[CheckSession]):
    """Eight questions on a lesson, with one try each. `phase` is "before" or "after"."""

    _esm = bundle.script("check/main.js")
    _css = bundle.styles("check/main.css")

    def __init__(self, lesson: str | int, phase: str = "before", **widget_options: Any) -> None:
        visit = current_visit().embedded()
        query = Address(check=str(lesson), phase=phase, lang=visit.language.tag).query()
        super().__init__(
            CheckSession(replace(visit, query=query), lessons_in(".")), **widget_options
        )

    @classmethod
    def page(cls) -> Self:
        """The check that the page's address names, filling a Voilà page."""
        check = cls.__new__(cls)
        Screen.__init__(check, CheckSession(current_visit(), lessons_in(".")))
        return check

    def __repr__(self) -> str:
        return f"<{self.session.title or 'Check'}>"
