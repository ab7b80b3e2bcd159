"""A lesson's steps one at a time, and one step by itself in a notebook's cell."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, ClassVar, TypedDict

from ...engine import FifteensError
from ...protocol import Address, Command, NotSavedError, Session, Visit
from ...protocol.events import StepEvent
from .course import lesson_after
from .course_session import Href
from .coursework import Coursework
from .lesson_progress import document_for
from .notebooks import LessonFile
from .plan import Plan
from .steps import Step


class StepState(TypedDict):
    """One of the row of steps."""

    title: str
    is_done: bool
    is_reachable: bool


class Onward(TypedDict):
    """The lesson after this one."""

    title: str
    href: str


class LessonView(TypedDict):
    """The frame around the open step, which is the part called "task"."""

    title: str
    number: int | None
    index: int
    """Of the open step. After the last it is the number of steps."""
    steps: list[StepState]
    can_go_on: bool
    next: Onward | None
    one_page: str | None
    """The address of the lesson with its prose."""
    by_steps: str | None
    """On that page, the way back."""
    has_work: bool
    can_bring_back: bool
    is_ready: bool
    """The browser has said what it holds."""


class LessonSession(Session[LessonView]):
    """Which step is open and which may be. `has_prose` says that the host serves `?view=page`."""

    def __init__(
        self,
        plan: Plan,
        visit: Visit | None = None,
        href: Href | None = None,
        *,
        has_prose: bool = False,
        work: Coursework | None = None,
    ) -> None:
        super().__init__(work.visit if work else (visit or Visit()).in_language(plan.lang))
        self.plan, self.work = plan, work or Coursework(plan, self.visit)
        self.work.is_complete, self.work.on_change = True, self.changed
        self._href = href or (lambda lesson: self.visit.href(lesson.file))
        self._has_prose, self._is_ready = has_prose, False
        self._address = Address()
        with suppress(FifteensError):
            self._address = self.visit.address

    @property
    def index(self) -> int:
        """Where the open step has been edited away, the first that is not done takes its place."""
        ids, wanted = [step.id for step in self._steps()], self.work.progress.marks.open
        return ids.index(wanted) if wanted in ids else self._first_undone() if wanted else 0

    @property
    def step(self) -> Step:
        return self._steps()[self.index]

    def open(self, index: int) -> None:
        with self.changing():
            marks = self.work.progress.marks
            marks.open, marks.openings = self._steps()[index].id, marks.openings + 1
            self._report()

    def _go(self, *, step: int) -> None:
        if self._can_open(step) and step != self.index:
            self.open(step)

    def _restart(self) -> None:
        if not self.work.progress.marks.is_blank:
            self.work.follow(self.work.progress.restarted())
            self._report()

    def _bring_back(self) -> None:
        if self.work.progress.erased:
            self.work.follow(self.work.progress.brought_back())
            self._report()

    commands: ClassVar = {
        "go": Command(_go, keyed=False),
        "restart": Command(_restart, keyed=False),
        "bring-back": Command(_bring_back, keyed=False),
    }

    def parts(self) -> Mapping[str, Session[Any]]:
        return {"task": self.work.session_of(self.step)}

    def describe(self) -> LessonView:
        self.work.session_of(self.step)  # One with a single slide is done as soon as it is seen.
        plan, progress = self.plan, self.work.progress
        is_page = self._address.view == "page"
        return {
            "title": plan.title,
            "number": plan.info.number if plan.info else None,
            "index": self.index,
            "steps": [
                {
                    "title": step.title,
                    "is_done": self.work.is_done(step),
                    "is_reachable": self._can_open(index),
                }
                for index, step in enumerate(plan.steps)
            ],
            "can_go_on": self._can_open(self.index + 1),
            "next": self._next(),
            "one_page": self._viewed("page") if self._has_prose and not is_page else None,
            "by_steps": self._viewed("steps") if self._has_prose and is_page else None,
            "has_work": not progress.marks.is_blank,
            "can_bring_back": progress.erased is not None,
            "is_ready": self._is_ready,
        }

    def documents(self) -> Mapping[str, str | None]:
        return {document_for(self.plan.id): self.work.text()}

    def take_up(self, name: str, text: str | None) -> bool:
        is_first, self._is_ready = not self._is_ready, True
        try:
            return self.work.take_up(text)
        finally:
            if is_first:
                self._report()

    def _steps(self) -> list[Step]:
        return [*self.plan.steps, self.plan.ending]

    def _first_undone(self) -> int:
        return next(n for n, step in enumerate(self._steps()) if not self.work.is_done(step))

    def _can_open(self, index: int) -> bool:
        if not 0 <= index <= len(self.plan.steps):
            return False
        if not self.plan.locked or self._address.steps == "all":
            return True
        marks, step = self.work.progress.marks, self._steps()[index]
        is_begun = step.id in marks.done or step.id in marks.work
        return is_begun or index <= max(self.index, self._first_undone())

    def _viewed(self, view: str) -> str:
        return self.visit.href("", replace(self._address, view=view))

    def _next(self) -> Onward | None:
        info = self.plan.info and lesson_after(self.plan.info)
        if info and (href := self._href(LessonFile.of(info))):
            return {"title": info.title, "href": href}
        return None

    def _report(self) -> None:
        event: StepEvent = {
            "type": "step",
            "lesson": self.plan.id,
            "step": self.index,
            "step_id": self.step.id,
            "steps": len(self.plan.steps),
            "title": self.step.title,
        }
        with suppress(NotSavedError):  # Nothing is marked, so nothing is lost.
            self.visit.report(event)


class StepView(TypedDict):
    """The line above a step in its own cell."""

    number: int | None
    """None once its cell has been run again."""
    title: str
    is_done: bool
    has_work: bool


class StepSession(Session[StepView]):
    """One step of a lesson, open whatever the others are."""

    def __init__(self, work: Coursework, step: Step) -> None:
        super().__init__(work.visit.embedded())
        self.step, self._work, self._task = step, work, work.session_of(step)
        self._task.watch(self.changed)

    def _clear(self) -> None:
        self._work.clear(self.step)

    commands: ClassVar = {"clear": Command(_clear)}

    def parts(self) -> Mapping[str, Session[Any]]:
        return {"task": self._task}

    def describe(self) -> StepView:
        step, steps = self.step, self._work.plan.steps
        work = self._work.progress.marks.work.get(step.id)
        return {
            "number": steps.index(step) + 1 if step in steps else None,
            "title": step.title,
            "is_done": self._work.is_done(step),
            "has_work": bool(work and work["saved"]),
        }

    def documents(self) -> Mapping[str, str | None]:
        return {document_for(self._work.plan.id): self._work.text()}

    def take_up(self, name: str, text: str | None) -> bool:
        return self._work.take_up(text)
