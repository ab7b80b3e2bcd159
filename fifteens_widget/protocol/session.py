"""A screen without its view: a command comes in, a snapshot goes out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from typing import Any, ClassVar, Generic, NotRequired, TypedDict, TypeVar

from ..engine import FifteensError
from ..text import language, speaking, translated
from .commands import Command, MalformedError, conforms
from .documents import Document, Documents
from .visit import Page, Visit

Snapshot = dict[str, Any]
"""A session's view and its `Envelope`, as JSON carries them."""

View = TypeVar("View", bound=Mapping[str, object])

_MOST_VIEWS = 16
_LONGEST_VIEW_NAME = 40
_KEYS = count(1)


class Addressing(TypedDict):
    """What any command holds, beside its own fields."""

    do: str
    to: NotRequired[list[str]]
    """The way down to a part, by name."""
    key: NotRequired[int]
    view: NotRequired[str]
    number: NotRequired[int]


class Envelope(TypedDict):
    """What every snapshot holds, beside its own view."""

    key: int
    """Names the game or question on show."""
    turn: int
    problem: str | None
    """Why the last command was refused."""
    parts: dict[str, Any]
    page: Page


class Answer(TypedDict):
    """What a command returned, for the view that sent it."""

    view: str
    number: int
    value: Any


class Delivery(TypedDict):
    """What only the outermost snapshot holds."""

    handled: dict[str, int]
    """The number of the last command carried out, for each view."""
    answer: Answer | None
    documents: dict[str, Document]


class Session(ABC, Generic[View]):
    """Takes commands from any number of views. A screen gives `commands` and `describe`."""

    commands: ClassVar[Mapping[str, Command]] = {}

    def __init__(self, visit: Visit | None = None) -> None:
        self.visit = visit or Visit()
        self.key = next(_KEYS)
        self.problem: str | None = None
        self._turn = 0
        self._handled: dict[str, int] = {}
        self._answer: Answer | None = None
        self._documents = Documents(self)
        self._watchers: list[Callable[[], None]] = []
        self._depth = 0

    @abstractmethod
    def describe(self) -> View:
        """All that a view draws. Its `Text` is translated on the way out."""

    def parts(self) -> Mapping[str, "Session[Any]"]:
        """The sessions on show inside this one. They share its link."""
        return {}

    def settle(self) -> None:
        """Called after each change, a part's included, before any view is told."""
        return

    def refuse(self, error: FifteensError) -> None:
        self.problem = error.text

    def documents(self) -> Mapping[str, str | None]:
        """What the browser is to keep, by name. None reads a document without writing it."""
        return {}

    def take_up(self, name: str, text: str | None) -> bool:
        """Merge in what the browser holds, and say whether that lacks anything known here.

        It is called when a view opens and whenever another tab has written. Raising a
        FifteensError has the text set aside.
        """
        return False

    def handle(self, command: object) -> Snapshot:
        self.receive(command)
        return self.snapshot()

    def receive(self, command: Any) -> None:
        """Carry out a command, whatever it holds, and tell the watchers once."""
        with self.changing():
            self._answer = None
            if (
                not conforms(command, Addressing)
                or len(command.get("view", "")) > _LONGEST_VIEW_NAME
            ):
                self.refuse(MalformedError())
            elif self._is_new(command):
                value = self._route(command, command.get("to", []))
                if value is not None:
                    view, number = command.get("view", ""), command.get("number", 0)
                    self._answer = {"view": view, "number": number, "value": value}

    def snapshot(self) -> Snapshot:
        with speaking(self.visit.language):
            delivery: Delivery = {
                "handled": self._handled,
                "answer": self._answer,
                "documents": self._documents.to_write(),
            }
            snapshot: Snapshot = translated({**self._enveloped(), **delivery})
        return snapshot

    def renew(self) -> None:
        """Another game or question is on show, so commands meant for the last are dropped."""
        self.key = next(_KEYS)

    def watch(self, watcher: Callable[[], None]) -> Callable[[], None]:
        """Call `watcher` after every change. Returns the way to stop."""
        self._watchers.append(watcher)

        def stop() -> None:
            if watcher in self._watchers:
                self._watchers.remove(watcher)

        return stop

    def changed(self) -> None:
        """Tell the watchers of a change that no command made, such as a move from Python."""
        with self.changing():
            pass

    @contextmanager
    def changing(self) -> Iterator[None]:
        """However much changes inside, the watchers hear once, at the end."""
        self._depth += 1
        try:
            yield
            if self._depth == 1:
                self.settle()
        finally:
            self._depth -= 1
            if not self._depth:
                self._turn += 1
                for watcher in [*self._watchers]:
                    watcher()

    def _route(self, command: Mapping[str, Any], path: list[str]) -> object:
        with self.changing():
            if path:
                part = self.parts().get(path[0])
                return part._route(command, path[1:]) if part else None
            try:
                return self._obey(command)
            except FifteensError as error:
                self.refuse(error)
                return None

    def _obey(self, command: Mapping[str, Any]) -> object:
        if command["do"] == "stored":
            self._documents.hear(command.get("documents"))
            return None
        if command["do"] == "language" and isinstance(tag := command.get("tag"), str):
            self.visit.reader.in_use = language(tag).tag
            return self.visit.language.views
        known = self.commands.get(command["do"])
        if (not known or known.keyed) and command.get("key", self.key) != self.key:
            return None
        if not known:
            raise MalformedError
        self.problem = None
        return known.run(self, **known.arguments(command))

    def _is_new(self, command: Mapping[str, Any]) -> bool:
        """False for a command that arrives twice, as it can after a reconnection."""
        if "number" not in command:
            return True
        view, number = command.get("view", ""), command["number"]
        last = self._handled.pop(view, 0)
        self._handled[view] = max(last, number)
        if len(self._handled) > _MOST_VIEWS:
            del self._handled[next(iter(self._handled))]
        return bool(number > last)

    def _enveloped(self) -> Snapshot:
        envelope: Envelope = {
            "key": self.key,
            "turn": self._turn,
            "problem": self.problem,
            "parts": {name: part._enveloped() for name, part in self.parts().items()},
            "page": self.visit.page(),
        }
        return {**self.describe(), **envelope}
