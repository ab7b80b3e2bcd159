"""A class's records as CSV that a spreadsheet reads as it was written.

Programs find a column by its heading, so the headings are the same in every language.
"""

import csv
import io
import re
import sqlite3
from datetime import datetime

from fifteens_widget.classroom.records.database import transaction
from fifteens_widget.classroom.records.register import shown_name
from fifteens_widget.classroom.room import Room
from fifteens_widget.classroom.teacher import labels
from fifteens_widget.teaching import skill_label
from fifteens_widget.text import said

_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
# Text that Excel would turn into a date or a time, round, or strip of its leading zeros.
_MISREAD = re.compile(r"\d+([-/:]\d+)+|\d{12,}|0\d+|\d+e\d+", re.IGNORECASE)

_HEADINGS = {
    "answers": "Lesson,Step,Skill,Level,Question,Answer,Right,Slip,Help used,"
    "First addend,Second addend",
    "games": "Game,Deal,Strategy,Wins,Games",
}


def to_csv(room: Room, library: labels.Library, sheet: str, since: float = 0) -> bytes:
    """The "answers" or the "games", with the byte-order mark by which Excel knows UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["Pupil", "Time", *_HEADINGS[sheet].split(",")])
    with transaction(room.records.path) as database:
        for row in database.execute(
            f"SELECT * FROM {'attempts' if sheet == 'answers' else 'games'} "
            "JOIN pupils ON pupils.id = pupil_id WHERE class_id = ? AND at >= ? ORDER BY at",
            (room.group.id, since),
        ):
            who = shown_name(row["name"], row["namesake"])
            when = f"{datetime.fromtimestamp(row['at']):%Y-%m-%d %H:%M:%S}"
            what = _answer(row, library) if sheet == "answers" else _game(row)
            writer.writerow(map(_as_written, (who, when, *what)))
    return text.getvalue().encode("utf-8-sig")


def _answer(row: sqlite3.Row, library: labels.Library) -> tuple[object, ...]:
    return (
        library.label(row["lesson"] or "practice"),
        None if row["step"] is None else row["step"] + 1,
        skill_label(row["skill"]),
        row["level"],
        *labels.question_and_answer(row),
        row["is_right"],
        labels.slip_label(row["slip"]),
        row["help"],
        row["first_addend"],
        row["second_addend"],
    )


def _game(row: sqlite3.Row) -> tuple[object, ...]:
    game = labels.game_label(row["game"], row["title"])
    return game, row["deal"], labels.strategy_label(row["strategy"]), row["wins"], row["games"]


def _as_written(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = said(value)
    return f"'{text}" if _FORMULA.match(text) or _MISREAD.fullmatch(text) else text
