"""While thirty pupils run lesson 8's races, another plays the game.

Each racer asks for frames as its view would, and has its chart drawn by ipycanvas. The racers'
clients have a process of their own, so that they do not hold up the timing of the player.
"""

import argparse
import multiprocessing
import random
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from multiprocessing.synchronize import Event
from pathlib import Path

from benchmarks._timing import percentile, report
from benchmarks.full_class import arrive, handled, wait_for_kernels
from tests.harness.classroom import Classroom, Json, classroom

FRAME_SECONDS = 0.09
THINKING_SECONDS = (0.05, 0.25)
_RACE = ["task", "race"]
_PAPER = {"width": 640, "height": 420, "ratio": 2, "is_dark": False, "takes_widgets": True}


class Racer:
    """One pupil with lesson 8 open."""

    def __init__(self, room: Classroom, number: int) -> None:
        self._line = room.pupil(f"Racer {number:03}").open("/08-luck-or-skill.ipynb?steps=all")
        widgets = self._line.widgets().items()
        self._id, state = next(each for each in widgets if "steps" in each[1].get("snapshot", ()))
        self._titles = [step["title"] for step in state["snapshot"]["steps"]]
        self._sent = 0

    def race(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        for title in ("A race at Fifteens", "A race at Nines"):
            self._do("go", [], step=self._titles.index(title))
            self._do("fit", [*_RACE, "surface"], **_PAPER)
            race = self._do("guess", _RACE, percents=[50, 50, 50])
            while (race["is_running"] or race["has_room"]) and time.monotonic() < deadline:
                time.sleep(FRAME_SECONDS)
                if race["is_running"]:
                    race = self._do("frame", _RACE, after=race["games"])
                else:
                    race = self._do("play", _RACE, games=1000)
            if time.monotonic() > deadline:
                return

    def _do(self, do: str, to: list[str], **fields: object) -> Json:
        self._sent += 1
        command = {"do": do, "to": to, "view": "pupil", "number": self._sent, **fields}
        self._line.tell(self._id, command)
        update = self._line.until(lambda data: handled(data) == self._sent)
        race: Json = update["state"]["snapshot"]["parts"]["task"]["parts"]["race"]
        return race


def race(room: Classroom, racers: int, seconds: float, has_begun: Event) -> None:
    with ThreadPoolExecutor(racers) as threads:
        seated = list(threads.map(partial(Racer, room), range(racers)))
        has_begun.set()
        list(threads.map(lambda racer: racer.race(seconds), seated))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--racers", type=int, default=30)
    parser.add_argument("--seconds", type=float, default=30, help="how long they race")
    options = parser.parse_args()
    seats, context = options.racers + 1, multiprocessing.get_context("fork")
    with (
        tempfile.TemporaryDirectory() as folder,
        classroom(Path(folder, "records.sqlite"), "--seats", str(seats)) as room,
    ):
        wait_for_kernels(room, seats)
        has_begun = context.Event()
        others = context.Process(target=race, args=(room, seats - 1, options.seconds, has_begun))
        player, chance = arrive(room, 1, time.monotonic()), random.Random(1)
        others.start()
        while others.is_alive():
            time.sleep(chance.uniform(*THINKING_SECONDS))
            if has_begun.is_set():
                player.move(chance)
    if others.exitcode:
        raise SystemExit("The racers failed.")
    waits = [1000 * each for each in player.waits]
    report(f"median of {len(waits)} moves", f"{statistics.median(waits):.0f} ms")
    report("95th percentile", f"{percentile(waits, 95):.0f} ms", "within 150 ms")
    report("moves lost", str(player.lost), "0")


if __name__ == "__main__":
    main()
