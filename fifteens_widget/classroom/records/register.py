"""Classes and their pupils."""

import hashlib
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from fifteens_widget.classroom.records import passwords
from fifteens_widget.classroom.records.database import prepare, transaction
from fifteens_widget.classroom.records.names import folded, new_code, tidy_name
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
    lang: str | None = None


def shown_name(name: str, namesake: int) -> str:
    return name if namesake == 1 else f"{name} ({namesake})"


class Records:
    """Who is in which class, from any thread. Their work is added by a `Logbook`."""

    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        self.turn = threading.RLock()
        """Held while writing. SQLite's own lock has a waiting writer sleep for up to 100 ms."""
        self.restorations = 0
        """After each, an id may mean another pupil."""
        self._reading = threading.Lock()
        self._reader = prepare(self.path)

    def close(self) -> None:
        self._reader.close()

    def read(self, query: str, *values: object) -> list[sqlite3.Row]:
        """For look-ups only: all threads share one connection, so a long query needs its own."""
        with self._reading:
            return self._reader.execute(query, values).fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction. Keep it short, since pupils' answers wait for it."""
        with self.turn, transaction(self.path) as database:
            yield database

    def write(self, statement: str, *values: object) -> list[sqlite3.Row]:
        with self.writing() as database:
            return database.execute(statement, values).fetchall()

    def classes(self) -> list[SchoolClass]:
        """Every class, the last one opened first."""
        rows = self.read("SELECT id, name, code FROM classes ORDER BY opened DESC, id")
        return [SchoolClass(*row) for row in rows]

    def class_called(self, name: str) -> SchoolClass | None:
        name = tidy_name(name).casefold()
        return next((each for each in self.classes() if each.name.casefold() == name), None)

    def add_class(self, name: str) -> SchoolClass:
        """A new class, which is not opened."""
        (row,) = self.write(
            "INSERT INTO classes (name, code, opened) VALUES (?, ?, 0) RETURNING id, name, code",
            *(tidy_name(name), new_code()),
        )
        return SchoolClass(*row)

    def open_class(self, name: str | None = None) -> SchoolClass:
        """The class of that name, new if need be; with no name, the last one opened."""
        if name is None:
            known = self.classes()
            name = known[0].name if known else said(phrase("My class"))
        group = self.class_called(name) or self.add_class(name)
        self.write("UPDATE classes SET opened = ? WHERE id = ?", time.time(), group.id)
        return group

    def change_code(self, group: SchoolClass) -> SchoolClass:
        code = new_code()
        self.write("UPDATE classes SET code = ? WHERE id = ?", code, group.id)
        return SchoolClass(group.id, group.name, code)

    def rename_class(self, group: SchoolClass, name: str) -> SchoolClass:
        self.write("UPDATE classes SET name = ? WHERE id = ?", name := tidy_name(name), group.id)
        return SchoolClass(group.id, name, group.code)

    def pupils(self, group: SchoolClass) -> list[Pupil]:
        rows = self.read("SELECT * FROM pupils WHERE class_id = ? ORDER BY id", group.id)
        return [*map(pupil_from, rows)]

    def pupils_called(self, group: SchoolClass, typed: str) -> list[Pupil]:
        """Who might have typed this. "sam" finds Sam, Sam (2) and Sam K; "Sam Khan" not Sam B."""
        return [each for each in self.pupils(group) if _could_be(typed, each.name)]

    def add_pupil(self, group: SchoolClass, name: str, token: str | None = None) -> Pupil:
        """`token` signs a browser in as her."""
        with self.writing() as database:
            return _add_pupil(database, group, name, token)

    def add_pupils(self, group: SchoolClass, names: Iterable[str]) -> list[Pupil]:
        """All of them, or none."""
        with self.writing() as database:
            return [_add_pupil(database, group, name, None) for name in names]

    def place(self, pupil_id: int, group: SchoolClass, name: str | None = None) -> Pupil:
        """Rename her, or move her to another class."""
        with self.writing() as database:
            (old,) = database.execute("SELECT name FROM pupils WHERE id = ?", [pupil_id]).fetchone()
            name = old if name is None else tidy_name(name)
            (row,) = database.execute(
                "UPDATE pupils SET (class_id, name, namesake) = (?, ?, ?) WHERE id = ? RETURNING *",
                (group.id, name, _namesake(database, group, name, pupil_id), pupil_id),
            ).fetchall()
        return pupil_from(row)

    def set_language(self, pupil_id: int, lang: str | None) -> None:
        self.write("UPDATE pupils SET lang = ? WHERE id = ?", lang, pupil_id)

    def pupil_with(self, group: SchoolClass, token: str) -> Pupil | None:
        rows = self.read(
            "SELECT pupils.* FROM sign_ins JOIN pupils ON id = pupil_id "
            "WHERE class_id = ? AND sign_ins.token_hash = ?",
            *(group.id, hashed(token)),
        )
        return next(map(pupil_from, rows), None)

    def deleted_keys(self) -> list[str]:
        return [key for (key,) in self.read("SELECT key FROM deleted")]


def pupil_from(row: sqlite3.Row) -> Pupil:
    name = shown_name(row["name"], row["namesake"])
    return Pupil(row["id"], name, row["token_hash"][:_KEY_LENGTH], row["lang"])


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _add_pupil(
    database: sqlite3.Connection, group: SchoolClass, name: str, token: str | None
) -> Pupil:
    name, digest = tidy_name(name), secrets.token_hex(32)
    secret = (passwords.new_password(), passwords.new_card())
    (row,) = database.execute(
        "INSERT INTO pupils (class_id, name, namesake, token_hash, joined, password, card) "
        "VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING *",
        (group.id, name, _namesake(database, group, name), digest, time.time(), *secret),
    ).fetchall()
    pupil = pupil_from(row)
    database.execute("INSERT INTO keys VALUES (?, ?)", (pupil.key, pupil.id))
    if token:
        database.execute("INSERT OR REPLACE INTO sign_ins VALUES (?, ?)", (hashed(token), pupil.id))
    return pupil


def _namesake(database: sqlite3.Connection, group: SchoolClass, name: str, own_id: int = 0) -> int:
    others = database.execute(
        "SELECT name, namesake FROM pupils WHERE class_id = ? AND id != ?", (group.id, own_id)
    )
    taken = {shown_name(*other).casefold() for other in others}
    if len(taken) >= MOST_PUPILS:
        raise HostingError(phrase("This class has too many names in it. Please tell your teacher."))
    return next(n for n in count(1) if shown_name(name, n).casefold() not in taken)


def _could_be(typed: str, name: str) -> bool:
    """The first words agree, and of what follows them one is the start of the other."""
    (first, rest), (her_first, her_rest) = (
        map(folded, each.strip().partition(" (")[0].partition(" ")[::2]) for each in (typed, name)
    )
    is_same_surname = rest.startswith(her_rest) or her_rest.startswith(rest)
    return first + rest == her_first + her_rest or (first == her_first and is_same_surname)
