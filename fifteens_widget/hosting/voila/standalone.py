"""Standalone Voilà, with our template and only the routes that our pages use."""

import asyncio
import contextlib
import gc
import logging
import signal
import tempfile
import threading
import webbrowser
from pathlib import Path
from typing import Any
from urllib.parse import quote

from tornado.httpserver import HTTPServer
from tornado.web import Application, RedirectHandler
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler
from voila.utils import get_data_dir, get_page_config

from fifteens_widget.hosting.notebooks import folder_to_serve
from fifteens_widget.hosting.templates import TEMPLATES, Templates
from fifteens_widget.hosting.voila import ports
from fifteens_widget.hosting.voila.assets import AssetHandler
from fifteens_widget.hosting.voila.kernel_pool import KernelPool, OwnKernelSpecs
from fifteens_widget.hosting.voila.pages import (
    KernelModelHandler,
    NotebookHandler,
    NotFoundHandler,
    Pages,
    ShutdownHandler,
)

THEMES = Path(get_data_dir(), "themes")
KERNEL_ID = r"(?P<kernel_id>[0-9a-f-]{36})"

Route = tuple[str, type, dict[str, Any]]


class Server(Voila):  # type: ignore[misc]
    """Serves each notebook of a folder as `NAME.ipynb`, and the game as `/` too.

    The pages share one URL folder, so a relative link means the same from any of them.
    """

    notebook_handler: type = NotebookHandler
    shutdown_handler: type = ShutdownHandler
    kernel_handler: type = KernelModelHandler
    websocket_handler: type = VoilaKernelWebsocketHandler
    template_folders: tuple[Path, ...] = ()
    opening_query = ""
    """Chooses the game that the printed address opens, as in "?game=nines"."""

    def __init__(self, *, notebooks: Path | None = None, base_url: str = "/") -> None:
        prefix = quote(base_url.strip("/"), safe="/%@")
        super().__init__(
            config=_configuration(),
            root_dir=str(folder_to_serve(notebooks)),
            base_url=f"/{prefix}/" if prefix else "/",
            log_level=logging.ERROR,
        )
        # Voilà's `initialize` is passed over: it would run any `voila.py` in the current folder.
        self.voila_configuration = VoilaConfiguration(parent=self)
        self.setup_template_dirs()
        self.template_paths: list[str] = [
            *map(str, (*self.template_folders, TEMPLATES)),
            *self.template_paths,
        ]

    @property
    def kernels(self) -> KernelPool:
        kernels: KernelPool = self.kernel_manager
        return kernels

    def spares_wanted(self) -> int:
        return 1

    def serve(self, ip: str, port: int, *, open_browser: bool) -> None:
        """Serve until Ctrl+C or SIGTERM, then end every kernel."""
        # A mistyped address is the visitor's business, and their page says so.
        logging.getLogger("tornado").setLevel(logging.ERROR)
        with (
            tempfile.TemporaryDirectory(prefix="fifteens-") as self.connection_dir,
            contextlib.suppress(KeyboardInterrupt),
            asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as loop,  # ZeroMQ needs it.
        ):
            loop.run(self._serve(ip, port, open_browser))

    def greet(self) -> str:
        """Print how to reach the server, and return the address for its owner's browser."""
        address = f"{self.connection_url}{self.opening_query}"
        print(f"Fifteens is ready at {address}\nPress Ctrl+C to stop.", flush=True)
        return address

    def routes(self) -> list[Route]:
        """Each pattern under the base URL, with its handler and that handler's arguments."""
        return [
            ("", self.notebook_handler, {}),
            (r"([^/]+\.ipynb)", self.notebook_handler, {}),
            (f"api/kernels/{KERNEL_ID}", self.kernel_handler, {}),
            (f"api/kernels/{KERNEL_ID}/channels", self.websocket_handler, {}),
            (f"voila/api/shutdown/{KERNEL_ID}", self.shutdown_handler, {}),
            # Voilà's file names stay the same between its releases, so the address says which.
            (f"voila/static/{self.version}/(.*)", AssetHandler, {"folders": self.static_paths}),
            ("voila/api/themes/(.*)", AssetHandler, {"folders": [THEMES]}),
            ("voila/labextensions/(.*)", AssetHandler, {"folders": self.labextensions_path}),
        ]

    def application_settings(self) -> dict[str, Any]:
        return {
            **self.init_settings(),
            "compress_response": True,
            "default_handler_class": NotFoundHandler,
            "log_function": lambda handler: None,
            # Only a proxy has reason to reach a loopback server by another name.
            "allow_remote_access": self.base_url != "/",
            "local_hostnames": ["localhost"],
        }

    async def _serve(self, ip: str, port: int, open_browser: bool) -> None:
        stopping = asyncio.Event()
        sockets = ports.listen(ip, port)
        self.ip, self.port = ip, sockets[0].getsockname()[1]
        if port not in (0, self.port):
            print(f"Port {port} is already in use, so Fifteens is taking port {self.port}.")
        http = HTTPServer(self._application(), max_body_size=64 * 1024)
        http.add_sockets(sockets)
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            # Windows has no such handlers; there Ctrl+C cancels this task instead.
            with contextlib.suppress(NotImplementedError, AttributeError):
                loop = asyncio.get_running_loop()
                loop.add_signal_handler(getattr(signal, name), stopping.set)
        try:
            self.kernels.spares_wanted = self.spares_wanted
            self.kernels.replenish()
            gc.freeze()  # Or each full collection would stop every page to look at our imports.
            address = self.greet()
            if open_browser:
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            await stopping.wait()
        finally:
            http.stop()
            await self.kernels.close()

    def _application(self) -> Application:
        settings = self.application_settings()
        page_config = {
            **get_page_config(self.base_url, settings, self.log, self.voila_configuration),
            "fullStaticUrl": f"{self.base_url}voila/static/{self.version}",
        }
        templates = Templates(*self.template_folders)
        settings["pages"] = Pages(Path(self.root_dir), templates, self, page_config)
        routes: list[Any] = [(self.base_url + path, *rest) for path, *rest in self.routes()]
        if self.base_url != "/":
            routes.append((self.base_url.rstrip("/"), RedirectHandler, {"url": self.base_url}))
        return Application(routes, **settings)


def _configuration() -> Config:
    return Config(
        VoilaConfiguration=Config(
            allow_template_override="NO",
            allow_theme_override="NO",
            kernel_spec_manager_class=OwnKernelSpecs,
            multi_kernel_manager_class=KernelPool,
        ),
        # Our template needs none of these, and each page would build them all.
        Exporter=Config(default_preprocessors=[]),
        # A restarted kernel would have none of its page's widgets: better to say it has died.
        KernelRestarter=Config(restart_limit=0, time_to_dead=1.0),
    )
