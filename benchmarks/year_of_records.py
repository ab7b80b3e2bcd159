"""A real class server on a year's records: polls, exports, and what they cost a pupil.

While the teacher works, a pupil makes moves that are each written to the records. A delay is the
slowest of those moves, less their median when the teacher does nothing.
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from http.client import HTTPConnection
from itertools import count, cycle
from pathlib import Path

import psutil

from benchmarks._school_year import PUPILS, write_year
from benchmarks._timing import report
from tests.harness.classroom import Caller, Classroom, Json, classroom


class Mover:
    """Spoils a pile and undoes it, over and over."""

    def __init__(self, room: Classroom) -> None:
        self._line = room.pupil("Mover").open("/play.ipynb?deal=1")
        (self._table,) = [name for name, each in self._line.widgets().items() if "snapshot" in each]
        self._numbers, self._moves = count(1), cycle([{"do": "pile", "card": "7H"}, {"do": "undo"}])
        self._send({"do": "pile", "card": "9H"})

    def move(self) -> float:
        self._line.advice()
        return self._send(next(self._moves))

    def _send(self, move: Json) -> float:
        def is_answer(data: Json) -> bool:
            return bool(data.get("state", {}).get("snapshot", {}).get("handled") == {"v": number})

        number, start = next(self._numbers), time.monotonic()
        self._line.tell(self._table, {**move, "view": "v", "number": number})
        self._line.until(is_answer)
        return 1000 * (time.monotonic() - start)


def download(teacher: Caller, path: str) -> None:
    connection = HTTPConnection("127.0.0.1", teacher.port)
    connection.request("GET", path, headers={"Cookie": teacher.cookie})
    response = connection.getresponse()
    assert response.status == 200, path
    while response.read(1 << 20):
        pass
    connection.close()


def command(teacher: Caller, do: str, tab: str, **fields: object) -> None:
    snapshot = teacher.do(do, tab, **fields).json()
    assert not snapshot["parts"][tab]["problem"], do


def polls(teacher: Caller, tab: str, server: psutil.Process, times: int = 10) -> float:
    """The server's CPU time for one, in milliseconds."""
    teacher.view(tab)
    before = sum(server.cpu_times()[:2])
    for _ in range(times):
        teacher.view(tab)
    return 1000 * (sum(server.cpu_times()[:2]) - before) / times


def meanwhile(what: str, act: Callable[[], object], mover: Mover, server: psutil.Process) -> None:
    usual = statistics.median(mover.move() for _ in range(20))
    memory, waits, start = [server.memory_info().rss], [mover.move()], time.monotonic()
    with ThreadPoolExecutor(1) as thread:
        acting = thread.submit(act)
        while wait([acting], timeout=0.05).not_done:
            waits.append(mover.move())
            memory.append(server.memory_info().rss)
        acting.result()
    figures = (
        f"{time.monotonic() - start:.1f} s, {(max(memory) - memory[0]) / 1e6:.0f} MB more, "
        f"a pupil delayed by {max(waits) - usual:.0f} ms at most in {len(waits)} moves"
    )
    report(what, figures, "under 50 MB and 100 ms")


def measure(room: Classroom, exports: list[str]) -> None:
    teacher, server, mover = room.teacher(), room.server.process, Mover(room)
    first, second, third, *_ = (each["id"] for each in teacher.view("reports")["pupils"])
    report("poll, live cards", f"{polls(teacher, 'live', server):.0f} ms", "under 100 ms")
    for whose, pupil in (("a pupil", first), ("the class", None)):
        command(teacher, "open", "reports", pupil=pupil)
        for period in ("today", "month", "all"):
            command(teacher, "period", "reports", period=period)
            cost = polls(teacher, "reports", server)
            report(f"poll, {whose}, {period}", f"{cost:.0f} ms", "under 100 ms")
    group = f"group.pdf?pupils={first},{second}&skill=missing-part"
    files = [*exports, "home.pdf", group, "backup.sqlite"]
    acts: dict[str, Callable[[], object]] = {
        "polling": partial(polls, teacher, "reports", server),
        **{
            file.partition("?")[0]: partial(download, teacher, f"/teacher/{file}") for file in files
        },
        "merging": partial(command, teacher, "merge", "pupils", pupil=first, into=second),
        "counting after that": partial(download, teacher, "/teacher/skills.csv"),
        "deleting a pupil": partial(command, teacher, "delete", "pupils", pupil=third),
    }
    for what, act in acts.items():
        meanwhile(what, act, mover, server)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=190)
    parser.add_argument("--answers", type=int, default=60, help="a pupil's, in a day")
    parser.add_argument("--exports", nargs="*", default=["answers.csv"], help="or records.xlsx")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        write_year(path := Path(folder, "records.sqlite"), given.days, given.answers)
        answers = PUPILS * given.days * given.answers
        report("records", f"{answers:,} answers, {path.stat().st_size / 1e6:.0f} MB")
        with classroom(path, "--seats", "2") as room:
            measure(room, given.exports)


if __name__ == "__main__":
    main()
