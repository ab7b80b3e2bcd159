"""A pupil's work in the records, as reports ask about it."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from operator import sub
from typing import Any

from fifteens_widget.teaching.reports import Answer, Period, Work
from fifteens_widget.teaching.reports.counting import Count, Kind, Topic, counts_of_day
from fifteens_widget.teaching.reports.work import Shared

COUNTS = ("tried", "correct", "helped", "questions", "unaided")
"""The columns of `tallies` that hold a `Count`."""

_PAGE = 100
_COLUMNS = {"skill": "skill", "slip": "slip", "right": "is_right"}
_LATEST = "(SELECT max(day) FROM tallies WHERE topic_id = id AND day {})"
# The difference of two running totals, so a year is as quick as a day.
_GAINS = [f"upto.{each} - coalesce(before.{each}, 0)" for each in COUNTS]
_OF_PERIOD = f"""
    FROM topics
    CROSS JOIN tallies AS upto ON upto.topic_id = id
        AND upto.day = iif(last_day <= :last, last_day, {_LATEST.format("<= :last")})
    LEFT JOIN tallies AS before
        ON before.topic_id = id AND before.day = {_LATEST.format("< :first")}
    WHERE last_day >= :first AND +upto.day >= :first
"""
_TOTALS = f"""
    SELECT name, {", ".join(_GAINS)} {_OF_PERIOD}
    AND kind = :kind AND pupil_id = :pupil AND name >= :start AND name < :start || char(1114111)
"""
# With max(), SQLite takes the bare `pupil_id` from that row. The fraction settles a tie.
_SHARED = f"""
    SELECT name, count(*), pupil_id, max(upto.day + pupil_id / 1e8),
        {", ".join(f"sum({gain})" for gain in _GAINS)} {_OF_PERIOD}
    AND kind = :kind AND pupil_id IN (SELECT value FROM json_each(:pupils)) GROUP BY name
"""
_EVERY_TOTAL = f"""
    SELECT json_group_array(json_array(kind, name, {", ".join(_GAINS)})) {_OF_PERIOD}
    AND pupil_id = :pupil
"""
_TO_COUNT = """
    SELECT json_group_array(json_object(
        'skill', skill, 'right', is_right, 'slip', slip, 'help', help,
        'fact', json(iif(first_addend NOT NULL, json_array(first_addend, second_addend), NULL)),
        'question_id', question_id, 'question', question, 'step', step, 'step_id', step_id,
        'check', check_id, 'phase', phase, 'at', at
    )) FROM attempts WHERE pupil_id = ? AND at >= ? AND at < ?
"""
_RUNNING = f"""
    SELECT day, {", ".join(COUNTS)} FROM tallies WHERE topic_id = (
        SELECT id FROM topics WHERE pupil_id = ? AND kind = ? AND name = ?
    ) AND day <= ? ORDER BY day DESC
"""


class Recorded(Work):
    """It holds the connection, and so lasts for one report."""

    def __init__(self, database: sqlite3.Connection, id: int, name: str = "") -> None:
        super().__init__(id, name)
        self._database = database

    def totals(self, kind: Kind, period: Period, start: str = "") -> dict[str, Count]:
        wanted = {"pupil": self.id, "kind": kind, "start": start, **period._asdict()}
        return {row[0]: Count._make(row[1:]) for row in self._database.execute(_TOTALS, wanted)}

    def shared(self, works: Sequence[Work], kind: Kind, period: Period) -> dict[str, Shared]:
        wanted = {"pupils": json.dumps([work.id for work in works]), "kind": kind}
        rows = self._database.execute(_SHARED, wanted | period._asdict())
        return {row[0]: Shared(Count._make(row[4:]), row[1], row[2]) for row in rows}

    def days(self, topic: Topic, period: Period) -> Iterator[tuple[int, Count]]:
        rows = self._database.execute(_RUNNING, (self.id, *topic, period.last))
        later = rows.fetchone()
        while later and later[0] >= period.first:
            earlier = rows.fetchone()
            yield later[0], Count._make(map(sub, later[1:], earlier[1:] if earlier else Count()))
            later = earlier

    def answers(self, period: Period, **having: object) -> Iterator[Answer]:
        tests = "".join(f" AND {_COLUMNS[field]} = ?" for field in having)
        rows = self._database.execute(
            f"SELECT * FROM attempts WHERE pupil_id = ? AND at >= ? AND at < ?{tests} "
            "ORDER BY at DESC, id DESC",
            (self.id, *period.seconds(), *having.values()),
        )
        return map(answer_from, rows)

    def counts_kept(self, day: int) -> dict[Topic, Count]:
        rows = self._as_one_row(_EVERY_TOTAL, {"pupil": self.id, "first": day, "last": day})
        return {(kind, name): Count._make(count) for kind, name, *count in rows}

    def counts_of_answers(self, day: int) -> dict[Topic, Count]:
        return counts_of_day(self._as_one_row(_TO_COUNT, (self.id, *Period(day, day).seconds())))

    def _as_one_row(self, query: str, values: Any) -> Any:
        """A pupil waits for these, and each row fetched lets another thread take a turn."""
        return json.loads(self._database.execute(query, values).fetchone()[0])

    def rows(self, table: str, period: Period) -> Iterator[sqlite3.Row]:
        """Earliest first. It reads by the page, since a long read holds up a deletion."""
        start, end = period.seconds()
        after = (start, -1)
        while page := self._database.execute(
            f"SELECT rowid AS place, * FROM {table} WHERE pupil_id = ? AND (at, rowid) > (?, ?) "
            f"AND at < ? ORDER BY at, rowid LIMIT {_PAGE}",
            (self.id, *after, end),
        ).fetchall():
            yield from page
            after = page[-1]["at"], page[-1]["place"]

    def title_of(self, game: str) -> str | None:
        """What its maker called a game that is not built in."""
        query = "SELECT title FROM games WHERE pupil_id = ? AND game = ? AND title NOT NULL LIMIT 1"
        return next((title for (title,) in self._database.execute(query, (self.id, game))), None)


def answer_from(row: sqlite3.Row) -> Answer:
    first, second = row["first_addend"], row["second_addend"]
    answer: Answer = {
        "attempt": row["id"],
        "at": row["at"],
        "lesson": row["lesson"],
        "step": row["step"],
        "step_id": row["step_id"],
        "skill": row["skill"],
        "level": row["level"],
        "question": row["question"] or "",
        "question_id": row["question_id"],
        "answer": row["answer"] or "",
        "right": bool(row["is_right"]),
        "slip": row["slip"],
        "help": row["help"],
        "fact": None if first is None else [first, second],
        "source": json.loads(row["source"]) if row["source"] else None,
    }
    if row["check_id"]:
        answer["check"], answer["phase"] = row["check_id"], row["phase"]
    return answer
