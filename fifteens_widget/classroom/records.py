"""Classes and their pupils."""

import hashlib
import secrets
import sqlite3
import time
from dataclasses import dataclass
from pathlib import Path

from fifteens_widget.classroom import database
from fifteens_widget.classroom.names import new_code, tidy_name
from fifteens_widget.hosting import HostingError

FIRST_CLASS = "My class"
MOST_PUPILS = 1000


@dataclass(frozen=True)
class SchoolClass:
    """A named group of pupils, and the code that lets one join it."""

    id: int
    name: str
    code: str


@dataclass(frozen=True)
class Pupil:
    """`name` tells namesakes apart, as in "Sam (2)". `key` is unique among all records."""

    id: int
    name: str
    key: str


def shown_name(row: sqlite3.Row) -> str:
    return str(row["name"]) if row["namesake"] == 1 else f"{row['name']} ({row['namesake']})"


class Records:
    """The server's hold on the records. Pupils' work is added by their kernels, in `sink`."""

    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        self._database = database.prepare(self.path)

    def close(self) -> None:
        self._database.close()

    def classes(self) -> list[SchoolClass]:
        """Every class, the last one opened first."""
        rows = self._database.execute("SELECT id, name, code FROM classes ORDER BY opened DESC")
        return [SchoolClass(*row) for row in rows]

    def open_class(self, name: str | None = None) -> SchoolClass:
        """The class of that name, new if need be; with no name, the last one opened."""
        known = self.classes()
        if name is None:
            name = known[0].name if known else FIRST_CLASS
        name = tidy_name(name)
        same = [each.id for each in known if each.name.casefold() == name.casefold()]
        with self._database:
            self._database.execute(
                "INSERT INTO classes VALUES (?, ?, ?, ?) "
                "ON CONFLICT (id) DO UPDATE SET opened = excluded.opened",
                (same[0] if same else None, name, new_code(), time.time()),
            )
        return next(each for each in self.classes() if each.name.casefold() == name.casefold())

    def change_code(self, group: SchoolClass) -> SchoolClass:
        code = new_code()
        with self._database:
            self._database.execute("UPDATE classes SET code = ? WHERE id = ?", (code, group.id))
        return SchoolClass(group.id, group.name, code)

    def add_pupil(self, group: SchoolClass, name: str) -> tuple[Pupil, str]:
        """A new pupil, and the secret by which their browser will be known."""
        name, token = tidy_name(name), secrets.token_urlsafe(24)
        others = self._database.execute(
            "SELECT name, namesake FROM pupils WHERE class_id = ?", (group.id,)
        ).fetchall()
        if len(others) >= MOST_PUPILS:
            raise HostingError("This class has too many names in it. Please tell your teacher.")
        taken = {shown_name(other).casefold() for other in others}
        namesake = 1
        while (name if namesake == 1 else f"{name} ({namesake})").casefold() in taken:
            namesake += 1
        with self._database:
            row = self._database.execute(
                "INSERT INTO pupils VALUES (NULL, ?, ?, ?, ?, ?) RETURNING *",
                (group.id, name, namesake, _hashed(token), time.time()),
            ).fetchone()
        return _pupil(row), token

    def pupil_with(self, group: SchoolClass, token: str) -> Pupil | None:
        row = self._database.execute(
            "SELECT * FROM pupils WHERE class_id = ? AND token_hash = ?", (group.id, _hashed(token))
        ).fetchone()
        return _pupil(row) if row else None

    def delete_pupil(self, pupil_id: int) -> None:
        self._erase("DELETE FROM pupils WHERE id = ?", pupil_id)

    def delete_class(self, class_id: int) -> None:
        self._erase("DELETE FROM classes WHERE id = ?", class_id)

    def _erase(self, statement: str, row_id: int) -> None:
        with self._database:
            self._database.execute(statement, (row_id,))
        # The write-ahead log would otherwise keep a copy.
        self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _pupil(row: sqlite3.Row) -> Pupil:
    return Pupil(row["id"], shown_name(row), row["token_hash"][:12])


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
