"""`fifteens class` on loopback, and visitors to it that need no browser."""

import contextlib
import json
import re
import uuid
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from http.cookies import SimpleCookie
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import websocket
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)

from tests.harness.processes import FIFTEENS, TIMEOUT, Running, running

Json = dict[str, Any]
_FORM = "application/x-www-form-urlencoded"
_PROTOCOL = "v1.kernel.websocket.jupyter.org"


@dataclass
class Reply:
    """An HTTP response, with any redirect left unfollowed."""

    status: int
    headers: HTTPMessage
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode()

    def json(self) -> Any:
        return json.loads(self.body)


@dataclass
class Classroom:
    """A running class. `teacher_url` holds the teacher's key."""

    server: Running
    port: int
    teacher_url: str
    code: str

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    def stranger(self, device: str = "127.0.0.1") -> "Caller":
        return Caller(self.port, device)

    def teacher(self) -> "Caller":
        caller = self.stranger()
        caller.get("/" + self.teacher_url.removeprefix(self.url))
        return caller

    def pupil(self, name: str) -> "Caller":
        caller = self.stranger()
        reply = caller.post("/join", code=self.code, name=name)
        if reply.status != 303:
            raise RuntimeError(f"{name} could not join: {reply.status}")
        return caller


@contextlib.contextmanager
def classroom(records: Path, *arguments: str | Path, ulimit: str = "") -> Iterator[Classroom]:
    """`ulimit` holds options for the shell's command of that name, such as "-n 256"."""
    shell = ["sh", "-c", f'ulimit {ulimit} && exec "$@"', "sh"] if ulimit else []
    options = ["--ip", "127.0.0.1", "--port", "0", "--no-browser", "--records", str(records)]
    with running([*shell, *FIFTEENS, "class", *options, *arguments]) as server:
        code = server.wait_for(r"Class code: (\d+)\s")[1]
        port = int(server.wait_for(r"127\.0\.0\.1:(\d+)/")[1])
        yield Classroom(server, port, server.url, code)


class Caller:
    """One browser's cookies. `device` is the loopback address that it calls from."""

    def __init__(self, port: int, device: str) -> None:
        self.port, self.device = port, device
        self.cookies = {"_xsrf": uuid.uuid4().hex}

    def get(self, path: str, /) -> Reply:
        return self.request("GET", path)

    def post(self, path: str, /, **fields: object) -> Reply:
        return self.request("POST", path, urlencode({"_xsrf": self.cookies["_xsrf"], **fields}))

    def do(self, command: str, /, tab: str = "live", **fields: object) -> Reply:
        """Send a command to a tab, as the teacher's view does."""
        path = f"/teacher/state?page={tab}&tab={tab}&_xsrf={self.cookies['_xsrf']}"
        message = json.dumps({"do": command, "to": [tab], **fields})
        return self.request("POST", path, message, "application/json")

    def send(self, path: str, body: bytes) -> Reply:
        """Post a body that is not a form."""
        address = f"{path}{'&' if '?' in path else '?'}_xsrf={self.cookies['_xsrf']}"
        return self.request("POST", address, body, "application/octet-stream")

    def view(self, tab: str = "live") -> Json:
        """The teacher's view, with the fields of that tab."""
        snapshot: Json = self.get(f"/teacher/state?page={tab}&tab={tab}").json()
        return {**snapshot, **snapshot["parts"][tab]}

    def request(
        self, method: str, path: str, body: str | bytes | None = None, kind: str = _FORM
    ) -> Reply:
        headers = {"Cookie": self.cookie, "Content-Type": kind}
        connection = HTTPConnection("127.0.0.1", self.port, TIMEOUT, (self.device, 0))
        with contextlib.closing(connection):
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            for header in response.headers.get_all("Set-Cookie") or ():
                self.cookies |= {name: each.value for name, each in SimpleCookie(header).items()}
            return Reply(response.status, response.headers, response.read())

    @property
    def cookie(self) -> str:
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def open(self, path: str = "/") -> "Line":
        """Load a page, and connect to its kernel."""
        page = self.get(path)
        found = re.search(r'"kernelId": "([\w-]+)"', page.text)
        if not found:
            raise RuntimeError(f"{path} gave no kernel: {page.status}")
        return self.connect(found[1])

    def connect(self, kernel_id: str) -> "Line":
        address = f"ws://127.0.0.1:{self.port}/api/kernels/{kernel_id}/channels"
        socket = websocket.create_connection(
            f"{address}?session_id={uuid.uuid4()}",
            TIMEOUT,
            cookie=self.cookie,
            subprotocols=[_PROTOCOL],
            http_no_proxy=["127.0.0.1"],
        )
        return Line(self, kernel_id, socket)


@dataclass
class Line:
    """A page's websocket to its kernel."""

    caller: Caller
    kernel_id: str
    socket: websocket.WebSocket

    def send(self, kind: str, content: Json, metadata: Json | None = None) -> str:
        """Send a Jupyter message, and return its id."""
        message_id = uuid.uuid4().hex
        header = {"msg_id": message_id, "msg_type": kind, "session": "test", "version": "5.3"}
        parts = [json.dumps(part).encode() for part in (header, {}, metadata or {}, content)]
        self.socket.send_binary(serialize_msg_to_ws_v1(parts, "shell"))  # type: ignore[no-untyped-call]
        return message_id

    def tell(self, widget_id: str, content: Json) -> None:
        self.send(
            "comm_msg", {"comm_id": widget_id, "data": {"method": "custom", "content": content}}
        )

    def until(self, wanted: Callable[[Json], object]) -> Json:
        """Read widget messages until the data of one is as wanted."""
        while True:
            _, parts = deserialize_msg_from_ws_v1(self.socket.recv())  # type: ignore[no-untyped-call]
            data: Json = json.loads(parts[3]).get("data", {})
            if wanted(data):
                return data

    def widgets(self) -> dict[str, Json]:
        """The state of each widget by id, asked for as a page does."""
        control = {"comm_id": uuid.uuid4().hex, "target_name": "jupyter.widget.control"}
        self.send("comm_open", {**control, "data": {}}, {"version": "1.0.0"})
        self.send("comm_msg", {**control, "data": {"method": "request_states"}})
        states = self.until(lambda data: "states" in data)["states"]
        return {widget_id: each["state"] for widget_id, each in states.items()}

    def advice(self) -> str:
        """Ask where to be, as a page does about once a second."""
        return str(self.caller.get(f"/class/news?kernel={self.kernel_id}").json()["do"])

    def close(self) -> None:
        """Leave, as a closing tab does."""
        self.caller.post(f"/voila/api/shutdown/{self.kernel_id}")
        self.socket.shutdown()  # type: ignore[no-untyped-call]
