"""Starting servers, finding their kernels, and leaving nothing behind."""

import contextlib
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import psutil
from playwright.sync_api import Page

ROOT = Path(__file__).resolve().parents[2]
TIMEOUT = 90.0  # Seconds; generous, since a wait ends as soon as it is satisfied.
FIFTEENS = (sys.executable, "-m", "fifteens_widget")
_ADDRESS = r"http://(?:localhost|127\.0\.0\.1):[1-9]\d*/\S*(?=\s)"

T = TypeVar("T")


def wait_until(condition: Callable[[], T | None], what: str, timeout: float = TIMEOUT) -> T:
    """Poll until `condition` returns something true, and return that."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {timeout:g} s for {what}")
        time.sleep(0.05)
    return result


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def is_running(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def kernel_id(page: Page) -> str:
    """The id of the kernel behind a Voilà page."""
    return str(json.loads(page.locator("#jupyter-config-data").text_content() or "")["kernelId"])


@dataclass
class Running:
    """A server process. `url` is the first loopback address that it printed."""

    process: psutil.Popen
    log: Path
    url: str = ""

    @property
    def output(self) -> str:
        return self.log.read_text(encoding="utf-8", errors="replace")

    def wait_for(self, pattern: str) -> re.Match[str]:
        """Wait until the server prints something that matches."""

        def printed() -> re.Match[str] | None:
            ended = self.process.poll() is not None
            match = re.search(pattern, self.output)
            if ended and not match:
                raise RuntimeError(f"The server stopped:\n{self.output}")
            return match

        return wait_until(printed, f"the server to print {pattern}")

    def kernels(self) -> dict[str, psutil.Process]:
        """The live kernels by id, spare ones included."""
        listening = {}
        for child in self.process.children(recursive=True):
            with contextlib.suppress(psutil.Error):
                for connection in child.net_connections("tcp"):
                    if connection.status == psutil.CONN_LISTEN:
                        listening[connection.laddr.port] = child
        found = {}
        for file in self.log.parent.glob("**/kernel-*.json"):
            with contextlib.suppress(OSError, ValueError, KeyError):
                port = json.loads(file.read_text())["shell_port"]
                found[file.stem.removeprefix("kernel-")] = listening[port]
        return found

    def kernel_of(self, page: Page) -> psutil.Process:
        """The process behind a Voilà page."""
        wanted = kernel_id(page)
        return wait_until(lambda: self.kernels().get(wanted), "the page's kernel")

    def stop(self) -> None:
        """Ask the server to stop, then make sure of it and of all that it started."""
        if self.process.poll() is not None:
            return
        family = [self.process, *self.process.children(recursive=True)]
        self.process.terminate()
        with contextlib.suppress(psutil.TimeoutExpired):
            self.process.wait(15)
        for process in family:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()


@contextlib.contextmanager
def running(
    command: Sequence[str | Path],
    *,
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
    ready: str = _ADDRESS,
) -> Iterator[Running]:
    """Run a server, apart from the user's Jupyter settings and data, until the block ends."""
    with tempfile.TemporaryDirectory(prefix="fifteens-test-", ignore_cleanup_errors=True) as name:
        home = Path(name)
        environment = {
            **os.environ,
            "PYTHONUNBUFFERED": "1",
            "TMPDIR": name,
            "IPYTHONDIR": str(home / "ipython"),
            "JUPYTER_CONFIG_DIR": str(home / "config"),
            "JUPYTER_DATA_DIR": str(home / "data"),
            "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
            "XDG_DATA_HOME": str(home / "share"),
            **(env or {}),
        }
        with (home / "server.log").open("wb") as log:
            process = psutil.Popen(
                [str(word) for word in command],
                cwd=cwd or home,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        server = Running(process, home / "server.log")
        try:
            server.url = server.wait_for(ready)[0]
            yield server
        finally:
            server.stop()


def fifteens(
    *arguments: str | Path, env: Mapping[str, str] | None = None
) -> contextlib.AbstractContextManager[Running]:
    """Run `fifteens ARGUMENTS` on a free port, unless they name one."""
    port = [] if "--port" in arguments else ["--port", "0"]
    return running([*FIFTEENS, *arguments, *port, "--no-browser"], env=env)
