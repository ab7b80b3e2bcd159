"""A real JupyterLab, as `fifteens lab` starts it."""

import contextlib
import json
import secrets
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import Page

from tests.harness.notebooks import write_notebook
from tests.harness.processes import Running, fifteens, free_port

_SETTINGS = {
    # Otherwise cells that are out of sight are left out of the page.
    "notebook-extension/tracker": {"windowingMode": "none"},
    "apputils-extension/notification": {"fetchNews": "false"},
}
_KERNEL_IS_IDLE = """() => {
  const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
  return kernel?.connectionStatus === "connected" && kernel.status === "idle";
}"""


@dataclass
class Lab:
    """JupyterLab on `folder`, which starts with a copy of every notebook."""

    server: Running
    folder: Path
    url: str
    token: str

    def open(self, page: Page, name: str) -> None:
        """Open a notebook in a workspace of its own, and wait for its kernel."""
        workspace = secrets.token_hex(4)
        page.goto(f"{self.url}lab/workspaces/{workspace}/tree/{name}?token={self.token}")
        self.wait_until_idle(page)

    def run(self, page: Page, *cells: str) -> None:
        """Make a notebook of these cells, open it and run it."""
        self.open(page, write_notebook(self.folder / f"{secrets.token_hex(4)}.ipynb", *cells).name)
        self.run_all(page)

    @staticmethod
    def run_all(page: Page) -> None:
        Lab.command(page, "notebook:run-all-cells")

    def run_cell(self, page: Page, index: int) -> None:
        page.evaluate("i => { jupyterapp.shell.currentWidget.content.activeCellIndex = i }", index)
        self.command(page, "notebook:run-cell")

    def reload(self, page: Page) -> None:
        """Save the notebook and reload the page, keeping its kernel."""
        page.evaluate("() => jupyterapp.shell.currentWidget.context.save()")
        name = page.evaluate("jupyterapp.shell.currentWidget.context.path")
        self.open(page, name)

    @staticmethod
    def command(page: Page, name: str, **arguments: object) -> None:
        """Run a JupyterLab command to its end."""
        page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }",
            [name, arguments],
        )

    @staticmethod
    def wait_until_idle(page: Page) -> None:
        page.wait_for_function(_KERNEL_IS_IDLE)
        page.locator("#jupyterlab-splash").wait_for(state="detached")

    def end_sessions(self) -> None:
        for session in json.loads(self._request("GET", "api/sessions")):
            self._request("DELETE", f"api/sessions/{session['id']}")

    def _request(self, method: str, path: str) -> bytes:
        headers = {"Authorization": f"token {self.token}"}
        request = Request(self.url + path, method=method, headers=headers)
        with build_opener(ProxyHandler({})).open(request) as response:
            return bytes(response.read())


@contextlib.contextmanager
def jupyter_lab() -> Iterator[Lab]:
    with tempfile.TemporaryDirectory(prefix="fifteens-lab-", ignore_cleanup_errors=True) as name:
        folder, config = Path(name, "notebooks"), Path(name, "config")
        for plugin, values in _SETTINGS.items():
            file = config / f"lab/user-settings/@jupyterlab/{plugin}.jupyterlab-settings"
            file.parent.mkdir(parents=True)
            file.write_text(json.dumps(values))
        for host, app in (("lab", "LabApp"), ("notebook", "JupyterNotebookApp")):
            exposed = json.dumps({app: {"expose_app_in_browser": True}})
            (config / f"jupyter_{host}_config.json").write_text(exposed)
        token, port = secrets.token_hex(16), free_port()
        env = {"JUPYTER_TOKEN": token, "JUPYTER_CONFIG_DIR": str(config)}
        with fifteens("lab", folder, "--port", str(port), env=env) as server:
            server.wait_for("Use Control-C")
            yield Lab(server, folder, f"http://localhost:{port}/", token)
