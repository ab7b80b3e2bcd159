"""Where a program hears what a pupil did, in a session that was handed no sink of its own."""

from ..protocol.events import Event, set_sink

__all__ = ["Event", "set_sink"]
