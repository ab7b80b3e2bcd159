"""A check's questions one at a time, and then how they went."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import ClassVar, NotRequired, TypedDict

from ...engine import FifteensError
from ...protocol import Command, NotSavedError, Session, Visit, conforms
from ...protocol.events import AttemptEvent, StepEvent
from ..lessons.notebooks import LessonFile
from ..tasks.marking import Task
from ..tasks.questions import ChoiceTask
from ..tasks.task_session import TaskSession
from .check import Check
from .one_try import OneTry

_VERSION = 1


class KeptAnswer(TypedDict):
    """`option` is the id of a choice, which can be said again in any language."""

    answer: str
    right: bool
    option: NotRequired[str]


class _Kept(TypedDict):
    version: int
    answers: list[KeptAnswer]


class Marked(TypedDict):
    """One question, once the check is over."""

    question: str
    answer: str
    is_right: bool
    worked: str


class CheckView(TypedDict):
    """The open question is the part called "task". With no questions, `trouble` says why."""

    title: str
    place: int
    length: int
    marked: list[Marked]
    trouble: str | None


class CheckSession(Session[CheckView]):
    """Opens the check that the visit's address names. `lessons` adds a teacher's own."""

    def __init__(self, visit: Visit, lessons: Sequence[LessonFile] = ()) -> None:
        super().__init__(visit)
        self._check: Check | None = None
        self._tasks: list[Task] = []
        self._trouble: str | None = None
        try:
            check = Check.at(visit.address, lessons)
            self._tasks, self._check = check.tasks(), check
        except FifteensError as error:
            self._trouble = error.text
        self._answers: list[KeptAnswer] = []
        self._asking: tuple[OneTry, TaskSession] | None = None
        self._place = -1
        self._is_ready = False
        self.settle()

    @property
    def title(self) -> str:
        return self._check.title if self._check else ""

    @property
    def progress(self) -> tuple[int, int]:
        """The questions answered, and how many there are."""
        return len(self._answers), len(self._tasks)

    def describe(self) -> CheckView:
        marked = [] if self._asking else [*map(_marked, self._tasks, self._answers)]
        place, length = self.progress
        return {
            "title": self.title,
            "place": place,
            "length": length,
            "marked": marked,
            "trouble": self._trouble,
        }

    def parts(self) -> Mapping[str, TaskSession]:
        return {"task": self._asking[1]} if self._asking else {}

    def settle(self) -> None:
        """Move on as soon as a question has its answer, before any view can see it marked."""
        place = len(self._answers)
        if place == self._place or not self._check:
            return
        self._place, self._asking = place, None
        self.renew()
        if place < len(self._tasks):
            check, task = self._check, self._tasks[place]
            task.where = {"lesson": check.lesson.id, "step": None, "step_id": f"question-{place}"}
            task.where |= {"check": check.id, "phase": check.phase}
            question = OneTry(task, self._keep)
            self._asking = question, TaskSession(question, another=False, visit=self.visit)
        if self._is_ready:
            self._report_place()

    def documents(self) -> Mapping[str, str | None]:
        kept: _Kept = {"version": _VERSION, "answers": self._answers}
        text = json.dumps(kept) if self._answers else None
        return {f"check:{self._check.id}.{self._check.phase}": text} if self._check else {}

    def take_up(self, name: str, text: str | None) -> bool:
        """An answer that is stored came first, so it stands."""
        was_ready, self._is_ready = self._is_ready, True
        stored = _read(text)[: len(self._tasks)] if text else []
        self._answers = [*stored, *self._answers[len(stored) :]]
        if not was_ready and len(self._answers) == self._place:
            self._report_place()
        self.settle()
        return len(self._answers) > len(stored)

    def _keep(self, event: AttemptEvent) -> None:
        answer: KeptAnswer = {"answer": event["answer"], "right": event["right"]}
        if "option" in event["source"]:
            answer["option"] = event["source"]["option"]
        self._answers.append(answer)

    def _report_place(self) -> None:
        assert self._check
        event: StepEvent = {
            "type": "step",
            "lesson": self._check.name,
            "step": self._place,
            "step_id": f"question-{self._place}",
            "steps": len(self._tasks),
            "title": "",
        }
        with suppress(NotSavedError):  # Nothing is marked, so nothing is lost.
            self.visit.report(event)

    def _skip(self) -> None:
        if self._asking:
            self._asking[0].skip()

    commands: ClassVar = {"skip": Command(_skip)}


def _read(text: str) -> list[KeptAnswer]:
    with suppress(ValueError, RecursionError):
        kept: _Kept = json.loads(text)
        if conforms(kept, _Kept) and kept["version"] == _VERSION:
            return kept["answers"]
    raise FifteensError("These answers are damaged, or from a newer release.")


def _marked(task: Task, kept: KeptAnswer) -> Marked:
    """A choice is shown as it was first put, since its “why?” is never asked."""
    answer = kept["answer"]
    if isinstance(task, ChoiceTask):
        task.stage = 0
        with suppress(KeyError):
            answer = task.option(kept["option"])
    return {
        "question": task.question,
        "answer": answer,
        "is_right": kept["right"],
        "worked": task.worked,
    }
