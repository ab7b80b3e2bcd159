"""Wrong answers for the class to talk about. Nothing here says whose they are."""

import json
from typing import TypedDict

from fifteens_widget.classroom.records.database import start_of_today, transaction
from fifteens_widget.classroom.records.recorded import answer_from
from fifteens_widget.classroom.room import Room
from fifteens_widget.teaching.checks.one_try import SKIPPED
from fifteens_widget.teaching.reports.naming import question_and_answer, slip_label

_MOST = 12
_OF_CLASS = "pupil_id IN (SELECT id FROM pupils WHERE class_id = ?)"


class WrongAnswer(TypedDict):
    """`attempt` is the id of the latest time that it was given."""

    attempt: int
    question: str
    answer: str
    label: str
    pupils: int


def wrong_today(room: Room) -> list[WrongAnswer]:
    """Those that most pupils gave come first, and then those that show a known slip."""
    with transaction(room.records.path) as database:
        rows = database.execute(
            # With max(), SQLite takes the bare columns from that row.
            "SELECT max(id), *, count(DISTINCT pupil_id) AS pupils "
            f"FROM attempts WHERE {_OF_CLASS} "
            "AND at >= ? AND NOT is_right AND answer != ? GROUP BY question, answer "
            "ORDER BY pupils DESC, slip IS NULL, 1 DESC LIMIT ?",
            (room.group.id, start_of_today(), SKIPPED, _MOST),
        ).fetchall()
    return [
        {
            "attempt": row["id"],
            "question": question,
            "answer": answer,
            "label": slip_label(row["slip"]),
            "pupils": row["pupils"],
        }
        for row in rows
        for question, answer in [question_and_answer(answer_from(row))]
    ]


def put_on_board(room: Room, attempt: int) -> None:
    query = f"SELECT source, question, answer FROM attempts WHERE id = ? AND {_OF_CLASS}"
    for source, question, answer in room.records.read(query, str(attempt), room.group.id):
        room.show_on_board(json.loads(source or "null"), question or "", answer or "")
