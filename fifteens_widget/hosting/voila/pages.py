"""A notebook as a page, and the end of its kernel when the page goes."""

import json
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import nbformat
from jinja2.bccache import Bucket, BytecodeCache
from jupyter_server.base.handlers import JupyterHandler
from tornado.iostream import StreamClosedError
from tornado.web import HTTPError
from voila.app import Voila
from voila.notebook_renderer import NotebookRenderer

from fifteens_widget.engine import FifteensError
from fifteens_widget.hosting.notebooks import FRONT_DOOR, LIST_PAGE, link_to_lesson, notebooks_in
from fifteens_widget.hosting.templates import Templates
from fifteens_widget.hosting.voila.kernel_pool import KernelPool
from fifteens_widget.hosting.voila.notebook_page import reader_of
from fifteens_widget.protocol import Reader, Visit
from fifteens_widget.text import phrase
from fifteens_widget.widgets.visit import READER_VARIABLE

MAX_QUERY_LENGTH = 8000
# The browser itself refuses anything from another host. Widgets load their code from blobs.
_CONTENT_POLICY = (
    "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; "
    "connect-src 'self' blob: data: ws://{host} wss://{host}; frame-ancestors 'self'"
)
_EXPLANATIONS = {
    403: (phrase("This page is closed to you"), ""),
    404: (phrase("There is no page here"), phrase("Check the address, or go back to the game.")),
    414: (phrase("That address is too long"), phrase("Ask for the link again.")),
    500: (phrase("Something went wrong"), phrase("Try loading the page again.")),
}


@dataclass(frozen=True)
class Pages:
    """What a server makes its pages from."""

    folder: Path
    templates: Templates
    voila: Voila
    page_config: dict[str, Any]


class _CompiledTemplates(BytecodeCache):
    """Voilà makes a Jinja environment for each page, and would compile the template each time."""

    def __init__(self) -> None:
        self._kept: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._kept:
            bucket.bytecode_from_string(self._kept[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._kept[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _CompiledTemplates()


class _Renderer(NotebookRenderer):  # type: ignore[misc]
    """Reads its notebook from any path, not only from the served folder."""

    async def load_notebook(self, path: str) -> Any:
        try:
            notebook = nbformat.reads(Path(path).read_text("utf-8-sig"), as_version=4)
            notebook.metadata.kernelspec = {"language": "python", "name": "", "display_name": ""}
        except Exception as error:  # The reader lets many kinds through.
            advice = phrase(
                "{name} is damaged. Open it in JupyterLab, or replace it.", name=Path(path).name
            )
            raise PageError(500, phrase("This notebook cannot be read"), advice) from error
        return notebook


class PageError(HTTPError):
    """A refusal with words for the person who met it."""

    def __init__(self, status: int, heading: str, advice: str = "") -> None:
        super().__init__(status)
        self.heading = heading
        self.advice = advice


class BaseHandler(JupyterHandler):
    """Draws our own pages, errors included."""

    @property
    def pages(self) -> Pages:
        pages: Pages = self.settings["pages"]
        return pages

    @property
    def kernels(self) -> KernelPool:
        kernels: KernelPool = self.settings["kernel_manager"]
        return kernels

    @cached_property
    def visit(self) -> Visit:
        """Gives the reader's language, and links that keep it."""
        return Visit(self.request.query, reader=self.reader())

    def reader(self) -> Reader:
        return reader_of(self)

    @property
    def content_security_policy(self) -> str:
        return _CONTENT_POLICY.format(host=self.request.host)

    def show(self, template: str, **values: Any) -> None:
        """Finish with a template that extends `page.html.j2`."""
        values = {"base_url": self.base_url, "href": self.visit.href, "visit": self.visit, **values}
        self.set_header("Cache-Control", "no-store")
        self.finish(self.pages.templates.render(template, self.visit.language, **values))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        error = kwargs["exc_info"][1] if "exc_info" in kwargs else None
        if isinstance(error, PageError):
            heading, advice = error.heading, error.advice
        else:
            heading, advice = _EXPLANATIONS.get(status_code, _EXPLANATIONS[500])
        self.show("notice.html.j2", heading=heading, advice=advice)


class NotFoundHandler(BaseHandler):
    """Answers every address that nothing else does."""

    def check_xsrf_cookie(self) -> None:
        """There is nothing here to protect."""

    async def prepare(self, **_: Any) -> None:
        raise HTTPError(404)


class NotebookHandler(BaseHandler):
    """Runs a notebook in a fresh kernel, and streams the page as its cells finish."""

    async def get(self, name: str = FRONT_DOOR) -> None:
        if len(self.request.query) > MAX_QUERY_LENGTH:
            raise HTTPError(414)
        if name == FRONT_DOOR and self.get_query_argument("assignment", ""):
            self.redirect(f"{LIST_PAGE}?{self.request.query}")
            return
        try:
            if link := link_to_lesson(self.pages.folder, self.visit):
                self.redirect(link)
                return
        except FifteensError as error:
            raise PageError(404, _EXPLANATIONS[404][0], error.text) from error
        renderer = await self._renderer(self._path_of(name))
        kernel_id = await self.claim_kernel(name)
        renderer.notebook.cells.insert(0, nbformat.v4.new_code_cell(self.setup_code(name)))
        self.set_header("Cache-Control", "no-store")
        try:
            manager = self.kernels.get_kernel(kernel_id)
            async for html, _ in renderer.generate_content_generator(kernel_id, manager):
                self.write(html)
                if "<!-- flush -->" in html:
                    await self.flush()
            await self.finish()
        except BaseException as error:
            await self.kernels.release(kernel_id)
            if not isinstance(error, StreamClosedError):
                raise
        finally:
            self.kernels.replenish()

    def head(self, name: str = FRONT_DOOR) -> None:
        """Say whether the page is there, without spending a kernel on it."""
        self._path_of(name)

    async def claim_kernel(self, name: str) -> str:
        return await self.kernels.claim()

    def setup_code(self, name: str) -> str:
        """Python to run before the notebook's first cell."""
        environment = {
            "QUERY_STRING": self.request.query,
            READER_VARIABLE: json.dumps(asdict(self.visit.reader)),
            "SCRIPT_NAME": self.request.path,
            "SERVER_SOFTWARE": f"voila/{self.pages.voila.version}",
            "VOILA_BASE_URL": self.base_url,
            "VOILA_PREHEAT": "False",  # The request is here: nothing need wait for it.
            "VOILA_REQUEST_URL": self.request.full_url(),
        }
        return f"__import__('os').environ.update({environment!r})"

    def page_resources(self) -> dict[str, Any]:
        """Values for the template, beyond those that Voilà gives it."""
        return {}

    def _path_of(self, name: str) -> Path:
        if path := notebooks_in(self.pages.folder).get(name):
            return path
        raise HTTPError(404)

    async def _renderer(self, path: Path) -> _Renderer:
        voila = self.pages.voila
        renderer = _Renderer(
            request_handler=self,
            voila_configuration=voila.voila_configuration,
            traitlet_config=voila.config,
            notebook_path=str(path),
            template_paths=voila.template_paths,
            contents_manager=voila.contents_manager,
            base_url=self.base_url,
            page_config=self.pages.page_config,
        )
        await renderer.initialize()
        renderer.exporter.environment.bytecode_cache = _COMPILED
        renderer.resources.update(self.page_resources())
        return renderer


class KernelModelHandler(BaseHandler):
    """Lets a page read the state of its kernel."""

    async def get(self, kernel_id: str) -> None:
        self.finish(self.kernels.kernel_model(kernel_id))


class ShutdownHandler(BaseHandler):
    """Ends a page's kernel. Both Voilà and our template ask, so a repeat is not an error."""

    async def post(self, kernel_id: str) -> None:
        await self.kernels.release(kernel_id)
        self.set_status(204)
        self.kernels.replenish()
