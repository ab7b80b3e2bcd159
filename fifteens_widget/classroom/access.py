"""Who is asking: the teacher, a pupil, or a stranger."""

import hmac
from functools import cached_property

from fifteens_widget.classroom.records.register import Pupil
from fifteens_widget.classroom.room import Room, Seat
from fifteens_widget.hosting.voila.notebook_page import reader_of
from fifteens_widget.hosting.voila.pages import BaseHandler
from fifteens_widget.protocol import Address, Reader

PUPIL_COOKIE = "fifteens-pupil-"


def matches(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


class ClassHandler(BaseHandler):
    """Knows the visitor from their cookies."""

    def reader(self) -> Reader:
        reader = reader_of(self, self.pupil.key if self.pupil else None)
        reader.own = reader.own or (self.pupil.lang if self.pupil else None)
        reader.group, reader.read_aloud = self.room.lang, self.room.read_aloud
        return reader

    @property
    def room(self) -> Room:
        room: Room = self.settings["room"]
        return room

    @property
    def pupil_cookie(self) -> str:
        """One for each class, since classes share tablets."""
        return f"{PUPIL_COOKIE}{self.room.group.id}"

    @property
    def teacher_cookie(self) -> str:
        """Browsers share cookies between ports, and a teacher may run two servers."""
        return f"fifteens-teacher-{self.pages.voila.port}"

    @cached_property
    def pupil(self) -> Pupil | None:
        token = self.get_cookie(self.pupil_cookie)
        return self.room.records.pupil_with(self.room.group, token) if token else None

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
