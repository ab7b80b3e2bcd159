"""A lesson in a notebook: each cell adds a step and shows it, and the last shows them all."""

from collections.abc import Callable
from functools import cached_property

from ..engine import FifteensError, Rules
from ..engine.errors import quoted
from ..pictures.sums import Words, picture_svg
from ..teaching.lessons import LessonSession, Plan
from ..teaching.lessons.coursework import Coursework
from ..teaching.lessons.lesson_session import StepSession
from ..teaching.lessons.steps import Step
from ..teaching.tasks.activity import Activity
from .cells import running_cell
from .claim import has_reader
from .lesson_view import LessonScreen, StepScreen, WorkStepScreen
from .screen import Screen
from .visit import current_visit, is_served


class _CellStep(Step):
    """Live in its cell. A page that goes step by step makes no widget for it."""

    lesson: "Lesson"

    def __init__(self, make: Callable[[], Activity], title: str | None, id: str) -> None:
        super().__init__(make, title, id)
        self.run = running_cell()

    @cached_property
    def screen(self) -> Screen[StepSession]:
        session = StepSession(self.lesson.work, self)
        return (WorkStepScreen if session.parts()["task"].parts() else StepScreen)(session)

    def _ipython_display_(self) -> None:
        from IPython.display import display

        if has_reader():
            still = {"text/plain": repr(self), "image/svg+xml": self.sample._repr_svg_()}
            display(self.screen._repr_mimebundle_()[0] | still, raw=True)  # type: ignore[no-untyped-call]

    def _display_(self) -> Screen[StepSession]:
        """What marimo shows."""
        return self.screen


class Lesson(Plan, LessonScreen):
    """Steps that open one at a time. With `locked=False`, they can be done in any order.

    Running a cell again replaces the steps that it added, so a teacher can edit and retry.
    Without `lang`, such as "fr", it is in the pupil's own language.
    """

    shows_widgets = True

    def __init__(
        self,
        title: str,
        rules: str | Rules = "fifteens",
        *,
        locked: bool = True,
        lang: str | None = None,
    ) -> None:
        Plan.__init__(self, title, rules, locked=locked, lang=lang)
        self._made: list[_CellStep] = []
        self._is_a_widget = False

    @cached_property
    def work(self) -> Coursework:
        return Coursework(self, current_visit().in_language(self.lang))

    @cached_property
    def session(self) -> LessonSession:  # type: ignore[override]
        return LessonSession(self, self.work.visit, has_prose=is_served(), work=self.work)

    @property
    def model_id(self) -> str:
        """The browser is sent nothing until the lesson is shown, or put in a box."""
        if not self._is_a_widget:
            self._is_a_widget = True
            LessonScreen.__init__(self, self.session)
        return str(super().model_id)

    def open(self, step: int | None = None) -> None:
        """Go to a step, counting from 1."""
        if step is None:  # This is also the name of ipywidgets' way to open its link.
            super().open()
            return
        if type(step) is not int or not 1 <= step <= len(self.steps):
            raise FifteensError(f"The steps are 1 to {len(self.steps)}, not {quoted(step)}.")
        self.session.open(step - 1)

    def _neighbours(self) -> tuple[list[Step], list[Step]]:
        run, made = running_cell(), self._made
        own = [step for step in made if run and step.run and step.run.cell == run.cell]
        place = made.index(own[-1]) + 1 if own else len(made)
        before = [step for step in made[:place] if step not in own or step.run == run]
        return [*before], [*made[place:]]

    def _step(self, make: Callable[[], Activity], title: str | None, id: str) -> Step:
        step = _CellStep(make, title, id)
        step.lesson = self
        return step

    def _added(self, step: Step) -> None:
        for old in self._made:
            if old not in self.steps and "screen" in vars(old):
                old.screen.close()
        self._made = [each for each in self.steps if isinstance(each, _CellStep)]
        if "work" in vars(self):  # Making it waits for a preheated kernel's request.
            self.work.revise()

    def __repr__(self) -> str:
        steps = (f"{number}. {step.title}" for number, step in enumerate(self.steps, 1))
        return "\n".join([self.title, *steps])

    def _still(self) -> str:
        info = self.info
        cover = [Words(self.title, 26), *([info.picture, Words(info.aim)] if info else [])]
        return picture_svg(cover, page=True)

    def _display_(self) -> LessonScreen:
        """What marimo shows."""
        return LessonScreen(self.session)
