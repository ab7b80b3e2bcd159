"""The server of `fifteens class`."""

import asyncio
import sys
from pathlib import Path
from typing import Any

from fifteens_widget.classroom import network
from fifteens_widget.classroom.pupils import pupil_pages, widget_talk
from fifteens_widget.classroom.pupils.card_photos import CardPhotoHandler
from fifteens_widget.classroom.pupils.door import JoinNewsHandler
from fifteens_widget.classroom.pupils.guess_limit import GuessLimit
from fifteens_widget.classroom.pupils.intake import Intake
from fifteens_widget.classroom.pupils.joining import JoinHandler
from fifteens_widget.classroom.pupils.satchel import LanguageHandler, SatchelHandler
from fifteens_widget.classroom.room import Room
from fifteens_widget.classroom.teacher import record_files, report_pages, teacher_pages
from fifteens_widget.hosting.voila.standalone import Route, Server


class ClassServer(Server):
    """Adds joining, the teacher's view, and a guard on every route that reaches a kernel."""

    notebook_handler = pupil_pages.ClassNotebookHandler
    shutdown_handler = pupil_pages.OwnShutdownHandler
    kernel_handler = pupil_pages.OwnKernelModelHandler
    websocket_handler = pupil_pages.OwnWebsocketHandler
    template_folders = (Path(__file__).parent / "templates",)

    def __init__(self, room: Room, *, notebooks: Path | None = None) -> None:
        super().__init__(notebooks=notebooks)
        self.room = room
        self._intake = Intake(room)

    def spares_wanted(self) -> int:
        """A kernel for each pupil still to come, and one over for a change of page."""
        return max(1, self.room.size - self.kernels.in_use)

    def greet(self) -> str:
        room, hosts = self.room, network.hosts_for_pupils(self.ip)
        room.join_addresses = [f"http://{host}:{self.port}/join" for host in hosts]
        host = "localhost" if network.is_every_network(self.ip) else hosts[0]
        view = f"http://{host}:{self.port}/teacher?key={room.teacher_key}"
        reach = (
            "Only this computer can reach it."
            if network.is_loopback(self.ip)
            else "It is listening beyond this computer: any device on your network can reach it."
        )
        print(
            f"Fifteens is ready for {room.group.name}, with {room.size} seats.\n"
            f"{reach}\n\n"
            f"  Your view (keep this link to yourself): {view}\n"
            f"  Pupils join at: {'  or  '.join(room.join_addresses)}\n"
            f"  Class code: {room.group.code}\n"
            f"  Records: {room.records.path}\n\n"
            "Press Ctrl+C to stop.",
            flush=True,
        )
        return view

    def routes(self) -> list[Route]:
        return [
            *super().routes(),
            ("join/?", JoinHandler, {}),
            ("join/news", JoinNewsHandler, {}),
            (r"join/photo/([0-9]{1,4})", CardPhotoHandler, {}),
            (r"class/satchel/(\w+)", SatchelHandler, {}),
            (r"class/language/(\w+)", LanguageHandler, {}),
            ("class/news", pupil_pages.NewsHandler, {}),
            ("class/elsewhere", pupil_pages.ElsewhereHandler, {}),
            ("(teacher)/?", teacher_pages.ViewHandler, {}),
            ("teacher/(projector)", teacher_pages.ViewHandler, {}),
            (r"teacher/sign-in-cards\.pdf", record_files.SignInCardsHandler, {}),
            (r"teacher/backup\.sqlite", record_files.BackupHandler, {}),
            ("teacher/restore", record_files.RestoreHandler, {}),
            ("teacher/state", teacher_pages.StateHandler, {}),
            ("teacher/upload", teacher_pages.UploadHandler, {}),
            ("teacher/projector/state", teacher_pages.ProjectorStateHandler, {}),
            (r"teacher/(answers|games|skills|play)\.csv", report_pages.ExportHandler, {}),
            (r"teacher/(records)\.xlsx", report_pages.ExportHandler, {}),
            (r"teacher/(home|group)\.pdf", report_pages.ReportPrintHandler, {}),
            (r"teacher/(worksheet|cards|mat)\.pdf", teacher_pages.PrintHandler, {}),
        ]

    def application_settings(self) -> dict[str, Any]:
        return {
            **super().application_settings(),
            "room": self.room,
            "teachers_pages": {},
            "intake": self._intake,
            "door": asyncio.Lock(),
            "guesses": GuessLimit(),
            "allow_remote_access": True,
            "websocket_max_message_size": widget_talk.LARGEST_MESSAGE,
        }

    async def _serve(self, ip: str, port: int, open_browser: bool) -> None:
        # While a thread makes a PDF, a pupil's answer waits this long at each call to SQLite.
        sys.setswitchinterval(0.0002)
        async with self._intake.listening():
            await super()._serve(ip, port, open_browser)
