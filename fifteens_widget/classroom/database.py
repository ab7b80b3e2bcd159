"""The SQLite file that holds the records of every class."""

import sqlite3
from datetime import date, datetime, time
from pathlib import Path

from platformdirs import user_data_path

from fifteens_widget.hosting import HostingError

VERSION = 1
_APPLICATION_ID = int.from_bytes(b"Fift")


def default_path() -> Path:
    return user_data_path("fifteens", appauthor=False) / "classes.sqlite"


def start_of_today() -> float:
    return datetime.combine(date.today(), time.min).timestamp()


def connect(path: Path | str) -> sqlite3.Connection:
    """Connect to a file that `prepare` has accepted."""
    database = sqlite3.connect(f"{Path(path).as_uri()}?mode=rw", uri=True, timeout=10)
    database.row_factory = sqlite3.Row
    database.execute("PRAGMA foreign_keys = ON")
    database.execute("PRAGMA synchronous = FULL")
    database.execute("PRAGMA secure_delete = ON")
    return database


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
        schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
        database.executescript(
            f"BEGIN; {schema} PRAGMA application_id = {_APPLICATION_ID};"
            f"PRAGMA user_version = {VERSION}; COMMIT;"
        )
    elif application != _APPLICATION_ID:
        raise sqlite3.DatabaseError("it belongs to another program")
    elif version > VERSION:
        raise HostingError(
            f"{path} was written by a newer Fifteens. Update this one, "
            "or choose another file with --records."
        )
    elif database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise sqlite3.DatabaseError("it is damaged")
    # Pupils' kernels write while the teacher's view reads.
    database.execute("PRAGMA journal_mode = WAL")
