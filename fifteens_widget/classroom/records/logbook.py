"""The one writer of pupils' work."""

import json
import sqlite3
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fifteens_widget.classroom.records.database import connect, start_of_today
from fifteens_widget.classroom.records.tallies import recount
from fifteens_widget.teaching.reports.periods import day_of

_LONGEST_TEXT = 300
_SAME_SLIP = ("lesson", "step", "step_id", "skill", "question_id", "answer_id", "help", "phase")
_GAME = "pupil_id = :pupil_id AND game = :game AND deal = :deal"

Row = dict[str, object]


class Logbook:
    """Commits each event before it returns. One thread at a time may use it."""

    def __init__(self, path: Path) -> None:
        self._database = connect(path)

    def close(self) -> None:
        self._database.close()

    def add(self, pupil_id: int, event: Mapping[str, Any]) -> dict[str, int] | None:
        """A simulation's results are answered with the class's for today."""
        with self._database:
            write_event(self._database, pupil_id, event, now := time.time())
            recount(self._database, pupil_id, day_of(now))
            return self._class_total(pupil_id, event) if event["type"] == "results" else None

    def _class_total(self, pupil_id: int, results: Mapping[str, Any]) -> dict[str, int]:
        return dict(
            self._database.execute(
                "SELECT sum(wins) AS wins, sum(games) AS games "
                "FROM pupils CROSS JOIN games INDEXED BY games_by_pupil ON pupils.id = pupil_id "
                "WHERE class_id = (SELECT class_id FROM pupils WHERE id = ?) "
                "AND at >= ? AND game = ? AND strategy = ?",
                (pupil_id, start_of_today(), results["game"], results["strategy"]),
            ).fetchone()
        )


def write_event(
    database: sqlite3.Connection, pupil_id: int, event: Mapping[str, Any], at: float, **more: object
) -> None:
    """Inside the caller's transaction. `more` are further columns for an attempt."""

    def row(*names: str) -> Row:
        return {"pupil_id": pupil_id, "at": at} | {n: _storable(event.get(n)) for n in names}

    match event["type"]:
        case "attempt":
            told = row(*_SAME_SLIP, "level", "question", "answer", "reply", "slip")
            _add_attempt(database, told | more, event)
        case "step":
            _add_step(database, row("lesson", "step", "steps", "title", "step_id"))
        # A lesson's chosen cards have no deal number, and say nothing about chance.
        case "game" if event.get("deal"):
            _add_game(database, row("game", "deal", "title", "won") | {"can_undo": False})
        case "pile" if event["is_stuck"]:
            _add_game(database, row("game", "deal", "title") | {"won": False, "can_undo": True})
        case "pile":
            database.execute(f"DELETE FROM games WHERE {_GAME} AND can_undo", row("game", "deal"))
        case "play":
            _insert(database, "plays", row("game", "what"))
        case "results":
            _insert(database, "games", row("game", "title", "strategy", "wins", "games"))


def _insert(database: sqlite3.Connection, table: str, row: Row) -> None:
    names, marks = ", ".join(row), ", ".join("?" * len(row))
    database.execute(f"INSERT INTO {table} ({names}) VALUES ({marks})", [*row.values()])


def _add_attempt(database: sqlite3.Connection, row: Row, event: Mapping[str, Any]) -> None:
    if event["right"] or not _repeats_a_slip(database, row):
        first, second = event.get("fact") or (None, None)
        rest = {
            "is_right": bool(event["right"]),
            "first_addend": first,
            "second_addend": second,
            "source": json.dumps(event["source"]) if event.get("source") else None,
            "check_id": _storable(event.get("check")),
        }
        _insert(database, "attempts", row | rest)


def _repeats_a_slip(database: sqlite3.Connection, row: Row) -> bool:
    """The same slip twice running in a day, from a second tap or after a reload, is one slip."""
    last = database.execute(
        "SELECT * FROM attempts WHERE pupil_id = :pupil_id AND at <= :at "
        "AND date(at, 'unixepoch', 'localtime') = date(:at, 'unixepoch', 'localtime') "
        "AND at > :at - 86400 ORDER BY at DESC, id DESC LIMIT 1",
        row,
    ).fetchone()
    is_known_miss = last and not last["is_right"] and last["answer_id"] is not None
    return bool(is_known_miss) and all(last[name] == row[name] for name in _SAME_SLIP)


def _add_step(database: sqlite3.Connection, row: Row) -> None:
    database.execute(
        "INSERT INTO progress VALUES (:pupil_id, :at, :lesson, :step, :steps, :title, "
        ":step_id, CASE WHEN :step >= :steps THEN :at END) ON CONFLICT (pupil_id, lesson) "
        "DO UPDATE SET (at, step, steps, title, step_id, finished) = "
        "(max(at, :at), :step, :steps, :title, :step_id, coalesce(excluded.finished, finished))",
        row,
    )


def _add_game(database: sqlite3.Connection, row: Row) -> None:
    """One deal counts once, however often it is undone and finished."""
    database.execute(
        "INSERT INTO games (pupil_id, at, game, deal, wins, games, title, can_undo) "
        "VALUES (:pupil_id, :at, :game, :deal, :won, 1, :title, :can_undo) "
        "ON CONFLICT (pupil_id, game, deal) DO UPDATE SET wins = max(wins, excluded.wins), "
        "at = excluded.at, can_undo = min(can_undo, excluded.can_undo) "
        "WHERE can_undo OR NOT excluded.can_undo",
        row,
    )


def _storable(value: object) -> object:
    if value is None or isinstance(value, int):
        return value
    return str(value)[:_LONGEST_TEXT].encode(errors="replace").decode()
