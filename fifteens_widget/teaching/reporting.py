"""Where a lesson tells its host what a pupil did. Nothing is told unless the host sets a sink."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ..engine import FifteensError

Event = dict[str, Any]
Sink = Callable[[Event], Any]

NOT_SAVED = "That was not saved. Please try again."

_sink: Sink | None = None


class NotSavedError(FifteensError):
    """The sink failed, so the event is not on record."""


def set_sink(sink: Sink | None) -> None:
    """Have `sink` called with each event, before the pupil sees the outcome."""
    global _sink
    _sink = sink


def report(event: Event) -> Any:
    """Hand an event to the sink, and return its reply."""
    try:
        return _sink(event) if _sink else None
    except Exception as error:
        raise NotSavedError(NOT_SAVED) from error


@contextmanager
def muted() -> Iterator[None]:
    """For replaying what has been reported once already."""
    sink = _sink
    set_sink(None)
    try:
        yield
    finally:
        set_sink(sink)
