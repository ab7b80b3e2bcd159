"""Chromium, watched for console errors and for requests to other hosts."""

import contextlib
import os
import re
import shutil
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import (
    Browser,
    BrowserContext,
    ConsoleMessage,
    Page,
    expect,
    sync_playwright,
)

from tests.harness.processes import ROOT, TIMEOUT

DEVICES: dict[str, dict[str, Any]] = {
    "laptop": {"viewport": {"width": 1366, "height": 768}},
    "tablet": {"viewport": {"width": 820, "height": 1180}, "has_touch": True},
    "phone": {
        "viewport": {"width": 360, "height": 640},
        "has_touch": True,
        "is_mobile": True,
        "device_scale_factor": 2,
    },
}
# Requests to other hosts are reported, and also never leave the machine.
CHROMIUM_ARGUMENTS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"]
# The shell has no windows or toolbars to draw, and starts a page in half the time.
_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
_JUPYTERS_OWN = (
    # A message arrives as a reload closes its socket.
    r"Kernel message validation error: .* null \(reading 'protocol'\)",
    # JupyterLab finds JupyterLite's kernel installed, and cannot use it.
    r"@jupyterlite/.* doesn't exist in shared scope|package: @jupyterlite/",
)

_DELAY_WEBSOCKETS = """(delay => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) {
    setTimeout(() => this.readyState === WebSocket.OPEN && send.call(this, data), delay);
  };
  const onmessage = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
  Object.defineProperty(WebSocket.prototype, "onmessage", {
    ...onmessage,
    set(listener) {
      onmessage.set.call(this, listener && ((event) => setTimeout(() => listener(event), delay)));
    },
  });
})"""


def chromium_path() -> str | None:
    """`FIFTEENS_CHROMIUM`, or a browser on PATH; None leaves Playwright to use its own."""
    return os.environ.get("FIFTEENS_CHROMIUM") or next(
        filter(None, map(shutil.which, _BROWSERS)), None
    )


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    expect.set_options(timeout=TIMEOUT * 1000 / 3)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium_path(), args=CHROMIUM_ARGUMENTS
        )
        with contextlib.closing(browser):
            yield browser


class Visitor:
    """Notes what goes wrong in one browser context."""

    def __init__(self, context: BrowserContext) -> None:
        self.context = context
        self._noted: list[str] = []
        self._allowed = list(_JUPYTERS_OWN)
        context.set_default_timeout(TIMEOUT * 1000)
        context.on("console", self._on_console)
        context.on("weberror", lambda error: self._noted.append(f"uncaught: {error.error}"))
        context.on("request", lambda request: self._on_request(request.url))

    def allow(self, *patterns: str) -> None:
        """Expect problems that match, as when a test stops a server on purpose."""
        self._allowed += patterns

    @property
    def problems(self) -> list[str]:
        return [
            problem
            for problem in self._noted
            if not any(re.search(pattern, problem) for pattern in self._allowed)
        ]

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self._noted.append(f"console: {message.text} ({message.location.get('url')})")

    def _on_request(self, url: str) -> None:
        address = urlsplit(url)
        if address.scheme.startswith("http") and address.hostname not in ("localhost", "127.0.0.1"):
            self._noted.append(f"outside request: {url}")


def open_page(page: Page, url: str) -> Page:
    """Go to a served notebook, and wait until its widgets are drawn."""
    page.goto(url)
    page.locator("main:not([aria-busy])").wait_for(state="attached")
    return page


def delay_websockets(page: Page, milliseconds: int) -> None:
    """Add this much to each round trip to the kernel, half each way. Call it before `goto`."""
    page.add_init_script(f"{_DELAY_WEBSOCKETS}({milliseconds / 2})")


def axe_violations(page: Page, selector: str | None = None) -> list[str]:
    """What axe-core finds in the page, or in the part of it that `selector` matches."""
    if not page.evaluate("'axe' in window"):
        source = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
        page.evaluate(f"() => {{ {source} }}")
    # Under an open dialog the page is inert, and axe would take the dialog for its background.
    whole = "document.querySelector('dialog:modal') ?? document"
    results = page.evaluate(f"selector => axe.run(selector ?? {whole})", selector)
    return [
        f"{violation['id']}: {node['html'][:200]}: {node['failureSummary']}"
        for violation in results["violations"]
        for node in violation["nodes"]
    ]
