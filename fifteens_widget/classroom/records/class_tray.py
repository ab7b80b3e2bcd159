"""Hand-ins in a class's records, where their answers count like any others."""

import sqlite3
import time
from dataclasses import replace

from fifteens_widget.classroom.records.logbook import write_event
from fifteens_widget.classroom.records.register import Records, SchoolClass, shown_name
from fifteens_widget.teaching.assignments.hand_in import HandIn, read_hand_in
from fifteens_widget.teaching.assignments.tray import Tray

MOST_SHOWN = 150

_IN_CLASS = "FROM hand_ins JOIN pupils ON pupils.id = pupil_id WHERE class_id = ?"


class ClassTray(Tray):
    """A hand-in whose name is not that of just one pupil is `waiting` for the teacher to say."""

    def __init__(self, records: Records, group: SchoolClass) -> None:
        super().__init__()
        self.waiting: dict[str, HandIn] = {}
        self._records, self._group = records, group
        self._unpacked: dict[tuple[int, str], HandIn] = {}

    def hand_ins(self) -> dict[str, HandIn]:
        """The latest, under their pupils' names. Older ones are still in the reports."""
        rows = self._records.read(
            f"SELECT hand_ins.id, name, namesake {_IN_CLASS} ORDER BY hand_ins.id DESC LIMIT ?",
            *(self._group.id, MOST_SHOWN),
        )
        wanted = [(id, shown_name(name, namesake)) for id, name, namesake in reversed(rows)]
        for id, name in set(wanted) - self._unpacked.keys():
            for (code,) in self._records.read("SELECT code FROM hand_ins WHERE id = ?", id):
                self._unpacked[id, name] = replace(_whole(code), name=name)
        self._unpacked = {each: self._unpacked[each] for each in wanted if each in self._unpacked}
        return {hand_in.key: hand_in for hand_in in self._unpacked.values()}

    def find(self, key: str) -> HandIn | None:
        row = self._row(key)
        return _whole(row["code"]) if row else self.waiting.get(key)

    def keep(self, hand_in: HandIn) -> bool:
        pupil_id = self._pupil_for(hand_in)
        if pupil_id is None:
            self.waiting[hand_in.key] = hand_in
        else:
            self.give(hand_in, pupil_id)
        return pupil_id is not None

    def give(self, hand_in: HandIn, pupil_id: int) -> None:
        with self._records.writing() as database:
            self._erase(database, hand_in.key)
            database.execute(
                "INSERT INTO hand_ins (pupil_id, key, code) VALUES (?, ?, ?)",
                (pupil_id, hand_in.key, hand_in.code),
            )
            for noted in hand_in.events:
                at = min(noted["at"], time.time())  # The child's clock may be fast.
                write_event(database, pupil_id, noted["event"], at, hand_in=hand_in.key)
        self.waiting.pop(hand_in.key, None)

    def remove(self, key: str) -> None:
        with self._records.writing() as database:
            self._erase(database, key)

    def _row(self, key: str) -> sqlite3.Row | None:
        query = f"SELECT pupil_id, code {_IN_CLASS} AND hand_ins.key = ?"
        return next(iter(self._records.read(query, self._group.id, key)), None)

    def _pupil_for(self, hand_in: HandIn) -> int | None:
        if row := self._row(hand_in.key):
            return int(row["pupil_id"])
        pupils = self._records.pupils_called(self._group, hand_in.name)
        if len(pupils) != 1:
            return None
        # A second one for the same assignment may be a namesake's, who is not on the list yet.
        query = "SELECT 1 FROM hand_ins WHERE pupil_id = ? AND key LIKE ?"
        is_second = self._records.read(query, pupils[0].id, f"{hand_in.assignment.id}/%")
        return None if is_second else pupils[0].id

    def _erase(self, database: sqlite3.Connection, key: str) -> None:
        if not (row := self._row(key)):
            return
        whose = row["pupil_id"], key
        database.execute("DELETE FROM hand_ins WHERE pupil_id = ? AND key = ?", whose)
        database.execute("DELETE FROM attempts WHERE +pupil_id = ? AND hand_in = ?", whose)
        database.executemany(
            "DELETE FROM games WHERE pupil_id = ? AND at = ? AND game = ?",
            [
                (row["pupil_id"], noted["at"], noted["event"]["game"])
                for noted in _whole(row["code"]).events
                if noted["event"]["type"] == "game"
            ],
        )


def _whole(code: str) -> HandIn:
    read = read_hand_in(code)
    assert isinstance(read, HandIn)
    return read
