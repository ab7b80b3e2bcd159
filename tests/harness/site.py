"""A plain web host for the static app, and a browser that can be closed and opened again."""

import contextlib
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page

from tests.harness.browser import CHROMIUM_ARGUMENTS, DEVICES, Visitor, chromium_path

SUB_PATH = "/year-3/fifteens/"


@dataclass
class StaticHost:
    """Serves `folder` under a sub-path. Both fields may be changed while it runs."""

    folder: Path
    missing: str | None = None
    """Paths that contain this are not found."""
    url: str = ""
    requests: list[str] = field(default_factory=list)


@contextlib.contextmanager
def static_host(folder: Path, *, wasm_type: str = "application/wasm") -> Iterator[StaticHost]:
    host = StaticHost(folder)

    class Handler(SimpleHTTPRequestHandler):
        def translate_path(self, path: str) -> str:
            host.requests.append(path)
            self.directory = str(host.folder)
            is_there = path.startswith(SUB_PATH) and not (host.missing and host.missing in path)
            return super().translate_path(path.removeprefix(SUB_PATH) if is_there else "nowhere")

        def guess_type(self, path: Any) -> str:
            return wasm_type if path.endswith(".wasm") else super().guess_type(path)

        def end_headers(self) -> None:
            self.send_header("Cache-Control", "max-age=600")  # As GitHub Pages does.
            super().end_headers()

        def handle(self) -> None:
            with contextlib.suppress(ConnectionError):
                super().handle()

        def log_message(self, format: str, *args: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        host.url = f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()


@contextlib.contextmanager
def browser_profile(browser: Browser, profile: Path, device: str = "laptop") -> Iterator[Visitor]:
    """Another run of the same browser, which keeps its data in `profile`."""
    context = browser.browser_type.launch_persistent_context(
        profile, executable_path=chromium_path(), args=CHROMIUM_ARGUMENTS, **DEVICES[device]
    )
    with contextlib.closing(context):
        yield Visitor(context)


def wait_until_kept(page: Page) -> None:
    """Wait until the app would work with no network."""
    page.locator("html[data-offline=ready]").wait_for(state="attached")
