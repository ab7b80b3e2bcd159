"""A class's records as CSV that a spreadsheet reads as it was written."""

import csv
import io
import re
import sqlite3
from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from pathlib import Path

from fifteens_widget.classroom import labels
from fifteens_widget.classroom.database import connect
from fifteens_widget.classroom.records import shown_name
from fifteens_widget.teaching import skill_label

Columns = dict[str, Callable[[sqlite3.Row], object]]

_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
# Text that Excel would turn into a date or a time, round, or strip of its leading zeros.
_MISREAD = re.compile(r"\d+([-/:]\d+)+|\d{12,}|0\d+|\d+e\d+", re.IGNORECASE)

_WHO_AND_WHEN: Columns = {
    "Pupil": shown_name,
    "Time": lambda row: f"{datetime.fromtimestamp(row['at']):%Y-%m-%d %H:%M:%S}",
}
_ANSWERS: Columns = {
    "Lesson": lambda row: labels.page_label(row["lesson"] or ""),
    "Step": lambda row: None if row["step"] is None else row["step"] + 1,
    "Skill": lambda row: skill_label(row["skill"]),
    "Level": lambda row: row["level"],
    "Question": lambda row: row["question"],
    "Answer": lambda row: row["answer"],
    "Right": lambda row: row["is_right"],
    "Slip": lambda row: labels.slip_label(row["slip"]),
    "Help used": lambda row: row["help"],
    "First addend": lambda row: row["first_addend"],
    "Second addend": lambda row: row["second_addend"],
}
_GAMES: Columns = {
    "Game": lambda row: labels.game_label(row["game"]),
    "Deal": lambda row: row["deal"],
    "Strategy": lambda row: labels.strategy_label(row["strategy"]),
    "Wins": lambda row: row["wins"],
    "Games": lambda row: row["games"],
}
SHEETS = {"answers": ("attempts", _ANSWERS), "games": ("games", _GAMES)}


def to_csv(path: Path, class_id: int, sheet: str) -> bytes:
    """One of `SHEETS`, with the byte-order mark by which Excel knows UTF-8."""
    table, own_columns = SHEETS[sheet]
    columns = _WHO_AND_WHEN | own_columns
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(columns)
    with closing(connect(path)) as database:
        for row in database.execute(
            f"SELECT * FROM {table} JOIN pupils ON pupils.id = pupil_id "
            "WHERE class_id = ? ORDER BY at",
            (class_id,),
        ):
            writer.writerow(_as_text(read(row)) for read in columns.values())
    return text.getvalue().encode("utf-8-sig")


def _as_text(value: object) -> object:
    if isinstance(value, str) and (_FORMULA.match(value) or _MISREAD.fullmatch(value)):
        return f"'{value}"
    return value
