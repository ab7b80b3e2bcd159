"""The kernel behind a served page: IPython, less what only a programmer uses.

Importing this module loads all that a page will need, so only a kernel, or the process that
kernels are forked from, should import it.
"""

import contextlib
import gc
import importlib
import json
import multiprocessing
import os
import sys
import threading
import traceback
from collections.abc import Callable
from functools import partial
from multiprocessing.process import BaseProcess
from typing import Any, TextIO

# No page can debug or complete code, and these are large.
_UNUSED = ("debugpy", "jedi")
_PRELOADED = (
    "ipykernel.kernelapp",
    "ipykernel.debugger",
    "fifteens_widget.widgets.table",
    "fifteens_widget.kit",
    "fifteens_widget.widgets.assignments",
    "fifteens_widget.widgets.course",
    "fifteens_widget.widgets.lesson",
)
_OPTIONS = ("--HistoryManager.enabled=False", "--log-level=ERROR")

for _name in _UNUSED:
    sys.modules[_name] = None  # type: ignore[assignment]  # Importing it now fails.
for _name in _PRELOADED:
    with contextlib.suppress(ImportError):  # The notebook will meet the error, and report it.
        importlib.import_module(_name)


def _rehearse() -> None:
    """Fill the caches that a page needs, and in a fork copy the memory that it will write to."""
    from IPython.core.inputtransformer2 import TransformerManager

    from fifteens_widget.protocol import Visit
    from fifteens_widget.table import TableSession

    TransformerManager().transform_cell("pass")
    json.dumps(TableSession.for_page(Visit("deal=1", is_whole=True)).snapshot())


_rehearse()
gc.freeze()  # The collector would otherwise write to, and so copy, the memory that forks share.


def main(connection_file: str) -> None:
    """Run a kernel until it is shut down, or its server goes."""
    from ipykernel.kernelapp import IPKernelApp

    terminal = os.fdopen(os.dup(2), "w", errors="replace")  # Before the kernel captures it.
    app = IPKernelApp.instance()
    if server := multiprocessing.parent_process():
        app.parent_handle = os.getppid()  # Or it would print advice for a kernel started by hand.
        threading.Thread(target=_exit_after, args=(server,), daemon=True).start()
    try:
        app.initialize(["-f", connection_file, *_OPTIONS])
    except Exception:  # With its IOPub port taken, say, an ordinary exit would never finish.
        print(traceback.format_exc(), file=terminal, flush=True)
        os._exit(1)
    # Imported before there was a kernel, ipywidgets could not register with it.
    importlib.import_module("ipywidgets").register_comm_target()
    for name in ("showtraceback", "showsyntaxerror"):
        setattr(app.shell, name, partial(_report, getattr(app.shell, name), terminal))
    _rehearse()
    if app.shell:
        app.shell.run_cell("pass", silent=True)
    app.start()


def _report(show: Callable[..., None], terminal: TextIO, *details: Any, **options: Any) -> None:
    """A page never shows a traceback, so whoever started the server is given it."""
    page = os.environ.get("SCRIPT_NAME", "a page")
    print(f"\nThe code of {page} failed.\n{traceback.format_exc()}", file=terminal, flush=True)
    show(*details, **options)


def _exit_after(server: BaseProcess) -> None:
    server.join()
    os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1])
