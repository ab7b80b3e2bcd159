"""A backup is a file of records like any other, so `--records` opens one too."""

import sqlite3
from contextlib import closing
from pathlib import Path

from fifteens_widget.classroom.records.database import NewerRecordsError, connect, prepare
from fifteens_widget.classroom.records.register import Records
from fifteens_widget.hosting import HostingError
from fifteens_widget.text import phrase

LARGEST_BACKUP = 2_000_000_000
_LAYOUT = "SELECT type, name FROM sqlite_master WHERE name NOT LIKE 'sqlite%' ORDER BY 1, 2"


def back_up(records: Records, target: Path) -> None:
    """As they are at one moment. It only reads, so nobody waits."""
    with closing(connect(records.path)) as database:
        database.execute("PRAGMA synchronous = OFF")  # Flushing the copy would stall answers.
        database.execute("VACUUM INTO ?", [str(target)])


def restore(records: Records, backup: Path) -> None:
    """Replace every class, or change nothing. An older `backup` is upgraded where it lies."""
    not_ours = HostingError(phrase("This file is not a whole backup. Nothing has changed."))
    try:
        source = prepare(backup)
    except NewerRecordsError:
        newer = phrase("This file comes from a newer release. Update Fifteens to import it.")
        raise HostingError(newer) from None
    except HostingError:
        raise not_ours from None
    with closing(source):
        if not _is_whole(source, records):
            raise not_ours
        with records.turn, closing(connect(records.path)) as database:
            source.backup(database)
            records.restorations += 1
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _is_whole(source: sqlite3.Connection, records: Records) -> bool:
    """An empty file opens as new records, which have no class."""
    return (
        source.execute(_LAYOUT).fetchall() == records.read(_LAYOUT)
        and bool(source.execute("SELECT 1 FROM classes").fetchall())
        and not source.execute("PRAGMA foreign_key_check").fetchall()
    )
