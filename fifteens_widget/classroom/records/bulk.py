"""Long changes to the records, made in short turns so that no pupil's answer waits for them."""

import json
import math
import time
from collections.abc import Iterable
from contextlib import closing

from fifteens_widget.classroom.records.database import connect
from fifteens_widget.classroom.records.register import Records
from fifteens_widget.classroom.records.tallies import recount

ROLLUPS = ("topics", "stale")
"""Tables that follow the work by themselves, and that a merge must leave alone."""

_TURN_SECONDS = 0.02
_PAUSE_SECONDS = 0.002
_FIRST_ROWS = 8


def erase_work(records: Records, pupil_ids: Iterable[int]) -> None:
    """All that would make deleting these pupils slow."""
    pupils = [*pupil_ids]
    for table in ("attempts", "plays", "games", "topics"):
        _in_turns(records, table, pupils, f"DELETE FROM {table}")


def move_work(records: Records, old_id: int, new_id: int) -> None:
    """A deal that both have played is left for the merge to settle."""
    for table in ("attempts", "plays", "games"):
        _in_turns(records, table, [old_id], f"UPDATE OR IGNORE {table} SET pupil_id = {new_id:d}")
    _in_turns(records, "topics", [old_id], "DELETE FROM topics")


def catch_up(records: Records, class_id: int, seconds: float = math.inf) -> bool:
    """Count the days that an upgrade, a merge or a hand-in changed. False if time ran out."""
    query = "SELECT stale.* FROM stale JOIN pupils ON id = pupil_id WHERE class_id = ? LIMIT 1"
    deadline = time.monotonic() + seconds
    while records.read(query, class_id):
        if time.monotonic() > deadline:
            return False
        with records.writing() as database:
            turn_ends = time.monotonic() + _TURN_SECONDS
            while stale := database.execute(query, [class_id]).fetchone():
                recount(database, *stale)
                if time.monotonic() > turn_ends:
                    break
        time.sleep(_PAUSE_SECONDS)
    return True


def _in_turns(records: Records, table: str, pupils: list[int], change: str) -> None:
    """In the order of the file, where classmates' rows share a page, so each is written once."""
    listed = "IN (SELECT value FROM json_each(?))"
    find = f"SELECT rowid FROM {table} WHERE rowid > ? AND +pupil_id {listed} ORDER BY 1 LIMIT ?"
    last, size = 0, _FIRST_ROWS
    with closing(connect(records.path)) as reader:
        while rows := [row for (row,) in reader.execute(find, (last, json.dumps(pupils), size))]:
            with records.turn:
                began = time.monotonic()
                with records.writing() as database:
                    database.execute(f"{change} WHERE rowid {listed}", [json.dumps(rows)])
                is_quick = time.monotonic() - began < _TURN_SECONDS
            last, size = rows[-1], size + size // 4 if is_quick else max(_FIRST_ROWS, size // 2)
            time.sleep(_PAUSE_SECONDS)
