"""Real servers and a real browser, for the tests and the benchmarks."""

from tests.harness.browser import (
    DEVICES,
    Visitor,
    axe_violations,
    chromium,
    delay_websockets,
    open_page,
)
from tests.harness.lab import Lab, jupyter_lab
from tests.harness.notebooks import write_notebook
from tests.harness.processes import (
    ROOT,
    TIMEOUT,
    Running,
    fifteens,
    free_port,
    is_running,
    kernel_id,
    running,
    wait_until,
)

__all__ = [
    "DEVICES",
    "ROOT",
    "TIMEOUT",
    "Lab",
    "Running",
    "Visitor",
    "axe_violations",
    "chromium",
    "delay_websockets",
    "fifteens",
    "free_port",
    "is_running",
    "jupyter_lab",
    "kernel_id",
    "open_page",
    "running",
    "wait_until",
    "write_notebook",
]
