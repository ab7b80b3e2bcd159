"""Where a program hears what a pupil did, in a session that was handed no sink of its own."""

from typing import Any

from ..protocol import events
from ..protocol.events import Event, NotSavedError, Sink, set_sink

__all__ = ["Event", "NotSavedError", "Sink", "set_sink"]

NOT_SAVED = NotSavedError().text


def report(event: Event) -> Any:
    return events.deliver(event, None)
