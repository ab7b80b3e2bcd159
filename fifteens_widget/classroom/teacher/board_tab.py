"""The whiteboard: a step, a deal or a wrong answer, large. Nothing is recorded."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, ClassVar, TypedDict

from fifteens_widget.classroom.room import Answer
from fifteens_widget.classroom.teacher import sending
from fifteens_widget.classroom.teacher.desk import Desk, Option, Tab
from fifteens_widget.classroom.teacher.wrong_answers import WrongAnswer, put_on_board, wrong_today
from fifteens_widget.engine import GAMES, FifteensError
from fifteens_widget.protocol import Command, Session
from fifteens_widget.table import TableSession
from fifteens_widget.teaching import TaskSession, recalled
from fifteens_widget.teaching.lessons import load_lesson
from fifteens_widget.teaching.lessons.steps import Step
from fifteens_widget.teaching.lessons.visitors import Custom
from fifteens_widget.teaching.tasks.recalling import remade
from fifteens_widget.text import phrase


class Discussed(TypedDict):
    """A wrong answer that is on show."""

    question: str
    answer: str


class BoardView(TypedDict):
    """What is on show is the part called "task" or "table", or `discussed`, or both."""

    lessons: list[Option]
    games: list[Option]
    wrong: list[WrongAnswer]
    is_showing: bool
    title: str
    steps: list[Option]
    step: int
    discussed: Discussed | None


class BoardTab(Tab[BoardView]):
    """It also shows an answer that another tab has put on the room's board."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._clear()

    def describe(self) -> BoardView:
        library, is_showing = self.desk.library, bool(self._parts or self._discussed)
        stepped = (each for each in library.lessons if not each.info or each.info.has_steps)
        return {
            "lessons": [
                {"value": each.file, "label": library.label(each.file)} for each in stepped
            ],
            "games": [{"value": name, "label": rules.title} for name, rules in GAMES.items()],
            "wrong": [] if is_showing else wrong_today(self.room),
            "is_showing": is_showing,
            "title": self._title,
            "steps": [
                {"value": str(n), "label": phrase("{number}. {title}", number=n + 1, title=s.title)}
                for n, s in enumerate(self._steps)
            ],
            "step": self._step,
            "discussed": self._discussed,
        }

    def parts(self) -> Mapping[str, Session[Any]]:
        return self._parts

    def _enveloped(self) -> dict[str, Any]:
        if answer := self.room.take_from_board():
            self._discuss(answer)
        return super()._enveloped()

    def _clear(self) -> None:
        self._parts: dict[str, Session[Any]] = {}
        self._steps: list[Step] = []
        self._discussed: Discussed | None = None
        self._title, self._step = "", 0
        self.renew()

    def _open_lesson(self, *, page: str) -> None:
        library = self.desk.library
        if not (lesson := library.lesson_at(sending.address_of_page(library, page))):
            raise FifteensError(phrase("There is no such lesson."))
        plan = load_lesson(lesson.path)
        self._clear()
        self._title, self._steps = lesson.title, plan.steps
        self._go(step=0)

    def _go(self, *, step: int) -> None:
        if 0 <= step < len(self._steps):
            chosen, self._step = self._steps[step], step
            activity = Custom(chosen.sample.prompt, None) if chosen.needs_jupyter else chosen.make()
            self._parts = {"task": TaskSession(activity, visit=self.visit.embedded())}

    def _deal(self, *, game: str, deal: str = "", link: str = "") -> None:
        dealt, _ = sending.chosen_game(game, deal, link)
        self._clear()
        self._parts = {"table": TableSession(dealt, visit=self.visit.embedded())}

    def _show(self, *, attempt: int) -> None:
        put_on_board(self.room, attempt)

    def _discuss(self, given: Answer) -> None:
        """With the task itself where it can be made again, for the class to work through."""
        self._clear()
        question, answer = recalled(*given)
        self._discussed = {"question": question, "answer": answer}
        if given.source and not given.source.get("stage"):
            with suppress(FifteensError, LookupError):
                task = remade(given.source)
                self._parts = {"task": TaskSession(task, visit=self.visit.embedded())}

    commands: ClassVar = {
        "lesson": Command(_open_lesson, keyed=False),
        "go": Command(_go),
        "deal": Command(_deal, keyed=False),
        "show": Command(_show, keyed=False),
        "clear": Command(_clear, keyed=False),
    }
