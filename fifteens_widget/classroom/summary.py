"""What the teacher's view shows, worked out from the records."""

import sqlite3
import time
from collections.abc import Mapping
from contextlib import closing
from itertools import takewhile
from pathlib import Path
from typing import Any

from fifteens_widget.analysis import wilson_interval
from fifteens_widget.classroom import labels
from fifteens_widget.classroom.database import connect
from fifteens_widget.classroom.records import shown_name
from fifteens_widget.teaching import skill_label

Json = dict[str, Any]

STUCK_AFTER_MISSES = 3
STUCK_AT_HELP = 3  # The rung of the help ladder that gives away part of the answer.
QUIET_AFTER_SECONDS = 180
_WITHOUT_STEPS = ("play.ipynb", "course.ipynb", "make-a-game.ipynb", "09-code-a-player.ipynb")
_OF_CLASS = "JOIN pupils ON pupils.id = pupil_id WHERE class_id = :class AND at >= :since"


def summarise(path: Path, class_id: int, since: float, whereabouts: Mapping[int, str]) -> Json:
    """The class's work since a time. `whereabouts` has the notebook of each pupil who is here."""
    with closing(connect(path)) as database:
        scope = {"class": class_id, "since": since}
        pupils = database.execute("SELECT * FROM pupils WHERE class_id = :class", scope).fetchall()
        return {
            "pupils": [_pupil(database, row, since, whereabouts.get(row["id"])) for row in pupils],
            "skills": _skills(database, scope),
            "slips": _slips(database, scope),
            "facts": _facts(database, scope),
            "pool": _pool(database, scope),
        }


def _pupil(
    database: sqlite3.Connection, row: sqlite3.Row, since: float, notebook: str | None
) -> Json:
    def select(what: str, table: str, rest: str = "") -> list[sqlite3.Row]:
        query = f"SELECT {what} FROM {table} WHERE pupil_id = ? AND at >= ? {rest}"
        return database.execute(query, (row["id"], since)).fetchall()

    (answers,) = select("count(*) AS tried, total(is_right) AS correct", "attempts")
    (games,) = select("total(games) AS played, total(wins) AS won", "games", "AND strategy IS NULL")
    recent = select("*", "attempts", "ORDER BY at DESC, id DESC LIMIT 10")
    steps = select("*", "progress", "ORDER BY at DESC LIMIT 1")
    step = steps[0] if steps and notebook not in _WITHOUT_STEPS else None
    on_this_step = [
        attempt
        for attempt in recent
        if step and (attempt["lesson"], attempt["step"]) == (step["lesson"], step["step"])
    ]
    misses = list(takewhile(lambda attempt: not attempt["is_right"], on_this_step))
    last_active = max((event["at"] for event in [*steps, *recent]), default=0)
    return {
        "id": row["id"],
        "name": shown_name(row),
        "alias": row["token_hash"][:8],
        "state": _state(notebook is not None, step, misses, last_active),
        "place": labels.page_label(step["lesson"] if step else notebook or ""),
        "step": step and {key: step[key] for key in ("step", "steps", "title")},
        "slip": _slip(misses[0]) if misses else None,
        **{key: int(value) for key, value in (dict(answers) | dict(games)).items()},
    }


def _state(
    here: bool, step: sqlite3.Row | None, misses: list[sqlite3.Row], last_active: float
) -> str:
    if step and step["step"] >= step["steps"]:
        return "finished" if here else "away"
    if not here:
        return "away"
    if len(misses) >= STUCK_AFTER_MISSES or (misses and misses[0]["help"] >= STUCK_AT_HELP):
        return "stuck"
    return "quiet" if step and time.time() - last_active > QUIET_AFTER_SECONDS else "working"


def _slip(attempt: sqlite3.Row) -> Json:
    return {
        "question": attempt["question"],
        "answer": attempt["answer"],
        "label": labels.slip_label(attempt["slip"]),
    }


def _skills(database: sqlite3.Connection, scope: Json) -> list[Json]:
    rows = database.execute(
        f"SELECT skill, count(*) AS tried, sum(NOT is_right) AS wrong FROM attempts {_OF_CLASS} "
        "GROUP BY skill ORDER BY avg(is_right), skill",
        scope,
    )
    return [{**dict(row), "skill": skill_label(row["skill"])} for row in rows]


def _slips(database: sqlite3.Connection, scope: Json) -> list[Json]:
    # With max(), SQLite takes the bare columns from that row: the latest is the example.
    rows = database.execute(
        "SELECT slip, skill, question, answer, max(at), count(*) AS times, "
        f"count(DISTINCT pupil_id) AS pupils FROM attempts {_OF_CLASS} "
        "AND slip IS NOT NULL AND NOT is_right "
        "GROUP BY slip, skill ORDER BY pupils DESC, times DESC LIMIT 6",
        scope,
    )
    return [
        _slip(row)
        | {"skill": skill_label(row["skill"]), "times": row["times"], "pupils": row["pupils"]}
        for row in rows
    ]


def _facts(database: sqlite3.Connection, scope: Json) -> list[Json]:
    rows = database.execute(
        "SELECT first_addend AS first, second_addend AS second, count(*) AS tried, "
        f"sum(NOT is_right) AS wrong FROM attempts {_OF_CLASS} AND first_addend IS NOT NULL "
        "GROUP BY 1, 2",
        scope,
    )
    return [dict(row) for row in rows]


def _pool(database: sqlite3.Connection, scope: Json) -> list[Json]:
    rows = database.execute(
        "SELECT game, strategy, sum(wins) AS wins, sum(games) AS games, "
        f"count(DISTINCT pupil_id) AS pupils FROM games {_OF_CLASS} AND games > 0 "
        "GROUP BY game, strategy ORDER BY game, strategy",
        scope,
    )
    return [
        {
            **dict(row),
            "game": labels.game_label(row["game"]),
            "strategy": labels.strategy_label(row["strategy"]),
            "interval": wilson_interval(row["wins"], row["games"]),
        }
        for row in rows
    ]
