"""The part that runs in a pupil's kernel, and puts what they do on record.

It writes to the file itself, before the lesson marks the answer, so what a pupil has seen
marked is kept whatever happens to the server.
"""

import os
import sqlite3
import time
from contextlib import closing
from functools import partial

from fifteens_widget.classroom.database import connect, start_of_today
from fifteens_widget.teaching import reporting
from fifteens_widget.teaching.reporting import Event
from fifteens_widget.widgets.visit import admit

_LONGEST_TEXT = 300


def install(path: str, pupil_id: int, key: str) -> None:
    """Record everything that this kernel reports as the work of one pupil."""
    os.environ["FIFTEENS_PUPIL"] = key
    reporting.set_sink(partial(record, path, pupil_id))
    admit(key, partial(record, path, pupil_id))


def record(path: str, pupil_id: int, event: Event) -> dict[str, int] | None:
    """Commit one event. A simulation's results are answered with the class's for today."""
    with closing(connect(path)) as database, database:
        who_and_when = (pupil_id, time.time())
        match event["type"]:
            case "attempt":
                database.execute(
                    "INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    who_and_when
                    + _values(event, "lesson", "step", "skill", "level", "question", "answer")
                    + (bool(event["right"]), event.get("slip"), event.get("help") or 0)
                    + tuple(event.get("fact") or (None, None)),
                )
            case "step":
                database.execute(
                    "INSERT OR REPLACE INTO progress VALUES (?, ?, ?, ?, ?, ?)",
                    who_and_when + _values(event, "lesson", "step", "steps", "title"),
                )
            # A lesson's chosen cards have no deal number, and say nothing about chance.
            # One deal counts once, however often it is undone and finished.
            case "game" if event.get("deal"):
                database.execute(
                    "INSERT INTO games VALUES (?, ?, ?, ?, NULL, ?, 1) "
                    "ON CONFLICT (pupil_id, game, deal) "
                    "DO UPDATE SET wins = max(wins, excluded.wins), at = excluded.at",
                    who_and_when + _values(event, "game", "deal", "won"),
                )
            case "results":
                database.execute(
                    "INSERT INTO games VALUES (?, ?, ?, NULL, ?, ?, ?)",
                    who_and_when + _values(event, "game", "strategy", "wins", "games"),
                )
                return _class_total(database, pupil_id, event)
    return None


def _values(event: Event, *names: str) -> tuple[object, ...]:
    return tuple(
        value
        if value is None or isinstance(value, int)
        else str(value)[:_LONGEST_TEXT].encode(errors="replace").decode()
        for value in map(event.get, names)
    )


def _class_total(database: sqlite3.Connection, pupil_id: int, event: Event) -> dict[str, int]:
    return dict(
        database.execute(
            "SELECT sum(wins) AS wins, sum(games) AS games "
            "FROM games JOIN pupils ON pupils.id = pupil_id "
            "WHERE class_id = (SELECT class_id FROM pupils WHERE id = ?) "
            "AND at >= ? AND game = ? AND strategy = ?",
            (pupil_id, start_of_today(), *_values(event, "game", "strategy")),
        ).fetchone()
    )
