"""A task as a check puts it: no help, and no sign of whether the answer was right."""

from collections.abc import Callable

from ...protocol import Event, Visit
from ...protocol.events import AttemptEvent
from ...text import phrase
from ..tasks.activity import Activity, Command, Note, Showing, button, reply
from ..tasks.marking import Task
from ..tasks.slips import Diagnosis

SKIPPED = "?"


class OneTry(Activity):
    """`on_answer` hears the one attempt, once it is on record."""

    def __init__(self, task: Task, on_answer: Callable[[AttemptEvent], None]) -> None:
        super().__init__(task.prompt)
        self._task, self._on_answer = task, on_answer
        self._chosen: str | None = None
        task.join(Visit(sink=self._record), lambda: None)

    def handle(self, command: Command) -> None:
        if self.done or command.get("do") not in ("tap", "type", "check"):
            return
        self.note = None
        if self._task.kind != "choice":
            self._task.handle(command)
        elif command.get("do") == "tap":  # A slip of the finger must not use up the one try.
            self._chosen = str(command.get("id")) if command.get("on", True) else None
        elif command.get("do") == "check":
            self._task.handle({"do": "tap", "id": self._chosen or ""})
            self.note = Note("info", phrase("Tap an answer first."), "no-choice")

    def skip(self) -> None:
        if not self.done:
            self._task.mark(SKIPPED, SKIPPED, Diagnosis("skipped", ""))

    def snapshot(self) -> Showing:
        showing = self._task.snapshot()
        showing["buttons"] = [button("check", phrase("Next"), main=True)]
        if self._task.kind == "choice":
            for item in showing["groups"][0]["items"]:
                item["on"] = item["id"] == self._chosen
        if note := self.note:
            showing["note"] = reply(note)
        return showing

    def _record(self, event: Event) -> None:
        if event["type"] == "attempt":
            self.visit.report(event)
            self.done = True
            self._on_answer(event)
