"""Who is asking: the teacher, a pupil, or a stranger."""

import hmac
import time
from functools import cached_property
from typing import Any

from tornado.http1connection import HTTP1Connection
from tornado.web import stream_request_body

from fifteens_widget.classroom.records.register import Pupil
from fifteens_widget.classroom.room import Room, Seat
from fifteens_widget.hosting.voila.notebook_page import reader_of
from fifteens_widget.hosting.voila.pages import BaseHandler
from fifteens_widget.protocol import Address, Reader

PUPIL_COOKIE = "fifteens-pupil-"
"""Followed by a class's id, since classes share tablets."""
HOLDER_COOKIE = "fifteens-holder"
NEWCOMER_COOKIE = "fifteens-newcomer"
SITTING_SECONDS = 6 * 60 * 60
"""A tablet that has opened no page for this long may be in other hands, and asks."""
_COOKIE_DAYS = 365
_MOST_CLASSES = 50


def matches(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


class ClassHandler(BaseHandler):
    """Knows the visitor from their cookies."""

    def reader(self) -> Reader:
        reader = reader_of(self)
        if self.pupil:
            reader.own = self.pupil.lang
        reader.group, reader.read_aloud = self.room.lang, self.room.read_aloud
        return reader

    @property
    def room(self) -> Room:
        room: Room = self.settings["room"]
        return room

    @property
    def teacher_cookie(self) -> str:
        """Browsers share cookies between ports, and a teacher may run two servers."""
        return f"fifteens-teacher-{self.pages.voila.port}"

    @cached_property
    def remembered(self) -> Pupil | None:
        """Who in the open class last signed in on this browser."""
        return next(iter(self.signed_in().values()), None)

    @cached_property
    def pupil(self) -> Pupil | None:
        """She, if she is also the one holding it. A change of class or day must be asked about."""
        if not self.remembered:
            return None
        if self.holder is None:  # The first release noted no holder.
            return self.remembered if len(self._tokens()) == 1 else None
        since = self.get_cookie(HOLDER_COOKIE, "").partition(".")[2]
        is_recent = since.isdecimal() and time.time() - float(since) < SITTING_SECONDS
        return self.remembered if is_recent and self.holder == self.remembered.key else None

    @property
    def holder(self) -> str | None:
        """The key of the last pupil, of any class, to open a page in this browser."""
        return self.get_cookie(HOLDER_COOKIE, "").partition(".")[0] or None

    def signed_in(self) -> dict[str, Pupil]:
        """By token. A pupil who has been moved has hers in her old class's cookie."""
        records, group = self.room.records, self.room.group
        found = {token: records.pupil_with(group, token) for token in self._tokens()}
        return {token: pupil for token, pupil in found.items() if pupil}

    def remember(self, pupil: Pupil, token: str) -> None:
        self._keep_cookie(f"{PUPIL_COOKIE}{self.room.group.id}", token)
        self.note_holder(pupil)

    def note_holder(self, pupil: Pupil) -> None:
        self._keep_cookie(HOLDER_COOKIE, f"{pupil.key}.{time.time():.0f}")

    def _keep_cookie(self, name: str, value: str) -> None:
        self.set_cookie(name, value, expires_days=_COOKIE_DAYS, httponly=True, samesite="Lax")

    def _tokens(self) -> list[str]:
        own = f"{PUPIL_COOKIE}{self.room.group.id}"
        names = sorted((n for n in self.cookies if n.startswith(PUPIL_COOKIE)), key=own.__ne__)
        return [self.cookies[name].value for name in names[:_MOST_CLASSES]]

    @property
    def is_teacher(self) -> bool:
        return matches(self.get_cookie(self.teacher_cookie) or "", self.room.teacher_key)

    def owns(self, kernel_id: str) -> bool:
        seats: list[Seat | None] = [
            self.room.seats.get(self.pupil.id) if self.pupil else None,
            self.room.teachers_seat if self.is_teacher else None,
        ]
        return any(seat and kernel_id in seat.kernel_ids for seat in seats)

    def link(self, path: str, **arguments: str) -> str:
        """An address of ours, in the reader's language."""
        return self.visit.href(path, Address(others=tuple(arguments.items())))

    async def end_kernels(self, *kernel_ids: str) -> None:
        """These, and those of seats that have been vacated."""
        ending, self.room.kernels_to_end = [*kernel_ids, *self.room.kernels_to_end], []
        for kernel_id in ending:
            await self.kernels.release(kernel_id)
        self.kernels.replenish()


@stream_request_body
class LargeRequestHandler(ClassHandler):
    """Takes a larger body than the server's own limit, once it knows who is sending it."""

    def largest_body(self) -> int:
        """Raise here to refuse a request before its body is read."""
        raise NotImplementedError

    async def prepare(self, **options: Any) -> None:
        await super().prepare(**options)
        self._chunks: list[bytes] = []
        assert isinstance(self.request.connection, HTTP1Connection)
        self.request.connection.set_max_body_size(self.largest_body())

    def data_received(self, chunk: bytes) -> None:
        self._chunks.append(chunk)

    def body(self) -> bytes:
        return b"".join(self._chunks)
