"""The notebooks and their kernels, for those who have joined and nobody else."""

from typing import Any
from urllib.parse import urlencode

from tornado.web import HTTPError
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from fifteens_widget.classroom import messages, sink
from fifteens_widget.classroom.access import ClassHandler
from fifteens_widget.classroom.joining import FULL
from fifteens_widget.classroom.room import Seat
from fifteens_widget.hosting.notebooks import FRONT_DOOR
from fifteens_widget.hosting.voila.pages import (
    KernelModelHandler,
    NotebookHandler,
    PageError,
)

# Opening one page more ends the oldest, so the number of seats bounds the memory.
PAGES_FOR_A_PUPIL = 1
PAGES_FOR_THE_TEACHER = 3
# Measuring a new game's win rate keeps a core busy, which a roomful of pupils cannot spare.
TEACHERS_NOTEBOOKS = ("make-a-game.ipynb",)


class ClassNotebookHandler(ClassHandler, NotebookHandler):
    """A notebook whose work is recorded as the pupil's. The teacher's is not recorded."""

    _seat: Seat
    _visitor_has_gone = False

    async def get(self, name: str = FRONT_DOOR) -> None:
        if self.pupil:
            seat = self.room.seat(self.pupil.id)
        elif self.is_teacher:
            seat = self.room.teachers_seat
        else:
            wanted = self.request.uri
            self.redirect("/join" if wanted == "/" else f"/join?{urlencode({'next': wanted})}")
            return
        if seat is None:
            raise PageError(503, FULL, "Every seat is taken. Please tell your teacher.")
        if self.pupil and self.room.is_called(seat):
            self.redirect(self.room.answer_call(seat))
            return
        if self.pupil and name in TEACHERS_NOTEBOOKS:
            raise PageError(403, "This page is for the teacher")
        self._seat = seat
        async with seat.loading:
            if not self._visitor_has_gone:
                await super().get(name)

    def on_connection_close(self) -> None:
        self._visitor_has_gone = True

    async def claim_kernel(self, name: str) -> str:
        seat = self._seat
        seat.kernel_ids = [kernel_id for kernel_id in seat.kernel_ids if kernel_id in self.kernels]
        while len(seat.kernel_ids) >= (PAGES_FOR_A_PUPIL if self.pupil else PAGES_FOR_THE_TEACHER):
            await self.kernels.release(seat.kernel_ids.pop(0))
        kernel_id = await super().claim_kernel(name)
        seat.kernel_ids.append(kernel_id)
        seat.notebook = name
        return kernel_id

    def setup_code(self, name: str) -> str:
        code = super().setup_code(name)
        if self.pupil:
            arguments = (str(self.room.records.path), self.pupil.id, self.pupil.key)
            code += f"\n__import__('importlib').import_module({sink.__name__!r}).install{arguments}"
        return code

    def page_resources(self) -> dict[str, Any]:
        return {"extra_template": "pupil.html.j2", "pupil": self.pupil.name} if self.pupil else {}


class NewsHandler(ClassHandler):
    """Each pupil's page asks this, over and over, whether it should be somewhere else."""

    def get(self) -> None:
        seat = self.room.seat(self.pupil.id) if self.pupil else None
        # A page with no kernel has slept too long, or has outlived the server that made it.
        is_alive = seat and (
            seat.loading.locked() or any(kernel_id in self.kernels for kernel_id in seat.kernel_ids)
        )
        self.set_header("Cache-Control", "no-store")
        self.finish({"reload": not seat or not is_alive or self.room.is_called(seat)})


class OwnKernelModelHandler(ClassHandler, KernelModelHandler):
    """Another pupil's kernel looks just like one that does not exist."""

    async def get(self, kernel_id: str) -> None:
        if not self.owns(kernel_id):
            raise HTTPError(404)
        await super().get(kernel_id)


class OwnShutdownHandler(ClassHandler):
    """Ends the visitor's own kernel, and no other."""

    async def post(self, kernel_id: str) -> None:
        if self.owns(kernel_id):
            await self.end_kernels([kernel_id])
        self.set_status(204)


class OwnWebsocketHandler(VoilaKernelWebsocketHandler, ClassHandler):  # type: ignore[misc]
    """The line to the visitor's own kernel, carrying widget messages only."""

    async def get(self, kernel_id: str) -> None:
        if not self.owns(kernel_id):
            raise HTTPError(404)
        await VoilaKernelWebsocketHandler.get(self, kernel_id)

    def on_message(self, frame: bytes | str) -> None:
        if self.selected_subprotocol == messages.PROTOCOL and messages.is_allowed(frame):
            super().on_message(frame)
