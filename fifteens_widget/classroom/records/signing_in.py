"""How a pupil shows who she is: by her card, her pictures, or a browser that she has signed in."""

import sqlite3
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from fifteens_widget.classroom.records import passwords
from fifteens_widget.classroom.records.database import start_of_today
from fifteens_widget.classroom.records.register import (
    Pupil,
    Records,
    SchoolClass,
    hashed,
    pupil_from,
)


@dataclass(frozen=True)
class Pass:
    """A pupil with her secrets, which only she and her teacher see."""

    pupil: Pupil
    pictures: tuple[str, ...]
    card: str
    guesses_left: int


def passes(records: Records, group: SchoolClass) -> list[Pass]:
    return [*map(_pass, records.read("SELECT * FROM pupils WHERE class_id = ?", group.id))]


def pass_of(records: Records, pupil_id: int) -> Pass:
    (row,) = records.read("SELECT * FROM pupils WHERE id = ?", pupil_id)
    return _pass(row)


def try_pictures(records: Records, pupil_id: int, pictures: Sequence[str]) -> bool:
    """A guess is counted before it is judged, so a full disk gives no free ones."""
    with records.turn:
        hers = pass_of(records, pupil_id)
        if not hers.guesses_left:
            return False
        records.write(
            "UPDATE pupils SET misses = ?, missed = ? WHERE id = ?",
            *(passwords.GUESSES - hers.guesses_left + 1, time.time(), pupil_id),
        )
        if is_right := tuple(pictures) == hers.pictures:
            unlock(records, pupil_id)
        return is_right


def unlock(records: Records, pupil_id: int) -> None:
    records.write("UPDATE pupils SET misses = 0, missed = 0 WHERE id = ?", pupil_id)


def sign_in(records: Records, pupil_id: int, token: str) -> None:
    records.write("INSERT OR REPLACE INTO sign_ins VALUES (?, ?)", hashed(token), pupil_id)


def sign_out(records: Records, tokens: Iterable[str]) -> None:
    for token in tokens:
        records.write("DELETE FROM sign_ins WHERE token_hash = ?", hashed(token))


def reset(records: Records, pupil_id: int) -> None:
    """Her old pictures and card stop working, and so does every browser that they let in."""
    with records.writing() as database:
        (old,) = database.execute("SELECT password FROM pupils WHERE id = ?", [pupil_id]).fetchone()
        database.execute(
            "UPDATE pupils SET (password, card, misses, missed) = (?, ?, 0, 0) WHERE id = ?",
            (passwords.new_password(unlike=old), passwords.new_card(), pupil_id),
        )
        database.execute("DELETE FROM sign_ins WHERE pupil_id = ?", [pupil_id])


def _pass(row: sqlite3.Row) -> Pass:
    misses = row["misses"] if row["missed"] >= start_of_today() else 0
    pictures = passwords.PASSWORDS[row["password"]]
    return Pass(pupil_from(row), pictures, row["card"], passwords.GUESSES - misses)
