"""What our Voilà template shows of a notebook, on our own server or on any other."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from nbconvert.preprocessors.base import Preprocessor
from nbformat import NotebookNode
from tornado.web import RequestHandler

from fifteens_widget.engine import FifteensError
from fifteens_widget.hosting.notebooks import link_to_lesson
from fifteens_widget.hosting.templates import Kit
from fifteens_widget.protocol import Reader, Visit
from fifteens_widget.protocol.reader import LANGUAGE_COOKIE
from fifteens_widget.widgets.visit import served_visit


class OfferPage(Preprocessor):
    """Named in the template's `conf.json`, which is all that Binder or JupyterHub is told."""

    def preprocess(self, nb: NotebookNode, resources: dict[str, Any]) -> tuple[Any, Any]:
        resources["notebook_page"] = lambda cells: NotebookPage(nb, *_request_behind(cells))
        return nb, resources


def reader_of(handler: RequestHandler, pupil: str | None = None) -> Reader:
    """What a request says of its sender. Pupils who share a tablet each have their own choice."""
    own = handler.get_cookie(f"{LANGUAGE_COOKIE}-{pupil}" if pupil else LANGUAGE_COOKIE)
    return Reader(own=own, browser=handler.request.headers.get("Accept-Language", ""))


def _request_behind(cell_generator: Any) -> tuple[Visit, Path]:
    """The visit and the folder. Voilà gives a template only methods of the object that has them."""
    renderer = cell_generator.__self__
    handler = renderer.request_handler  # A preheated page has none yet.
    path = Path(renderer.contents_manager.root_dir, renderer.notebook_path)
    if not handler:
        return served_visit(""), path.parent
    reader = handler.visit.reader if hasattr(handler, "visit") else reader_of(handler)
    return served_visit(handler.request.query, reader), path.parent


class NotebookPage:
    """Leaves in `notebook` only the cells that are to run."""

    def __init__(self, notebook: NotebookNode, visit: Visit, folder: Path) -> None:
        self.visit = visit
        self.kit = Kit(self.visit.language)
        self.is_essay = not self.visit.is_whole
        self.title: str | None = notebook.metadata.get("title") or _first_heading(notebook)
        self.leads_to: str | None = None
        with suppress(FifteensError):
            self.leads_to = link_to_lesson(folder, self.visit)
        left_out = {"lab-only"} if self.is_essay else {"lab-only", "essay"}
        cells = [] if self.leads_to else notebook.cells
        notebook.cells = [cell for cell in cells if _tags(cell).isdisjoint(left_out)]
        has_prose = any(c.cell_type == "markdown" and self.shows(c) for c in notebook.cells)
        wants_no_margins = notebook.metadata.get("fifteens", {}).get("full_page")
        self.is_for_reading = self.is_essay or (has_prose and not wants_no_margins)

    def shows(self, cell: NotebookNode) -> bool:
        return self.is_essay or "teacher" not in _tags(cell)

    def shows_code(self, cell: NotebookNode) -> bool:
        return not _tags(cell).isdisjoint({"show-code", "essay", "teacher"})


def _tags(cell: NotebookNode) -> set[str]:
    return set(cell.metadata.get("tags", []))


def _first_heading(notebook: NotebookNode) -> str | None:
    prose = (cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    lines = (line for source in prose for line in source.splitlines())
    return next((line[2:] for line in lines if line.startswith("# ")), None)
