"""Merging and deleting, while the rest of the class works on."""

import sqlite3
import time
from contextlib import closing

from fifteens_widget.classroom.records import bulk
from fifteens_widget.classroom.records.database import connect
from fifteens_widget.classroom.records.register import Pupil, Records, SchoolClass

_SCRUB_SECONDS = 5
_PAUSE_SECONDS = 0.02


def merge(records: Records, group: SchoolClass, gone: int, kept: int) -> Pupil:
    """`kept` has her own name, pictures and card, and the work and tablets of both."""
    bulk.move_work(records, gone, kept)
    with records.writing() as database:
        database.execute("INSERT INTO merging VALUES (?, ?)", (kept, gone))
        for table, column in _references_to_pupils(database):
            move = f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?"
            database.execute(move, (kept, gone))
        database.execute(
            "UPDATE pupils SET lang = coalesce(lang, (SELECT lang FROM pupils WHERE id = ?)) "
            "WHERE id = ?",
            (gone, kept),
        )
        database.execute("DELETE FROM pupils WHERE id = ?", [gone])
    return records.place(kept, group)  # Sam (2) may now be plain Sam.


def delete_pupil(records: Records, pupil_id: int) -> None:
    _delete(records, [pupil_id])
    _scrub(records)


def delete_class(records: Records, group: SchoolClass) -> None:
    _delete(records, [pupil.id for pupil in records.pupils(group)])
    records.write("DELETE FROM classes WHERE id = ?", group.id)
    _scrub(records)


def _delete(records: Records, pupil_ids: list[int]) -> None:
    bulk.erase_work(records, pupil_ids)
    for pupil_id in pupil_ids:
        records.write("DELETE FROM pupils WHERE id = ?", pupil_id)
        time.sleep(_PAUSE_SECONDS / 10)


def _references_to_pupils(database: sqlite3.Connection) -> list[tuple[str, str]]:
    """Found, not listed, so that no new table can be forgotten."""
    rows = database.execute(
        'SELECT name, "from" FROM sqlite_master, pragma_foreign_key_list(name) '
        "WHERE type = 'table' AND \"table\" = 'pupils'"
    )
    return [(table, column) for table, column in rows if table not in bulk.ROLLUPS]


def _scrub(records: Records) -> None:
    """Empty the log, which has a copy. Left to wait for readers, SQLite would stop writers."""
    deadline = time.monotonic() + _SCRUB_SECONDS
    with closing(connect(records.path)) as database:
        database.execute("PRAGMA busy_timeout = 0")
        while time.monotonic() < deadline:
            database.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
            with records.turn:
                is_busy, *_ = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()[0]
            if not is_busy:
                return
            time.sleep(_PAUSE_SECONDS)
