"""The small groups of one class, and where they and the whole class have been sent."""

import sqlite3
import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from fifteens_widget.classroom.records.database import start_of_today
from fifteens_widget.classroom.records.names import tidy_name
from fifteens_widget.classroom.records.register import Records
from fifteens_widget.engine import FifteensError
from fifteens_widget.text import phrase

MOST_GROUPS = 20


class Call(NamedTuple):
    """An address that pupils have been sent to. `sent` tells one sending from another."""

    address: str
    sent: float


@dataclass(frozen=True)
class Group:
    """A pupil is in one group at most."""

    id: int
    name: str
    members: tuple[int, ...]
    call: Call | None


@dataclass(frozen=True)
class Groups:
    """Nothing is held in memory, so a merge, a move or a restore is seen at once."""

    records: Records
    class_id: int

    def all(self) -> list[Group]:
        read = self.records.read
        members = read(
            "SELECT group_id, pupil_id FROM group_members JOIN groups ON id = group_id "
            "WHERE class_id = ?",
            self.class_id,
        )
        return [
            Group(
                row["id"], row["name"], tuple(p for g, p in members if g == row["id"]), _call(row)
            )
            for row in read("SELECT * FROM groups WHERE class_id = ? ORDER BY id", self.class_id)
        ]

    def get(self, group_id: int) -> Group:
        if group := next((each for each in self.all() if each.id == group_id), None):
            return group
        raise FifteensError(phrase("That group has been deleted."))

    def make(self, name: str, pupil_ids: Collection[int]) -> Group:
        """The pupils leave any other group. A group that has this name already is used again."""
        name, groups = tidy_name(name), self.all()
        same = next((each for each in groups if each.name.casefold() == name.casefold()), None)
        if same:
            return self.change(same.id, name, pupil_ids)
        if len(groups) >= MOST_GROUPS:
            raise FifteensError(phrase("There is no room for another group. Delete one first."))
        with self.records.writing() as database:
            ((group_id,),) = database.execute(
                "INSERT INTO groups (class_id, name) VALUES (?, ?) RETURNING id",
                (self.class_id, name),
            ).fetchall()
            self._fill(database, group_id, pupil_ids)
        return self.get(group_id)

    def change(self, group_id: int, name: str, pupil_ids: Collection[int]) -> Group:
        group, name = self.get(group_id), tidy_name(name)
        with self.records.writing() as database:
            database.execute("UPDATE groups SET name = ? WHERE id = ?", (name, group.id))
            self._fill(database, group.id, pupil_ids)
        return self.get(group.id)

    def delete(self, group_id: int) -> None:
        self.records.write("DELETE FROM groups WHERE id = ?", self.get(group_id).id)

    def send(self, address: str | None, group_id: int | None = None) -> None:
        """With no group, the whole class. With no address, take back the last sending."""
        if group_id is None:
            self.records.write(
                "INSERT INTO class_settings (class_id, address, sent) VALUES (?, ?, ?) "
                "ON CONFLICT (class_id) DO UPDATE "
                "SET (address, sent) = (excluded.address, excluded.sent)",
                *(self.class_id, address, self._later()),
            )
        else:
            statement = "UPDATE groups SET (address, sent) = (?, ?) WHERE id = ?"
            self.records.write(statement, address, self._later(), self.get(group_id).id)

    def call_to_all(self) -> Call | None:
        rows = self.records.read("SELECT * FROM class_settings WHERE class_id = ?", self.class_id)
        return _call(rows[0]) if rows else None

    def call_for(self, pupil_id: int) -> Call | None:
        rows = self.records.read(
            "SELECT address, sent FROM class_settings WHERE class_id = ? AND address NOT NULL "
            "UNION ALL SELECT address, sent FROM group_members JOIN groups ON id = group_id "
            "WHERE pupil_id = ? AND address NOT NULL ORDER BY sent DESC",
            *(self.class_id, pupil_id),
        )
        return _call(rows[0]) if rows else None

    def last_answered(self, pupil_id: int) -> float | None:
        rows = self.records.read("SELECT sent FROM calls_answered WHERE pupil_id = ?", pupil_id)
        return rows[0]["sent"] if rows else None

    def note_answered(self, pupil_id: int, call: Call) -> None:
        self.records.write("REPLACE INTO calls_answered VALUES (?, ?)", pupil_id, call.sent)

    def series_to_send(self, lesson: str, *, is_after: bool) -> int:
        """A check before a lesson starts a new pair, once the last pair's day is over."""
        query = "SELECT series, ended FROM check_series WHERE class_id = ? AND lesson = ?"
        series, ended = next(iter(self.records.read(query, self.class_id, lesson)), (1, None))
        if is_after:
            ended = ended or time.time()
        elif ended and ended < start_of_today():
            series, ended = series + 1, None
        statement = "REPLACE INTO check_series VALUES (?, ?, ?, ?)"
        self.records.write(statement, self.class_id, lesson, series, ended)
        return int(series)

    def _later(self) -> float:
        """Now, or just after the last sending if the computer's clock has been put back."""
        calls = [self.call_to_all(), *(group.call for group in self.all())]
        return max([time.time(), *(call.sent + 0.001 for call in calls if call)])

    def _fill(self, database: sqlite3.Connection, group_id: int, wanted: Collection[int]) -> None:
        pupils = database.execute("SELECT id FROM pupils WHERE class_id = ?", [self.class_id])
        members = [(pupil, group_id) for (pupil,) in pupils if pupil in wanted]
        database.execute("DELETE FROM group_members WHERE group_id = ?", [group_id])
        database.executemany("REPLACE INTO group_members VALUES (?, ?)", members)


def _call(row: sqlite3.Row) -> Call | None:
    return Call(row["address"], row["sent"]) if row["address"] else None
