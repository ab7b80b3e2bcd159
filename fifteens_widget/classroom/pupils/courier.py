"""The part that runs in a pupil's kernel. It carries each event to the server's `Intake`."""

import json
import socket
from functools import partial

from fifteens_widget.protocol import Event
from fifteens_widget.widgets.visit import admit

# Longer than the records wait for a lock, so that a slow write is not taken for a failed one.
_PATIENCE_SECONDS = 20


def install(port: int, ticket: str, pupil_key: str) -> None:
    """Have every session in this kernel report as the pupil who was given `ticket`."""
    admit(pupil_key, partial(carry, port, ticket))


def carry(port: int, ticket: str, event: Event) -> object:
    """Returns once the event is on disk, and raises if it is not."""
    with socket.create_connection(("127.0.0.1", port), _PATIENCE_SECONDS) as line:
        line.sendall(json.dumps([ticket, event]).encode() + b"\n")
        with line.makefile("rb") as replies:
            return json.loads(replies.readline())
