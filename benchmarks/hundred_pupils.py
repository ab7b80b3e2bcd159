"""A hundred pupils join one class server at the same moment, once its kernels are ready.

A pupil is served once it has joined, loaded the page and been sent the table. The clients share
the server's cores, and browsers' own work is not included.
"""

import argparse
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

from benchmarks._timing import report
from benchmarks.full_class import arrive, memory, wait_for_kernels
from tests.harness.classroom import classroom


def cpu_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=100)
    pupils = parser.parse_args().pupils
    with (
        tempfile.TemporaryDirectory() as folder,
        classroom(Path(folder, "records.sqlite"), "--seats", str(pupils)) as room,
        ThreadPoolExecutor(pupils) as threads,
    ):
        launched, server = time.monotonic(), room.server.process
        wait_for_kernels(room, pupils)
        parties: dict[str, list[psutil.Process]] = {
            "server": [server],
            "kernels": server.children(recursive=True),
        }
        before = {name: cpu_seconds(each) for name, each in parties.items()}
        start = time.monotonic()
        players = list(threads.map(lambda n: arrive(room, n, start), range(1, pupils + 1)))
        report("preheating", f"{start - launched:.1f} s")
        slowest = max(player.served_after for player in players)
        report(f"all {pupils} served", f"{slowest:.1f} s", "within 10 s")
        for name, each in parties.items():
            spent = 1000 * (cpu_seconds(each) - before[name]) / pupils
            report(f"CPU for a pupil, {name}", f"{spent:.0f} ms")
        report("memory, counting shared pages once", f"{memory(server)[0] / 1e9:.2f} GB")


if __name__ == "__main__":
    main()
