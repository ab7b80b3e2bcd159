"""Real WebKit, real Firefox and a slowed Chromium, behind the four things that a journey needs.

Playwright drives only its own builds of the first two. WebKitGTK comes with a WebDriver server,
and Firefox answers the same commands itself, over Marionette.
"""

import base64
import contextlib
import json
import shutil
import socket
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import Page

from tests.harness.processes import TIMEOUT, free_port, running, wait_until

WIDTH, HEIGHT = 1024, 768
_ROUTES = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
    "SetWindowRect": "window/rect",
    "TakeScreenshot": "screenshot",
}


class Engine(ABC):
    """One window."""

    @abstractmethod
    def go(self, url: str) -> None: ...

    @abstractmethod
    def run(self, function: str, argument: object = None) -> Any: ...

    @abstractmethod
    def click(self, x: int, y: int) -> None: ...

    @abstractmethod
    def screenshot(self) -> bytes: ...


class SlowChromium(Engine):
    """A page whose processor is `times` slower. Chromium cannot slow the page's workers."""

    def __init__(self, page: Page, times: int) -> None:
        self._page = page
        page.set_viewport_size({"width": WIDTH, "height": HEIGHT})
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": times})

    def go(self, url: str) -> None:
        self._page.goto(url)

    def run(self, function: str, argument: object = None) -> Any:
        return self._page.evaluate(function, argument)

    def click(self, x: int, y: int) -> None:
        self._page.mouse.click(x, y)

    def screenshot(self) -> bytes:
        return self._page.screenshot()


class _WebDriver(Engine):
    def __init__(self, command: Callable[[str, Any], Any]) -> None:
        self._command = command
        command("SetWindowRect", {"width": WIDTH, "height": HEIGHT})

    def go(self, url: str) -> None:
        self._command("Navigate", {"url": url})

    def run(self, function: str, argument: object = None) -> Any:
        script = f"return ({function})(arguments[0])"
        return self._command("ExecuteScript", {"script": script, "args": [argument]})

    def click(self, x: int, y: int) -> None:
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        actions = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}, *presses]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self._command("PerformActions", {"actions": [{**mouse, "actions": actions}]})

    def screenshot(self) -> bytes:
        return base64.b64decode(self._command("TakeScreenshot", {"full": False}))


@contextlib.contextmanager
def webkit() -> Iterator[Engine]:
    port = free_port()

    def ask(method: str, path: str, body: object = None) -> Any:
        data = json.dumps(body).encode() if method == "POST" else None
        request = Request(f"http://127.0.0.1:{port}/{path}", data, method=method)
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=TIMEOUT) as response:
                return json.load(response)["value"]
        except HTTPError as error:
            raise RuntimeError(error.read().decode()) from None

    screen = [_program("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1280x1024x24"]
    driver = [_program("dbus-run-session"), _program("WebKitWebDriver"), f"--port={port}"]
    with running([*screen, *driver], ready=""):
        wait_until(lambda: _connected(port), "WebKit's driver").close()
        session = "session/" + ask("POST", "session", {"capabilities": {}})["sessionId"]
        try:
            yield _WebDriver(
                lambda name, body: ask(
                    "GET" if name == "TakeScreenshot" else "POST",
                    f"{session}/{_ROUTES[name]}",
                    body,
                )
            )
        finally:
            ask("DELETE", session)


@contextlib.contextmanager
def firefox() -> Iterator[Engine]:
    port = free_port()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        # Firefox's own requests to other hosts go to a proxy that is not there.
        settings = {"marionette.port": port, "network.proxy.type": 1}
        for scheme in ("http", "ssl"):
            settings |= {f"network.proxy.{scheme}_port": free_port()}
        lines = [f'user_pref("{name}", {value});' for name, value in settings.items()]
        lines += [f'user_pref("network.proxy.{each}", "127.0.0.1");' for each in ("http", "ssl")]
        Path(profile, "user.js").write_text("\n".join(lines))
        program = _program("firefox-esr", "firefox")
        command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
        with (
            running(command, env={"HOME": profile}, ready="Listening on port"),
            wait_until(lambda: _connected(port), "Firefox") as connection,
            connection.makefile("rb") as replies,
        ):

            def hear() -> Any:
                length = b"".join(iter(lambda: replies.read(1).strip(b":"), b""))
                return json.loads(replies.read(int(length)))

            def ask(name: str, body: object) -> Any:
                message = json.dumps([0, 1, f"WebDriver:{name}", body])
                connection.sendall(f"{len(message)}:{message}".encode())
                _, _, error, result = hear()
                if error:
                    raise RuntimeError(error["message"])
                return result and result.get("value")

            hear()
            ask("NewSession", {})
            yield _WebDriver(ask)


def _program(*names: str) -> str:
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise FileNotFoundError(f"{names[0]} is not installed. `make test` gets it, or says how.")


def _connected(port: int) -> socket.socket | None:
    with contextlib.suppress(OSError):
        return socket.create_connection(("127.0.0.1", port), timeout=TIMEOUT)
    return None
