"""The notebooks and their kernels, for those who have joined and nobody else."""

import asyncio
import sqlite3
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

from tornado.web import HTTPError
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from fifteens_widget.classroom.access import ClassHandler
from fifteens_widget.classroom.pupils import courier, widget_talk
from fifteens_widget.classroom.pupils.intake import Intake
from fifteens_widget.classroom.pupils.joining import own_page
from fifteens_widget.classroom.pupils.satchel import belongings
from fifteens_widget.classroom.records.groups import Call, Groups
from fifteens_widget.classroom.room import TEACHERS_NOTEBOOKS, Seat
from fifteens_widget.engine import FifteensError
from fifteens_widget.hosting.notebooks import FRONT_DOOR
from fifteens_widget.hosting.voila.pages import KernelModelHandler, NotebookHandler, PageError
from fifteens_widget.protocol import Address
from fifteens_widget.text import phrase

# Opening one page more ends the oldest, so the number of seats bounds the memory.
PAGES_FOR_A_PUPIL = 1
PAGES_FOR_THE_TEACHER = 3
COURSE_PAGE = "course.ipynb"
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
        if self.pupil and self._follow_call(self.pupil.id, seat):
            return
        if self.pupil and self._is_arrival:
            name = COURSE_PAGE
        if self.pupil and name in TEACHERS_NOTEBOOKS:
            raise PageError(403, phrase("This page is for the teacher"))
        self._seat = seat
        async with seat.loading:
            if not self._visitor_has_gone:
                await super().get(name)

    @property
    def _is_arrival(self) -> bool:
        """At the front door, asking for no game."""
        with suppress(FifteensError):
            asked = replace(self.visit.address, lang=None, read_aloud=None, others=())
            return self.request.path == "/" and asked == Address()
        return False

    def _follow_call(self, pupil_id: int, seat: Seat) -> bool:
        groups = self.room.groups
        if call := self.room.unanswered_call(pupil_id, seat):
            seat.call_answered = call.sent
            asyncio.get_running_loop().run_in_executor(None, _note_answered, groups, pupil_id, call)
        elif not (self._is_arrival and (call := groups.call_for(pupil_id))):
            return False
        path, _, query = call.address.partition("?")
        self.redirect(self.visit.href(path, Address.parse(query)))
        return True

    def on_connection_close(self) -> None:
        self._visitor_has_gone = True

    async def claim_kernel(self, name: str) -> str:
        seat = self._seat
        seat.notebook, seat.opened, seat.is_heard = name, time.time(), False
        seat.set_up = self.room.lang, self.room.read_aloud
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
        return belongings(self, self.pupil) if self.pupil else {}


def _note_answered(groups: Groups, pupil_id: int, call: Call) -> None:
    with suppress(sqlite3.Error):  # At worst she is sent once more, after a restart.
        groups.note_answered(pupil_id, call)


class NewsHandler(ClassHandler):
    """Each pupil's page asks this, over and over, whether it should be somewhere else."""

    def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        advice = self._advice(self.get_argument("kernel", ""))
        self.finish({"do": advice, "is_paused": bool(self.pupil) and self.room.is_paused})

    def _advice(self, kernel_id: str) -> Literal["stay", "reload", "give-way"]:
        room = self.room
        if not (self.pupil and (seat := room.seat(self.pupil.id))):
            return "reload"
        alive = [each for each in seat.kernel_ids if each in self.kernels]
        if kernel_id in alive:
            seat.is_heard = True
            is_stale = seat.set_up != (room.lang, room.read_aloud)
            return "reload" if is_stale or room.unanswered_call(self.pupil.id, seat) else "stay"
        # Until the newer page calls in, it may be this very tab, on its way there.
        if alive and (seat.is_heard or time.time() > seat.opened + _LOADING_SECONDS):
            return "give-way"
        # A page with no kernel has slept too long, or has outlived the server that made it.
        return "stay" if alive or seat.loading.locked() else "reload"


class ElsewhereHandler(ClassHandler):
    """What a tab shows once a newer one has taken its kernel."""

    def get(self) -> None:
        self.show(
            "elsewhere.html.j2",
            pupil=self.pupil,
            next=own_page(self.get_argument("next", "")) or "/",
        )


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
