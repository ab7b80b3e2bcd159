"""One activity at a time, between a view and Python."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, ClassVar, get_args

from ...engine import FifteensError
from ...protocol import Command, NotSavedError, Session, Visit
from ...text import phrase, read_number
from ...text.typed_numbers import LONGEST_ANSWER
from .activity import Action, Activity, Given, Note, Showing, button

LONGEST_LOG = 400
_FIELDS = ("do", "id", "on", "answer")


def _command(action: Action) -> Command:
    def run(
        session: "TaskSession", *, id: object = None, on: object = None, answer: object = None
    ) -> None:
        language = session.visit.language
        if action == "check" and (value := read_number(answer, language)) != read_number(answer):
            answer = answer if value is None else f"{value:.12g}"  # It may be replayed in another.
        session.give(_plain({"do": action, "id": id, "on": on, "answer": answer}))

    return Command(run)


class TaskSession(Session[Showing]):
    """Holds the open activity, and the commands that would bring a fresh copy to the same place."""

    commands: ClassVar = {action: _command(action) for action in get_args(Action)}

    def __init__(self, task: Activity, *, another: bool = True, visit: Visit | None = None) -> None:
        super().__init__(visit)
        self._offers_another = another
        self._open(task, finished=0)

    def show(self, task: Activity) -> None:
        with self.changing():
            self._open(task, finished=0)

    @property
    def was_done(self) -> bool:
        """Still true after "Another one" or "Watch again"."""
        return self._was_done or self.task.done

    def describe(self) -> Showing:
        showing = self.task.snapshot()
        if self.task.done and self._offers_another and self.task.another():
            showing["buttons"].append(button("another", phrase("Another one")))
        return showing

    def parts(self) -> Mapping[str, Session[Any]]:
        return self.task.parts()

    def history(self) -> list[Given]:
        own = self.task.own_history()
        log: list[Given] = [{"do": "another"} for _ in range(self._finished)]
        return [*log, *self._log][:LONGEST_LOG] if own is None else own

    def replay(self, history: list[Given]) -> None:
        """Bring a fresh activity to where `history` was taken, reporting nothing."""
        commands = [_plain(command) for command in history[:LONGEST_LOG]]
        with self.changing(), suppress(FifteensError):
            while {"do": "another"} in commands:
                commands = commands[commands.index({"do": "another"}) + 1 :]
                self._go_again()
            self.task.is_replaying = True
            try:
                if self.task.own_history() is not None:
                    self.task.restore(commands)
                else:
                    for command in commands:
                        self.give(command)
            finally:
                self.task.is_replaying = False

    def give(self, command: Given) -> None:
        """Pass a command to the activity, and remember it."""
        self._was_done = self.was_done
        if command.get("do") == "another":
            if self.task.done:
                self._go_again()
            return
        try:
            self.task.handle(command)
        except NotSavedError as error:
            self.task.note = Note("info", error.text, "not-saved")
            return
        if self._log and self._log[-1].get("do") == "type" and "answer" in command:
            self._log.pop()
        if len(self._log) < LONGEST_LOG:
            self._log.append(command)

    def _open(self, task: Activity, finished: int) -> None:
        self.task, self._finished, self._was_done = task, finished, finished > 0
        self._log: list[Given] = []
        self.renew()
        task.join(self.visit, self.changed)

    def _go_again(self) -> None:
        if self._offers_another and (make := self.task.another()):
            task = make()
            task.where = self.task.where
            self._open(task, self._finished + 1)


def _plain(command: Mapping[str, object]) -> Given:
    """A browser may send anything. What is too long stays too long, and so is refused."""
    return {
        name: value if isinstance(value, bool) else str(value)[: LONGEST_ANSWER + 1]
        for name in _FIELDS
        if isinstance(value := command.get(name), str | int | float)
    }
