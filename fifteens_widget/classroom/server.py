"""The server of `fifteens class`."""

import secrets
from pathlib import Path
from typing import Any

from fifteens_widget.classroom import messages, network, pupil_pages, teacher_pages
from fifteens_widget.classroom.joining import JoinHandler
from fifteens_widget.classroom.room import Room
from fifteens_widget.classroom.teacher_actions import ActionHandler
from fifteens_widget.classroom.throttle import Throttle
from fifteens_widget.hosting.voila.assets import AssetHandler
from fifteens_widget.hosting.voila.standalone import Route, Server

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parent
_WEB_FILE = r"((?:classroom/web|frontend/ui)/[\w-]+\.(?:js|css))"
_PREHEATED = 30


class ClassServer(Server):
    """Adds joining, the teacher's view, and a guard on every route that reaches a kernel."""

    notebook_handler = pupil_pages.ClassNotebookHandler
    shutdown_handler = pupil_pages.OwnShutdownHandler
    kernel_handler = pupil_pages.OwnKernelModelHandler
    websocket_handler = pupil_pages.OwnWebsocketHandler
    template_folders = (_HERE / "templates", *Server.template_folders)

    def __init__(self, room: Room, *, notebooks: Path | None = None) -> None:
        super().__init__(notebooks=notebooks)
        self.room = room
        self.throttle = Throttle()
        self.teacher_key = secrets.token_urlsafe(24)

    def spares_wanted(self) -> int:
        """A kernel for each pupil still to come, and one over for a change of page."""
        return max(1, min(self.room.size, _PREHEATED) - self.kernels.in_use)

    def join_addresses(self) -> list[str]:
        return [f"http://{host}:{self.port}/join" for host in network.hosts_for_pupils(self.ip)]

    def greet(self) -> str:
        host = "localhost"
        if not network.is_every_network(self.ip):
            (host,) = network.hosts_for_pupils(self.ip)
        view = f"http://{host}:{self.port}/teacher?key={self.teacher_key}"
        reach = (
            "Only this computer can reach it."
            if network.is_loopback(self.ip)
            else "It is listening beyond this computer: any device on your network can reach it."
        )
        print(
            f"Fifteens is ready for {self.room.group.name}, with {self.room.size} seats.\n"
            f"{reach}\n\n"
            f"  Your view (keep this link to yourself): {view}\n"
            f"  Pupils join at: {'  or  '.join(self.join_addresses())}\n"
            f"  Class code: {self.room.group.code}\n"
            f"  Records: {self.room.records.path}\n\n"
            "Press Ctrl+C to stop.",
            flush=True,
        )
        return view

    def routes(self) -> list[Route]:
        return [
            *super().routes(),
            ("join/?", JoinHandler, {}),
            ("class/news", pupil_pages.NewsHandler, {}),
            (f"class/{_WEB_FILE}", AssetHandler, {"folders": [_PACKAGE], "immutable": False}),
            ("teacher/?", teacher_pages.ViewHandler, {}),
            ("teacher/projector", teacher_pages.ProjectorHandler, {}),
            ("teacher/state", teacher_pages.StateHandler, {}),
            (r"teacher/(answers|games)\.csv", teacher_pages.ExportHandler, {}),
            (r"teacher/(worksheet|cards|mat)\.pdf", teacher_pages.PrintHandler, {}),
            ("teacher/do/([a-z-]+)", ActionHandler, {}),
        ]

    def application_settings(self) -> dict[str, Any]:
        return {
            **super().application_settings(),
            "allow_remote_access": True,
            "websocket_max_message_size": messages.LARGEST_MESSAGE,
        }
