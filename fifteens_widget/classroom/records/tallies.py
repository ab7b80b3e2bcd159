"""Keeping the running totals that reports read in step with the work itself."""

import sqlite3
from operator import sub

from fifteens_widget.classroom.records.recorded import COUNTS, Recorded
from fifteens_widget.teaching.reports import Period
from fifteens_widget.teaching.reports.counting import Count, Topic, named

_OF_DAY = "WHERE pupil_id = ? AND at >= ? AND at < ?"
_CARRY_FORWARD = f"""
    INSERT OR IGNORE INTO tallies SELECT :topic, :day, {", ".join(COUNTS)} FROM (
        SELECT * FROM tallies WHERE topic_id = :topic AND day = (
            SELECT max(day) FROM tallies WHERE topic_id = :topic AND day < :day
        ) UNION ALL SELECT 0, 0, 0, 0, 0, 0, 0
    ) ORDER BY day DESC LIMIT 1
"""
_ADD = f"""
    UPDATE tallies SET {", ".join(f"{each} = {each} + ?" for each in COUNTS)}
    WHERE topic_id = ? AND day >= ?
"""
_NOTE_LAST_DAY = """
    UPDATE topics SET last_day = (SELECT max(day) FROM tallies WHERE topic_id = id) WHERE id = ?
"""


def recount(database: sqlite3.Connection, pupil_id: int, day: int) -> None:
    """Count one day afresh, inside the caller's transaction. Doing so twice does no harm."""
    database.execute("DELETE FROM stale WHERE pupil_id = ? AND day = ?", (pupil_id, day))
    work = Recorded(database, pupil_id)
    old = work.counts_kept(day)
    new = work.counts_of_answers(day) | _play(database, (pupil_id, *Period(day, day).seconds()))
    for topic in sorted(old.keys() | new.keys()):
        if old.get(topic) == new.get(topic):
            continue
        topic_id = _id_of(database, pupil_id, topic)
        if topic not in old:
            database.execute(_CARRY_FORWARD, {"topic": topic_id, "day": day})
        change = map(sub, new.get(topic, Count()), old.get(topic, Count()))
        database.execute(_ADD, (*change, topic_id, day))
        if topic not in new:
            database.execute("DELETE FROM tallies WHERE topic_id = ? AND day = ?", (topic_id, day))
        database.execute(_NOTE_LAST_DAY, [topic_id])


def _play(database: sqlite3.Connection, when: tuple[int, float, float]) -> dict[Topic, Count]:
    counts: dict[Topic, Count] = {}
    for game, strategy, games, wins in database.execute(
        f"SELECT game, strategy, sum(games), sum(wins) FROM games {_OF_DAY} AND games > 0 "
        "GROUP BY game, strategy",
        when,
    ):
        counts["game", named(game, strategy)] = Count(games, wins)
    plays = f"SELECT what, count(*) FROM plays {_OF_DAY} GROUP BY what"
    for what, times in database.execute(plays, when):
        counts["play", what] = Count(times)
    return counts


def _id_of(database: sqlite3.Connection, pupil_id: int, topic: Topic) -> int:
    key = (pupil_id, *topic)
    database.execute("INSERT OR IGNORE INTO topics (pupil_id, kind, name) VALUES (?, ?, ?)", key)
    query = "SELECT id FROM topics WHERE pupil_id = ? AND kind = ? AND name = ?"
    return int(database.execute(query, key).fetchone()[0])
