"""Ways of starting and ending a kernel that the other tests do not come across."""

import re
import sys

import psutil
import pytest
from playwright.sync_api import expect

from tests.harness import is_running, open_page, running, wait_until
from tests.hosting.client import Client

pytestmark = pytest.mark.slow

# Each kernel asks for five ports. The first loses its shell's, and the second its IOPub's.
TAKE_A_PORT = """
import socket
from jupyter_client.connect import LocalPortCache
taken, find, asked = socket.create_server(("127.0.0.1", 0)), LocalPortCache.find_available_port, []
def find_or_lose(self, ip):
    asked.append(find(self, ip))
    if len(asked) not in (1, 7):
        return asked[-1]
    self.currently_used_ports.add(taken.getsockname()[1])
    return taken.getsockname()[1]
LocalPortCache.find_available_port = find_or_lose
"""

FREEZE_THE_FIRST = """
import signal
has_started, patience = kernel_pool.OwnKernel.has_started, kernel_pool.SILENT_AFTER_SECONDS
async def freeze(self):
    kernel_pool.OwnKernel.has_started = has_started
    await self.signal_kernel(signal.SIGSTOP)
    print(f"Froze {self.provisioner.pid}.")
    kernel_pool.SILENT_AFTER_SECONDS = 1
    try:
        return await has_started(self)
    finally:
        kernel_pool.SILENT_AFTER_SECONDS = patience
kernel_pool.OwnKernel.has_started = freeze
"""


def fifteens_with(setting, cwd=None):
    script = (
        f"from fifteens_widget.hosting.voila import kernel_pool\n{setting}\n"
        "from fifteens_widget.cli import main; main(['--port', '0', '--no-browser'])"
    )
    return running([sys.executable, "-P", "-c", script], cwd=cwd)


def test_a_kernel_whose_page_never_says_goodbye_is_ended_and_the_spare_is_not(tmp_path):
    for name in ("random.py", "voila.py"):  # Nor does it matter what is in the current folder.
        (tmp_path / name).write_text("raise SystemExit('imported')")
    with fifteens_with("kernel_pool.ABANDONED_AFTER_SECONDS = 8", tmp_path) as server:
        page = Client(server.url).get("").text
        assert "widget-view" in page
        used = re.search(r'"kernelId": "([\w-]+)"', page)[1]
        kernels = wait_until(lambda: len(now := server.kernels()) == 2 and now, "the spare")
        abandoned = kernels.pop(used)
        wait_until(lambda: not is_running(abandoned), "the abandoned kernel to end")
        assert server.kernels() == kernels


def test_kernels_start_afresh_where_forking_is_not_safe(page):
    with fifteens_with("kernel_pool.CAN_FORK = False") as server:
        open_page(page, server.url + "?deal=1")
        page.get_by_role("button", name="jack of diamonds").click()
        expect(page.get_by_role("button", name="Undo", exact=True)).to_be_enabled()
        kernel = server.kernel_of(page)
        assert kernel.ppid() == server.process.pid
        page.close()
        wait_until(lambda: not is_running(kernel), "the kernel to end")


@pytest.mark.parametrize("setting", ["", "kernel_pool.CAN_FORK = False"], ids=["usual", "afresh"])
def test_a_kernel_that_loses_the_race_for_its_port_is_started_again(setting):
    never_give_up = "kernel_pool.SILENT_AFTER_SECONDS = 3600"  # So it must end by itself.
    with fifteens_with(f"{TAKE_A_PORT}\n{never_give_up}\n{setting}") as server:
        assert "data-widget" in Client(server.url).get("").text
        assert server.output.count("ZMQError: Address already in use") >= 2


def test_a_kernel_that_neither_answers_nor_dies_is_ended_and_started_again():
    with fifteens_with(f"kernel_pool.CAN_FORK = False\n{FREEZE_THE_FIRST}") as server:
        frozen = int(server.wait_for(r"Froze (\d+)\.")[1])
        assert "data-widget" in Client(server.url).get("").text
        wait_until(lambda: not psutil.pid_exists(frozen), "the frozen kernel to end")
