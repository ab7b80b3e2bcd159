"""Kernels forked from one process that has done the importing.

They start several times sooner than new Pythons would, and share most of their memory.
"""

import asyncio
import importlib
import multiprocessing
import os
import sys
from multiprocessing.process import BaseProcess
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

KERNEL_MODULE = "fifteens_widget.hosting.voila.lean_kernel"
# Windows cannot fork, and macOS's system libraries do not survive it.
CAN_FORK = sys.platform == "linux"


class ForkingProvisioner(LocalProvisioner):
    """Launches a kernel through multiprocessing's fork server."""

    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        os.environ["PYTHONSAFEPATH"] = "1"  # A `random.py` in this folder must not be imported.
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([KERNEL_MODULE])
        child = context.Process(target=_run_kernel, args=(cmd[-1], kwargs["cwd"]))
        await asyncio.to_thread(child.start)
        self.process = _AsPopen(child)  # type: ignore[assignment]
        self.pid = self.pgid = child.pid
        return self.connection_info


def _run_kernel(connection_file: str, folder: str) -> None:
    # Out of reach of the terminal's Ctrl+C, and in a group that can be ended whole. Not in a
    # session of its own: Linux shares the cores equally among those, whatever their priority.
    os.setpgid(0, 0)
    os.chdir(folder)
    multiprocessing.set_start_method(None, force=True)
    importlib.import_module(KERNEL_MODULE).main(connection_file)


class _AsPopen:
    """As much of `subprocess.Popen` as a provisioner uses."""

    stdin = stdout = stderr = None

    def __init__(self, child: BaseProcess) -> None:
        self._child = child
        self.kill = child.kill
        self.terminate = child.terminate

    def poll(self) -> int | None:
        return self._child.exitcode

    def wait(self) -> int | None:
        self._child.join()
        return self._child.exitcode

    def send_signal(self, number: int) -> None:
        if self._child.pid and self._child.is_alive():
            os.kill(self._child.pid, number)
