"""The one writer of pupils' work."""

import json
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fifteens_widget.classroom.records.database import connect, start_of_today

_LONGEST_TEXT = 300
_SAME_SLIP = ("lesson", "step", "step_id", "skill", "question_id", "answer", "help")

Row = dict[str, object]


class Logbook:
    """Commits each event before it returns. One thread at a time may use it."""

    def __init__(self, path: Path) -> None:
        self._database = connect(path)

    def close(self) -> None:
        self._database.close()

    def add(self, pupil_id: int, event: Mapping[str, Any]) -> dict[str, int] | None:
        """A simulation's results are answered with the class's for today."""

        def row(*names: str) -> Row:
            given = {name: _storable(event.get(name)) for name in names}
            return {"pupil_id": pupil_id, "at": time.time(), **given}

        with self._database:
            match event["type"]:
                case "attempt":
                    self._add_attempt(row(*_SAME_SLIP, "level", "question", "reply", "slip"), event)
                case "step":
                    self._add_step(row("lesson", "step", "steps", "title", "step_id"))
                # A lesson's chosen cards have no deal number, and say nothing about chance.
                case "game" if event.get("deal"):
                    self._add_game(row("game", "deal", "title", "won"))
                case "results":
                    results = row("game", "title", "strategy", "wins", "games")
                    self._insert("games", results)
                    return self._class_total(results)
        return None

    def _insert(self, table: str, row: Row) -> None:
        names, marks = ", ".join(row), ", ".join("?" * len(row))
        self._database.execute(f"INSERT INTO {table} ({names}) VALUES ({marks})", [*row.values()])

    def _add_attempt(self, row: Row, event: Mapping[str, Any]) -> None:
        """The same slip twice running, from a second tap or after a reload, is one slip."""
        last = self._database.execute(
            "SELECT * FROM attempts WHERE pupil_id = ? AND at >= ? "
            "ORDER BY at DESC, id DESC LIMIT 1",
            (row["pupil_id"], start_of_today()),
        ).fetchone()
        is_wrong_again = last and not (last["is_right"] or event["right"])
        if is_wrong_again and all(last[name] == row[name] for name in _SAME_SLIP):
            return
        first, second = event.get("fact") or (None, None)
        source = json.dumps(event["source"]) if event.get("source") else None
        rest = {"first_addend": first, "second_addend": second, "source": source}
        self._insert("attempts", row | rest | {"is_right": bool(event["right"])})

    def _add_step(self, row: Row) -> None:
        self._database.execute(
            "INSERT INTO progress VALUES (:pupil_id, :at, :lesson, :step, :steps, :title, "
            ":step_id, CASE WHEN :step >= :steps THEN :at END) ON CONFLICT (pupil_id, lesson) "
            "DO UPDATE SET (at, step, steps, title, step_id, finished) = "
            "(:at, :step, :steps, :title, :step_id, coalesce(excluded.finished, finished))",
            row,
        )

    def _add_game(self, row: Row) -> None:
        """One deal counts once, however often it is undone and finished."""
        self._database.execute(
            "INSERT INTO games VALUES (:pupil_id, :at, :game, :deal, NULL, :won, 1, :title) "
            "ON CONFLICT (pupil_id, game, deal) "
            "DO UPDATE SET wins = max(wins, excluded.wins), at = excluded.at",
            row,
        )

    def _class_total(self, results: Row) -> dict[str, int]:
        return dict(
            self._database.execute(
                "SELECT sum(wins) AS wins, sum(games) AS games "
                "FROM games JOIN pupils ON pupils.id = pupil_id "
                "WHERE class_id = (SELECT class_id FROM pupils WHERE id = :pupil_id) "
                "AND at >= :today AND game = :game AND strategy = :strategy",
                results | {"today": start_of_today()},
            ).fetchone()
        )


def _storable(value: object) -> object:
    if value is None or isinstance(value, int):
        return value
    return str(value)[:_LONGEST_TEXT].encode(errors="replace").decode()
