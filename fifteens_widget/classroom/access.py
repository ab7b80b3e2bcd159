"""Who is asking: the teacher, a pupil, or a stranger."""

import hmac
from functools import cached_property
from typing import TYPE_CHECKING

from fifteens_widget.classroom.records import Pupil
from fifteens_widget.classroom.room import Room, Seat
from fifteens_widget.hosting.voila.pages import BaseHandler

if TYPE_CHECKING:
    from fifteens_widget.classroom.server import ClassServer


def matches(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


class ClassHandler(BaseHandler):
    """Knows the visitor from their cookies."""

    @property
    def server(self) -> "ClassServer":
        server: ClassServer = self.settings["fifteens"]
        return server

    @property
    def room(self) -> Room:
        return self.server.room

    @property
    def pupil_cookie(self) -> str:
        """One for each class, since classes share tablets."""
        return f"fifteens-pupil-{self.room.group.id}"

    @property
    def teacher_cookie(self) -> str:
        """Browsers share cookies between ports, and a teacher may run two servers."""
        return f"fifteens-teacher-{self.server.port}"

    @cached_property
    def pupil(self) -> Pupil | None:
        token = self.get_cookie(self.pupil_cookie)
        return self.room.records.pupil_with(self.room.group, token) if token else None

    @property
    def is_teacher(self) -> bool:
        return matches(self.get_cookie(self.teacher_cookie) or "", self.server.teacher_key)

    def owns(self, kernel_id: str) -> bool:
        seats: list[Seat | None] = [
            self.room.seats.get(self.pupil.id) if self.pupil else None,
            self.room.teachers_seat if self.is_teacher else None,
        ]
        return any(seat and kernel_id in seat.kernel_ids for seat in seats)

    async def end_kernels(self, kernel_ids: list[str]) -> None:
        for kernel_id in kernel_ids:
            await self.kernels.release(kernel_id)
        self.kernels.replenish()
