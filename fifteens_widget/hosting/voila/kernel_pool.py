"""Starting kernels ahead of need, and making sure that none outlives its page."""

import asyncio
import contextlib
import os
import queue
import sys
import time
from collections import deque
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, cast

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.kernelmanager import (
    AsyncMappingKernelManager,
    ServerKernelManager,
)

from fifteens_widget.hosting import HostingError
from fifteens_widget.hosting.voila.forking import CAN_FORK, KERNEL_MODULE, ForkingProvisioner

KERNEL_NAME = "python3"
# How long a page may be out of touch, on a sleeping tablet say, and still find its kernel.
ABANDONED_AFTER_SECONDS = 120
# How long a starting kernel may take to answer before another is tried.
SILENT_AFTER_SECONDS = 60
_STARTS_TO_TRY = 4
_STARTS_AT_ONCE = 2 * (os.cpu_count() or 2)


class OwnKernelSpecs(KernelSpecManager):
    """Offers only our kernel, on the server's own Python, whatever else is installed."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {KERNEL_NAME: ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        return KernelSpec(
            argv=[sys.executable, "-P", "-m", KERNEL_MODULE, "{connection_file}"],
            display_name="Python 3",
            language="python",
        )

    def get_all_specs(self) -> dict[str, Any]:
        return {KERNEL_NAME: {"resource_dir": "", "spec": self.get_kernel_spec("").to_dict()}}


class OwnKernel(ServerKernelManager):
    """One kernel, forked where that is safe."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        if CAN_FORK:
            self.provisioner = ForkingProvisioner(kernel_spec=self.kernel_spec, parent=self)

    async def has_started(self) -> bool:
        """Wait until it answers, dies or has been silent for too long."""
        deadline = time.monotonic() + SILENT_AFTER_SECONDS
        client = self.client()
        client.kernel_info()
        try:
            while time.monotonic() < deadline and await ensure_async(self.is_alive()):
                with contextlib.suppress(queue.Empty):
                    return bool(await client.get_shell_msg(timeout=0.2))
            return False
        finally:
            client.shell_channel.close()


class KernelPool(AsyncMappingKernelManager):
    """Keeps spare kernels warm.

    Voilà's own preheating keeps a pool for each notebook. These have run nothing yet, so one
    pool serves every notebook and every query string.
    """

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(
            kernel_manager_class=f"{__name__}.OwnKernel",
            cull_idle_timeout=ABANDONED_AFTER_SECONDS,
            cull_interval=ABANDONED_AFTER_SECONDS // 8,
            cull_busy=True,
            **kwargs,
        )
        self.spares_wanted: Callable[[], int] = lambda: 1
        self._is_closed = False
        self._spares: deque[asyncio.Task[str]] = deque()
        self._claimed: set[str] = set()
        self._claims_waiting = 0
        # In turn, so that the first pupil does not wait for the last one's kernel.
        self._starting = asyncio.Semaphore(_STARTS_AT_ONCE)

    @property
    def in_use(self) -> int:
        self._claimed.intersection_update(self.list_kernel_ids())
        return len(self._claimed) + self._claims_waiting

    def replenish(self) -> None:
        """Have kernels ready for the next pages."""
        while not self._is_closed and len(self._spares) < self.spares_wanted():
            self._spares.append(asyncio.create_task(self._start()))

    async def claim(self) -> str:
        """The id of a kernel that nobody has used."""
        self._claims_waiting += 1
        try:
            kernel_id = await self._spare_or_new()
        finally:
            self._claims_waiting -= 1
        self._claimed.add(kernel_id)
        self._count_from_now(kernel_id)  # Its time as a spare is not time abandoned.
        return kernel_id

    def start_watching_activity(self, kernel_id: str) -> None:
        """Jupyter would read every message a second time. Whether a page is connected is enough."""
        cast(OwnKernel, self.get_kernel(kernel_id)).execution_state = "idle"

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)
        self._count_from_now(kernel_id)

    def _count_from_now(self, kernel_id: str) -> None:
        if kernel_id in self:
            cast(OwnKernel, self.get_kernel(kernel_id)).last_activity = datetime.now(UTC)

    async def _spare_or_new(self) -> str:
        while self._spares:
            kernel_id = await self._spares.popleft()
            if kernel_id in self and await ensure_async(self.get_kernel(kernel_id).is_alive()):
                return kernel_id
        return await self._start()

    async def release(self, kernel_id: str) -> None:
        """End a kernel, unless it has ended already. It holds nothing worth a slow goodbye."""
        if kernel_id in self and not self.get_kernel(kernel_id).shutting_down:
            await self.shutdown_kernel(kernel_id, now=True)

    async def close(self) -> None:
        """End every kernel."""
        self._is_closed = True
        await asyncio.gather(*self._spares, return_exceptions=True)
        self._spares.clear()
        await asyncio.gather(*map(self.release, self.list_kernel_ids()), return_exceptions=True)

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if kernel_id in self._claimed:
            await super().cull_kernel_if_idle(kernel_id)

    async def _start(self) -> str:
        """A kernel dies if another program takes one of its ports before it has bound them."""
        for _ in range(_STARTS_TO_TRY):
            async with self._starting:
                if self._is_closed:
                    break
                kernel_id = await self.start_kernel(kernel_name=KERNEL_NAME, cwd=self.root_dir)
                if await cast(OwnKernel, self.get_kernel(kernel_id)).has_started():
                    return kernel_id
            await self.release(kernel_id)
        raise HostingError("No kernel would start. What is printed above may say why.")
