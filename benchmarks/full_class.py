"""Thirty pupils join one class server at the same moment, and play.

Each is a websocket client of a real kernel, with one move in flight at a time. A pupil is served
once it has joined, loaded the page and been sent the table. Browsers' own work is not included.
"""

import argparse
import contextlib
import random
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from pathlib import Path

import psutil
import websocket

from tests.harness import is_running, wait_until
from tests.harness.classroom import Classroom, Json, Line, classroom

PUPILS = 30
THINKING_SECONDS = (0.5, 1.5)
LOST_AFTER_SECONDS = 10


@dataclass
class Player:
    """One pupil at the table."""

    line: Line
    table_id: str
    snapshot: Json
    served_after: float
    waits: list[float] = field(default_factory=list)
    lost: int = 0

    def play(self, seconds: float) -> None:
        chance = random.Random(self.snapshot["deal"])
        self.line.socket.settimeout(LOST_AFTER_SECONDS)
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            time.sleep(chance.uniform(*THINKING_SECONDS))
            self.line.advice()
            self.move(chance)

    def move(self, chance: random.Random) -> None:
        before, number = self.snapshot, len(self.waits) + self.lost + 1
        move = {"do": "undo"}
        if before["status"] == "playing":
            move = {"do": "pile", "card": chance.choice(before["pile_takes"])}
        start = time.monotonic()
        self.line.tell(
            self.table_id, {**move, "view": "pupil", "number": number, "key": before["key"]}
        )
        try:
            update = self.line.until(lambda data: handled(data) == number)
        except websocket.WebSocketException:
            self.lost += 1
            return
        self.snapshot = update["state"]["snapshot"]
        if self.snapshot["stacks"] == before["stacks"]:
            self.lost += 1
        else:
            self.waits.append(time.monotonic() - start)


def handled(data: Json) -> object:
    return data.get("state", {}).get("snapshot", {}).get("handled", {}).get("pupil")


def wait_for_kernels(room: Classroom, count: int) -> None:
    """Looking at every process's sockets is costly, so it waits until there are enough."""
    server = room.server
    wait_until(lambda: len(server.process.children(recursive=True)) > count, "kernels to start")
    wait_until(lambda: len(server.kernels()) >= count, "the kernels to preheat")


def arrive(room: Classroom, number: int, start: float) -> Player:
    line = room.pupil(f"Pupil {number:03}").open(f"/?deal={number}")
    ((table_id, state),) = [each for each in line.widgets().items() if "snapshot" in each[1]]
    return Player(line, table_id, state["snapshot"], time.monotonic() - start)


def memory(server: psutil.Process) -> tuple[int, int]:
    """Of the server and all it started: shared pages counted once, then once per process."""
    shared_once = resident = 0
    for process in [server, *server.children(recursive=True)]:
        with contextlib.suppress(psutil.NoSuchProcess):
            usage = process.memory_full_info()
            shared_once += getattr(usage, "pss", usage.rss)
            resident += usage.rss
    return shared_once, resident


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=120, help="how long the pupils play")
    seconds = parser.parse_args().seconds
    with (
        tempfile.TemporaryDirectory() as folder,
        classroom(Path(folder, "records.sqlite"), "--seats", str(PUPILS)) as room,
        ThreadPoolExecutor(PUPILS) as threads,
    ):
        launched = time.monotonic()
        wait_for_kernels(room, PUPILS)
        start = time.monotonic()
        players = list(threads.map(lambda n: arrive(room, n, start), range(1, PUPILS + 1)))
        kernels = room.server.kernels()
        games = [threads.submit(player.play, seconds) for player in players]
        teacher, peaks = room.teacher(), [memory(room.server.process)]
        while wait(games, timeout=0.7).not_done:
            teacher.get("/teacher/state")
            if time.monotonic() - start > 10 * len(peaks):
                peaks.append(memory(room.server.process))
        peaks.append(memory(room.server.process))
        for game, player in zip(games, players, strict=True):
            game.result()
            player.line.close()
        left = sum(is_running(kernels[player.line.kernel_id]) for player in players)

    waits = [1000 * each for player in players for each in player.waits]
    slowest = max(player.served_after for player in players)
    shared_once, resident = (max(column) / 1e9 for column in zip(*peaks, strict=True))
    print(f"preheating: {start - launched:.1f} s")
    print(f"all {PUPILS} served in {slowest:.1f} s (target: within 10 s)")
    print(
        f"{len(waits)} moves: median {statistics.median(waits):.0f} ms, "
        f"95th percentile {statistics.quantiles(waits, n=20)[-1]:.0f} ms (target: under 100 ms)"
    )
    print(f"moves lost: {sum(player.lost for player in players)} (target: 0)")
    print(
        f"peak memory: {shared_once:.2f} GB (target: under 2 GB); "
        f"{resident:.2f} GB if shared pages are counted in every process"
    )
    print(f"pupils' kernels left: {left} (target: 0)")


if __name__ == "__main__":
    main()
