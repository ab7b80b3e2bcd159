"""The notebooks and their kernels, for those who have joined and nobody else."""

import time
from typing import Any, Literal

from tornado.web import HTTPError
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from fifteens_widget.classroom.access import ClassHandler
from fifteens_widget.classroom.pupils import courier, widget_talk
from fifteens_widget.classroom.pupils.intake import Intake
from fifteens_widget.classroom.pupils.joining import own_page
from fifteens_widget.classroom.room import TEACHERS_NOTEBOOKS, Seat
from fifteens_widget.hosting.notebooks import FRONT_DOOR
from fifteens_widget.hosting.voila.pages import KernelModelHandler, NotebookHandler, PageError
from fifteens_widget.protocol import Address
from fifteens_widget.text import phrase

# Opening one page more ends the oldest, so the number of seats bounds the memory.
PAGES_FOR_A_PUPIL = 1
PAGES_FOR_THE_TEACHER = 3
_LOADING_SECONDS = 15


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
            wanted = str(self.request.uri)
            self.redirect(self.link("/join") if wanted == "/" else self.link("/join", next=wanted))
            return
        if seat is None:
            advice = phrase("Every seat is taken. Please tell your teacher.")
            raise PageError(503, phrase("The class is full"), advice)
        if self.pupil and self.room.is_called(seat):
            path, _, query = self.room.answer_call(seat).partition("?")
            self.redirect(self.visit.href(path, Address.parse(query)))
            return
        if self.pupil and name in TEACHERS_NOTEBOOKS:
            raise PageError(403, phrase("This page is for the teacher"))
        self._seat = seat
        async with seat.loading:
            if not self._visitor_has_gone:
                await super().get(name)

    def on_connection_close(self) -> None:
        self._visitor_has_gone = True

    async def claim_kernel(self, name: str) -> str:
        seat = self._seat
        seat.notebook, seat.opened, seat.is_heard = name, time.time(), False
        seat.kernel_ids = [kernel_id for kernel_id in seat.kernel_ids if kernel_id in self.kernels]
        while len(seat.kernel_ids) >= (PAGES_FOR_A_PUPIL if self.pupil else PAGES_FOR_THE_TEACHER):
            await self.kernels.release(seat.kernel_ids.pop(0))
        kernel_id = await super().claim_kernel(name)
        seat.kernel_ids.append(kernel_id)
        return kernel_id

    def setup_code(self, name: str) -> str:
        code = super().setup_code(name)
        if self.pupil:
            intake: Intake = self.settings["intake"]
            given = (intake.port, intake.ticket_for(self.pupil.id), self.pupil.key)
            code += f"\n__import__('importlib').import_module({courier.__name__!r}).install{given}"
        return code

    def page_resources(self) -> dict[str, Any]:
        if not self.pupil:
            return {}
        join = self.link("/join", next=str(self.request.uri))
        return {"extra_template": "pupil.html.j2", "pupil": self.pupil.name, "join": join}


class NewsHandler(ClassHandler):
    """Each pupil's page asks this, over and over, whether it should be somewhere else."""

    def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.finish({"do": self._advice(self.get_argument("kernel", ""))})

    def _advice(self, kernel_id: str) -> Literal["stay", "reload", "give-way"]:
        seat = self.room.seat(self.pupil.id) if self.pupil else None
        if not seat:
            return "reload"
        alive = [each for each in seat.kernel_ids if each in self.kernels]
        if kernel_id in alive:
            seat.is_heard = True
            return "reload" if self.room.is_called(seat) else "stay"
        # Until the newer page calls in, it may be this very tab, on its way there.
        if alive and (seat.is_heard or time.time() > seat.opened + _LOADING_SECONDS):
            return "give-way"
        # A page with no kernel has slept too long, or has outlived the server that made it.
        return "stay" if alive or seat.loading.locked() else "reload"


class ElsewhereHandler(ClassHandler):
    """What a tab shows once a newer one has taken its kernel."""

    def get(self) -> None:
        self.show("elsewhere.html.j2", next=own_page(self.get_argument("next", "")) or "/")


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
            await self.end_kernels(kernel_id)
        self.set_status(204)


class OwnWebsocketHandler(VoilaKernelWebsocketHandler, ClassHandler):  # type: ignore[misc]
    """The line to the visitor's own kernel, carrying widget messages only."""

    async def get(self, kernel_id: str) -> None:
        if not self.owns(kernel_id):
            raise HTTPError(404)
        await VoilaKernelWebsocketHandler.get(self, kernel_id)

    def on_message(self, frame: bytes | str) -> None:
        if self.selected_subprotocol == widget_talk.PROTOCOL and widget_talk.is_allowed(frame):
            super().on_message(frame)
