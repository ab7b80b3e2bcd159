"""Where a program hears what a pupil did, in a session that was handed no sink of its own."""

from ..protocol.events import set_sink

__all__ = ["set_sink"]
