"""The contract between every screen and its views. docs/architecture.md describes it."""

from .address import Address
from .commands import Command, MalformedError, conforms
from .events import Event, NotSavedError, Sink
from .reader import Reader, known_language
from .session import Session, Snapshot
from .visit import Place, Visit

__all__ = [
    "Address",
    "Command",
    "Event",
    "MalformedError",
    "NotSavedError",
    "Place",
    "Reader",
    "Session",
    "Sink",
    "Snapshot",
    "Visit",
    "conforms",
    "known_language",
]
