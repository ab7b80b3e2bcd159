"""The kernel behind a served page: IPython, less what only a programmer uses."""

import contextlib
import importlib
import os
import sys
from collections.abc import Mapping

# No page can debug or complete code, and these are large.
_UNUSED = ("debugpy", "jedi")
# Loaded while the kernel waits for a page, so that the page need not wait for them.
_PRELOADED = ("fifteens_widget.widgets.table",)


def main(connection_file: str) -> None:
    """Run a kernel until it is shut down."""
    for name in _UNUSED:
        sys.modules[name] = None  # type: ignore[assignment]  # Importing it now fails.
    from ipykernel.kernelapp import IPKernelApp

    app = IPKernelApp.instance()
    app.initialize(["-f", connection_file, "--HistoryManager.enabled=False", "--log-level=ERROR"])
    for name in _PRELOADED:
        with contextlib.suppress(ImportError):
            importlib.import_module(name)
    app.start()


def adopt(environment: Mapping[str, str]) -> None:
    """Tell a kernel that was started early about the request it now serves."""
    os.environ.update(environment)


if __name__ == "__main__":
    main(sys.argv[1])
