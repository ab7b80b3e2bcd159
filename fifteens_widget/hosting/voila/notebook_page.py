"""What our Voilà template shows of a notebook, on our own server or on any other."""

from collections.abc import Callable
from typing import Any

from nbconvert.preprocessors.base import Preprocessor
from nbformat import NotebookNode

from fifteens_widget.hosting.templates import Kit
from fifteens_widget.widgets.visit import served_visit


class OfferPage(Preprocessor):
    """Named in the template's `conf.json`, which is all that Binder or JupyterHub is told."""

    def preprocess(self, nb: NotebookNode, resources: dict[str, Any]) -> tuple[Any, Any]:
        resources["notebook_page"] = lambda cells: NotebookPage(nb, query_behind(cells))
        return nb, resources


def query_behind(cell_generator: Callable[..., object]) -> str:
    """Voilà gives a template no request, only methods of the renderer that holds one."""
    handler = cell_generator.__self__.request_handler  # type: ignore[attr-defined]
    return str(handler.request.query) if handler else ""  # A preheated page has none yet.


class NotebookPage:
    """Leaves in `notebook` only the cells that are to run."""

    def __init__(self, notebook: NotebookNode, query: str) -> None:
        self.visit = served_visit(query)
        self.kit = Kit(self.visit.language)
        self.is_essay = not self.visit.is_whole
        self.title: str | None = notebook.metadata.get("title") or _first_heading(notebook)
        if not self.is_essay:
            notebook.cells = [cell for cell in notebook.cells if "essay" not in _tags(cell)]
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
