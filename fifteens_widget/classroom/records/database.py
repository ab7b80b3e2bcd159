"""The SQLite file that holds the records of every class.

Its layout is the scripts in `version-1`, `version-2` and so on, run in the order of their names.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, datetime, time
from pathlib import Path, PurePath
from urllib.parse import quote

from platformdirs import user_data_path

from fifteens_widget.hosting import HostingError

VERSION = 2
_APPLICATION_ID = int.from_bytes(b"Fift")


class NewerRecordsError(HostingError):
    """A file that only a later release can read."""


def default_path() -> Path:
    return user_data_path("fifteens", appauthor=False) / "classes.sqlite"


def start_of_today() -> float:
    return datetime.combine(date.today(), time.min).timestamp()


def connect(path: PurePath) -> sqlite3.Connection:
    """Connect to a file that `prepare` has accepted. One thread at a time may use it."""
    # Not `as_uri`, which makes a network path's computer the authority: SQLite refuses that.
    posix = quote(os.fsencode(path.as_posix()), safe="/:")
    address = f"file:///{posix.removeprefix('/')}?mode=rw"
    database = sqlite3.connect(address, uri=True, timeout=10, check_same_thread=False)
    database.row_factory = sqlite3.Row
    database.execute("PRAGMA foreign_keys = ON")
    database.execute("PRAGMA synchronous = FULL")
    database.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync stops at the drive's cache.
    database.execute("PRAGMA secure_delete = ON")
    return database


@contextmanager
def transaction(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(connect(path)) as database, database:
        yield database


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """Keep other servers off the records. SQLite's lock works anywhere, and ends with a crash."""
    with closing(sqlite3.connect(f"{path}-lock", timeout=0)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            raise HostingError(
                f"Another `fifteens class` is using {path}. "
                "Stop that one, or choose another file with --records."
            ) from error
        yield


def prepare(path: Path) -> sqlite3.Connection:
    """Open the records, making them if need be. Any other file is refused and left untouched."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
        database = connect(path)
        try:
            _check_or_create(database, path)
        except BaseException:
            database.close()
            raise
    except (OSError, sqlite3.Error) as error:
        raise HostingError(
            f"Cannot use {path} for class records ({error}). It has not been changed. "
            "Move it away, or choose another file with --records."
        ) from error
    return database


def _check_or_create(database: sqlite3.Connection, path: Path) -> None:
    (application,) = database.execute("PRAGMA application_id").fetchone()
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
        _upgrade(database, 0)
    elif application != _APPLICATION_ID or version < 1:
        raise sqlite3.DatabaseError("it belongs to another program")
    elif version > VERSION:
        raise NewerRecordsError(
            f"{path} was written by a newer Fifteens. Update this one, "
            "or choose another file with --records."
        )
    elif database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise sqlite3.DatabaseError("it is damaged")
    elif version < VERSION:
        _upgrade(database, version)
    # Pupils' answers are written while the teacher's view reads.
    database.execute("PRAGMA journal_mode = WAL")


def _upgrade(database: sqlite3.Connection, version: int) -> None:
    """Bring the file to the present version, wholly or not at all."""
    folders = (Path(__file__).with_name(f"version-{n + 1}") for n in range(version, VERSION))
    scripts = (script for folder in folders for script in sorted(folder.glob("*.sql")))
    steps = "\n".join(script.read_text("utf-8") for script in scripts)
    database.executescript(
        f"BEGIN; {steps}\nPRAGMA application_id = {_APPLICATION_ID};"
        f"PRAGMA user_version = {VERSION}; COMMIT;"
    )
