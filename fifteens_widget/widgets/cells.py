"""Which cell of a notebook is running. Neither host has a public way to ask, so it is kept here."""

import sys
from typing import NamedTuple


class Run(NamedTuple):
    """One running of a cell."""

    cell: str
    token: object


def running_cell() -> Run | None:
    """None under Voilà, which names no cell and runs each once."""
    if "marimo" in sys.modules and sys.modules["marimo"].running_in_notebook():
        from marimo._runtime.context import get_context

        context = get_context().execution_context
        # Two runs of a cell have equal contexts, so this goes by identity, and keeps it taken.
        return Run(context.cell_id, (id(context), context)) if context else None
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    request = getattr(shell, "parent_header", None) or {}
    cell = request.get("metadata", {}).get("cellId")
    return Run(cell, request.get("msg_id")) if cell else None
