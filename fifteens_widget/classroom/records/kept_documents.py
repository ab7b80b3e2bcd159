"""A pupil's progress, games and stars: the documents that her pages would keep in a browser.

A page says which rows each of its writes replaces. Any other row of that name, from another
tablet or from a pupil merged into her, stays as a rival until one of her pages has merged it.
"""

from typing import TypedDict

from fifteens_widget.classroom.records.register import Records

MOST_BYTES = 5_000_000
MOST_DOCUMENTS = 1000
_LONGEST_NAME = 300


class Kept(TypedDict):
    """One row."""

    id: int
    name: str
    text: str


class Change(TypedDict):
    """With no text, it only removes."""

    name: str
    text: str | None
    replaces: list[int]


class TooMuchError(ValueError):
    """More than one pupil may keep."""


def documents_of(records: Records, pupil_id: int) -> list[Kept]:
    rows = records.read("SELECT * FROM documents WHERE pupil_id = ? ORDER BY id", pupil_id)
    return [{"id": row["id"], "name": row["name"], "text": row["text"]} for row in rows]


def keys_of(records: Records, pupil_id: int) -> list[str]:
    return [key for (key,) in records.read("SELECT key FROM keys WHERE pupil_id = ?", pupil_id)]


def keep(records: Records, pupil_id: int, changes: list[Change]) -> list[int | None]:
    """Make all the changes or none, and give the id of each new row."""
    ids: list[int | None] = []
    with records.writing() as database:
        for change in changes:
            name, text = change["name"], change["text"]
            if len(name) > _LONGEST_NAME:
                raise TooMuchError
            hers = "DELETE FROM documents WHERE pupil_id = ? AND name = ?"
            database.executemany(
                f"{hers} AND id = ?", [(pupil_id, name, old) for old in change["replaces"]]
            )
            if text is None:
                ids.append(None)
                continue
            database.execute(f"{hers} AND text = ?", (pupil_id, name, text))  # Sent twice.
            insert = "INSERT INTO documents (pupil_id, name, text) VALUES (?, ?, ?)"
            ids.append(database.execute(insert, (pupil_id, name, text)).lastrowid)
        count, size = database.execute(
            "SELECT count(*), total(length(text)) FROM documents WHERE pupil_id = ?", [pupil_id]
        ).fetchone()
        if any(ids) and (count > MOST_DOCUMENTS or size > MOST_BYTES):
            raise TooMuchError
    return ids
