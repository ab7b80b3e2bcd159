"""Classes and their pupils."""

import hashlib
import sqlite3
import time
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from fifteens_widget.classroom.records.database import prepare, transaction
from fifteens_widget.classroom.records.names import new_code, tidy_name
from fifteens_widget.hosting import HostingError
from fifteens_widget.text import phrase, said

MOST_PUPILS = 1000
_KEY_LENGTH = 12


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


def shown_name(name: str, namesake: int) -> str:
    return name if namesake == 1 else f"{name} ({namesake})"


class Records:
    """Who is in which class, from any thread. Their work is added by a `Logbook`."""

    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        # With no connection left open, each read would end by tidying the write-ahead log away.
        self._held_open = prepare(self.path)

    def close(self) -> None:
        self._held_open.close()

    def classes(self) -> list[SchoolClass]:
        """Every class, the last one opened first."""
        rows = self._run("SELECT id, name, code FROM classes ORDER BY opened DESC")
        return [SchoolClass(*row) for row in rows]

    def open_class(self, name: str | None = None) -> SchoolClass:
        """The class of that name, new if need be; with no name, the last one opened."""
        known = self.classes()
        if name is None:
            name = known[0].name if known else said(phrase("My class"))
        name = tidy_name(name)
        same = next((each.id for each in known if each.name.casefold() == name.casefold()), None)
        (row,) = self._run(
            "INSERT INTO classes VALUES (?, ?, ?, ?) "
            "ON CONFLICT (id) DO UPDATE SET opened = excluded.opened RETURNING id, name, code",
            *(same, name, new_code(), time.time()),
        )
        return SchoolClass(*row)

    def change_code(self, group: SchoolClass) -> SchoolClass:
        code = new_code()
        self._run("UPDATE classes SET code = ? WHERE id = ?", code, group.id)
        return SchoolClass(group.id, group.name, code)

    def pupils(self, group: SchoolClass) -> list[Pupil]:
        return [*map(_pupil, self._run("SELECT * FROM pupils WHERE class_id = ?", group.id))]

    def add_pupil(self, group: SchoolClass, name: str, token: str) -> Pupil:
        """`token` is the secret by which their browser will be known."""
        name, taken = tidy_name(name), {other.name.casefold() for other in self.pupils(group)}
        if len(taken) >= MOST_PUPILS:
            raise HostingError(
                phrase("This class has too many names in it. Please tell your teacher.")
            )
        namesake = next(n for n in count(1) if shown_name(name, n).casefold() not in taken)
        (row,) = self._run(
            "INSERT INTO pupils VALUES (NULL, ?, ?, ?, ?, ?) RETURNING *",
            *(group.id, name, namesake, _hashed(token), time.time()),
        )
        return _pupil(row)

    def pupil_with(self, group: SchoolClass, token: str) -> Pupil | None:
        query = "SELECT * FROM pupils WHERE class_id = ? AND token_hash = ?"
        return next(map(_pupil, self._run(query, group.id, _hashed(token))), None)

    def deleted_among(self, tokens: Iterable[str]) -> list[str]:
        """The keys of those pupils who have been deleted."""
        keys = (_hashed(token)[:_KEY_LENGTH] for token in tokens)
        return [key for key in keys if self._run("SELECT 1 FROM deleted WHERE key = ?", key)]

    def delete_pupil(self, pupil_id: int) -> None:
        self._erase("DELETE FROM pupils WHERE id = ?", pupil_id)

    def delete_class(self, class_id: int) -> None:
        self._erase("DELETE FROM classes WHERE id = ?", class_id)

    def _erase(self, statement: str, row_id: int) -> None:
        self._run(statement, row_id)
        self._run("PRAGMA wal_checkpoint(TRUNCATE)")  # The log would otherwise keep a copy.

    def _run(self, statement: str, *values: object) -> list[sqlite3.Row]:
        with transaction(self.path) as database:
            return database.execute(statement, values).fetchall()


def _pupil(row: sqlite3.Row) -> Pupil:
    return Pupil(
        row["id"], shown_name(row["name"], row["namesake"]), row["token_hash"][:_KEY_LENGTH]
    )


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
