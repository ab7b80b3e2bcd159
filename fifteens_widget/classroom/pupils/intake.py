"""Where pupils' kernels hand in their work, on a port that only this computer can reach."""

import asyncio
import json
import secrets
import sqlite3
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, suppress
from typing import Any

from fifteens_widget.classroom.records.logbook import Logbook
from fifteens_widget.classroom.room import Room

_PATIENCE_SECONDS = 10


class Intake:
    """A kernel shows a ticket, and never says who it is. What is not saved gets no reply."""

    def __init__(self, room: Room) -> None:
        self.port = 0
        self._room = room
        self._pupils: dict[str, tuple[int, int]] = {}

    def ticket_for(self, pupil_id: int) -> str:
        """A secret for the pupil's next kernel. That of their last one stops working."""
        self._pupils = {ticket: its for ticket, its in self._pupils.items() if its[0] != pupil_id}
        ticket = secrets.token_urlsafe(24)
        self._pupils[ticket] = (pupil_id, self._room.records.restorations)
        return ticket

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        # A thread of its own, so that waiting for the disk holds up nobody's moves.
        with (
            closing(Logbook(self._room.records.path)) as self._logbook,
            ThreadPoolExecutor(1) as self._writer,
            closing(await asyncio.start_server(self._take, "127.0.0.1", 0)) as server,
        ):
            self.port = server.sockets[0].getsockname()[1]
            yield

    async def _take(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        refusals = (OSError, ValueError, LookupError, TypeError, sqlite3.Error)
        with closing(writer), suppress(*refusals):
            ticket, event = json.loads(await asyncio.wait_for(reader.readline(), _PATIENCE_SECONDS))
            saving = self._writer.submit(self._add, *self._pupils[ticket], event)
            try:
                reply = await asyncio.wrap_future(saving)
            except sqlite3.OperationalError:
                self._room.is_saving = False
                raise
            self._room.is_saving = True
            writer.write(json.dumps(reply).encode() + b"\n")

    def _add(self, pupil_id: int, restorations: int, event: Any) -> object:
        with self._room.records.turn:
            if restorations != self._room.records.restorations:
                raise LookupError(pupil_id)
            return self._logbook.add(pupil_id, event)
