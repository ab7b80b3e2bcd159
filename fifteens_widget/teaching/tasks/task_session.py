"""One activity at a time, between a view and Python: command in, snapshot out."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import count

from ...engine import FifteensError
from ...text.typed_numbers import LONGEST_ANSWER
from .. import reporting
from ..lessons.play import Play
from .activity import Activity, Json, button
from .marking import Task

LONGEST_LOG = 400
_KEYS = count(1)
_FIELDS = ("do", "id", "on", "answer")


class TaskSession:
    """Holds the open activity. Commands carry the snapshot's `key`, so stale ones are dropped."""

    def __init__(self, task: Activity, *, another: bool = True) -> None:
        self._offers_another = another
        self._turn = 0
        self._finished_one = False
        self.show(task)

    def show(self, task: Activity) -> None:
        self.task = task
        self._key = next(_KEYS)
        self._log: list[Json] = []

    @property
    def was_done(self) -> bool:
        """Still true after "Another one" or "Watch again"."""
        return self._finished_one or self.task.done

    def handle(self, command: object) -> Json:
        if isinstance(command, Mapping) and command.get("key", self._key) == self._key:
            self._turn += 1
            self._obey({name: _plain(command[name]) for name in _FIELDS if name in command})
        return self.snapshot()

    def snapshot(self) -> Json:
        snapshot = self.task.snapshot()
        if self._can_go_again():
            snapshot["buttons"].append(button("another", "Another one"))
        return {**snapshot, "key": self._key, "turn": self._turn}

    def history(self) -> list[Json]:
        """Commands that bring a fresh copy of the activity to where this one is."""
        if isinstance(self.task, Play):
            return [{"do": "move", "id": str(move)} for move in self.task.game.moves]
        return list(self._log)

    def replay(self, history: list[Json]) -> None:
        with reporting.muted(), suppress(FifteensError):
            for command in history[:LONGEST_LOG]:
                fields = {name: _plain(command[name]) for name in _FIELDS if name in command}
                if isinstance(self.task, Play):
                    self.task.game.play(str(fields.get("id")))
                else:
                    self._obey(fields)

    def _obey(self, command: Json) -> None:
        task, self._finished_one = self.task, self.was_done
        if command.get("do") != "another":
            task.handle(command)
            is_unsaved = task.note and task.note.text == reporting.NOT_SAVED
            if len(self._log) < LONGEST_LOG and not is_unsaved:
                self._log.append(command)
        elif self._can_go_again() and isinstance(task, Task) and task.successor:
            log = self._log
            self.show(task.successor())
            self.task.where, self._log = task.where, [*log, command][:LONGEST_LOG]

    def _can_go_again(self) -> bool:
        task = self.task
        return (
            self._offers_another and isinstance(task, Task) and task.done and bool(task.successor)
        )


def _plain(value: object) -> str | bool:
    """A browser may send anything. What is too long stays too long, and so is refused."""
    if isinstance(value, bool):
        return value
    return str(value)[: LONGEST_ANSWER + 1] if isinstance(value, str | int | float) else ""
