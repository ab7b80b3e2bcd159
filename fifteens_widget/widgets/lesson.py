"""A lesson in a notebook: one cell adds each step, and the last cell shows them all."""

from collections.abc import Callable
from typing import Any

from ..engine import FifteensError, Rules
from ..engine.errors import quoted
from ..pictures.sums import Words, picture_svg
from ..teaching.lessons.flow import Step
from ..teaching.lessons.plan import Plan
from ..teaching.tasks.activity import Activity
from .visit import is_served


class _PreviewedStep(Step):
    def _ipython_display_(self) -> None:
        """A picture for the teacher, which a pupil's page under Voilà does without."""
        from IPython.display import display

        if not is_served():
            preview = {"text/plain": repr(self), "image/svg+xml": self.sample._repr_svg_()}
            display(preview, raw=True)  # type: ignore[no-untyped-call]


class Lesson(Plan):
    """Steps that open one at a time. With `locked=False`, they can be done in any order.

    Running a cell again replaces the steps that it added, so a teacher can edit and retry.
    """

    def __init__(self, title: str, rules: str | Rules = "fifteens", *, locked: bool = True) -> None:
        super().__init__(title, rules, locked=locked)
        self._origins: dict[Step, tuple[str, str]] = {}
        self._view: Any = None

    def _add(self, make: Callable[[], Activity], title: str | None) -> Step:
        step = _PreviewedStep(make, title)
        steps, (cell, run) = self.flow.steps, _running_cell()
        same_cell = [each for each in steps if cell and self._origins[each][0] == cell]
        stale = [each for each in same_cell if self._origins[each][1] != run]
        place = steps.index(same_cell[-1]) + 1 - len(stale) if same_cell else len(steps)
        steps[:] = [each for each in steps if each not in stale]
        self.flow.insert(place, step)
        self._origins[step] = (cell, run)
        if self._view:
            self._view.refresh()
        return step

    def open(self, step: int) -> None:
        """Go to a step, counting from 1."""
        if type(step) is not int or not 1 <= step <= len(self.flow.steps):
            raise FifteensError(f"The steps are 1 to {len(self.flow.steps)}, not {quoted(step)}.")
        self.flow.open(step - 1)
        if self._view:
            self._view.refresh()

    def __repr__(self) -> str:
        steps = (f"{number}. {step.title}" for number, step in enumerate(self.flow.steps, 1))
        return "\n".join([self.flow.title, *steps])

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """The widget, with a picture and text for where widgets do not run."""
        from .lesson_view import LessonView

        self._view = self._view or LessonView(self.flow)
        info = self.flow.info
        cover = [Words(self.flow.title, 26), *([info.picture, Words(info.aim)] if info else [])]
        return {
            **self._view.box._repr_mimebundle_(**options),
            "text/plain": repr(self),
            "image/svg+xml": picture_svg(cover, page=True),
        }


def _running_cell() -> tuple[str, str]:
    """The cell that is running and this run of it, where the front end says. Voilà does not."""
    from IPython.core.getipython import get_ipython

    request = getattr(get_ipython(), "parent_header", None) or {}
    return request.get("metadata", {}).get("cellId", ""), request.get("msg_id", "")
