"""What a session tells its host about a pupil's work. Events name things by id, never by text."""

from collections.abc import Callable
from typing import Any

from ..engine import FifteensError
from ..text import phrase

Event = dict[str, Any]
Sink = Callable[[Event], Any]

_default_sink: Sink | None = None


class NotSavedError(FifteensError):
    """The sink failed, so the event is not on record."""

    def __init__(self) -> None:
        super().__init__(phrase("That was not saved. Please try again."))


def set_sink(sink: Sink | None) -> None:
    """Have `sink` called with the events of every session that was handed none of its own."""
    global _default_sink
    _default_sink = sink


def deliver(event: Event, sink: Sink | None) -> Any:
    """Hand over an event before the pupil sees the outcome, and return the sink's reply."""
    sink = sink or _default_sink
    try:
        return sink(event) if sink else None
    except Exception as error:
        raise NotSavedError from error
