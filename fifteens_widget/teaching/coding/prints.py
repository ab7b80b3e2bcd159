"""What a pupil's function prints. It is called thousands of times, so only a little is kept."""

from threading import get_ident
from typing import Any, TextIO

from ...text import joined, phrase

MOST_LINES, MOST_LETTERS = 20, 2000


class _Page:
    def __init__(self) -> None:
        self._text, self._lines, self._is_cut = "", 0, False

    def add(self, text: str) -> None:
        if self._is_cut or not text:
            return
        room = MOST_LINES - self._lines
        lines = text[: MOST_LETTERS - len(self._text)].splitlines(keepends=True)
        kept = "".join(lines[:room])
        self._text += kept
        self._lines += kept.count("\n")
        self._is_cut = len(kept) < len(text)

    def shown(self) -> str:
        more = phrase("… and more, which is not shown.") if self._is_cut else None
        return joined([self._text.rstrip("\n"), more], "\n")


class Prints:
    """The start of all that was printed, and the start of what the latest call printed."""

    def __init__(self) -> None:
        self._all, self._latest = _Page(), _Page()

    @property
    def first(self) -> str:
        return self._all.shown()

    @property
    def latest(self) -> str:
        return self._latest.shown()

    def begin_call(self) -> None:
        self._latest = _Page()

    def add(self, text: str) -> None:
        self._all.add(text)
        self._latest.add(text)

    def in_place_of(self, stream: TextIO) -> Any:
        return _Stream(self, stream)


class _Stream:
    """Keeps what this thread writes. Another cell's output goes on to where it was going."""

    def __init__(self, prints: Prints, stream: TextIO) -> None:
        self._prints, self._stream, self._thread = prints, stream, get_ident()

    def write(self, text: str) -> int:
        if get_ident() != self._thread:
            return self._stream.write(text)
        self._prints.add(text)
        return len(text)

    def flush(self) -> None:
        if get_ident() != self._thread:
            self._stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
