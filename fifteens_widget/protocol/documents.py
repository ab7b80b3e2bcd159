"""Python's half of keeping a session's documents in a browser. link/documents.js is the other.

A document is written only once the browser has said what it holds, and only when there is news,
so an idle tab never overwrites a busy one.
"""

from collections.abc import Mapping
from typing import Any, Protocol, TypedDict

from ..engine import FifteensError
from .commands import MalformedError, conforms


class Document(TypedDict):
    """One document, as a snapshot carries it."""

    text: str | None
    """What to write, if anything."""
    is_unreadable: bool
    """What the browser last reported is to be set aside."""


class _Keeper(Protocol):
    def documents(self) -> Mapping[str, str | None]: ...

    def take_up(self, name: str, text: str | None) -> bool: ...


class Documents:
    """Knows which of a session's documents the browser has reported, and which have changed."""

    def __init__(self, keeper: _Keeper) -> None:
        self._keeper = keeper
        self._no_news: dict[str, str | None] = {}
        self._unreadable: set[str] = set()

    def hear(self, stored: Any) -> None:
        if not conforms(stored, dict[str, str | None]):
            raise MalformedError
        names = [name for name in self._keeper.documents() if name in stored]
        ahead = {name for name in names if self._take_up(name, stored[name])}
        texts = self._keeper.documents()
        self._no_news |= {name: None if name in ahead else texts.get(name) for name in names}

    def to_write(self) -> dict[str, Document]:
        return {
            name: {"text": self._news(name, text), "is_unreadable": name in self._unreadable}
            for name, text in self._keeper.documents().items()
        }

    def _take_up(self, name: str, text: str | None) -> bool:
        self._unreadable.discard(name)
        try:
            return self._keeper.take_up(name, text)
        except FifteensError:
            self._unreadable.add(name)
            return False

    def _news(self, name: str, text: str | None) -> str | None:
        if name not in self._no_news or text == self._no_news[name]:
            return None
        self._no_news[name] = None  # Going back to how it was is now news too.
        return text
