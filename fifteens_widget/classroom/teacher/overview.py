"""What the teacher's view shows, worked out from the records."""

import sqlite3
import time
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, Literal, TypedDict, cast

from fifteens_widget.analysis import wilson_interval
from fifteens_widget.classroom.records.database import transaction
from fifteens_widget.classroom.records.register import Pupil
from fifteens_widget.classroom.room import HERE_SECONDS, SEAT_KEPT_SECONDS, Room, Seat
from fifteens_widget.classroom.teacher import labels
from fifteens_widget.teaching import skill_label
from fifteens_widget.text import looked_up

STUCK_AFTER_MISSES = 3
STUCK_AT_HELP = 3  # The rung of the help ladder that gives away part of the answer.
QUIET_AFTER_SECONDS = 180
_OF_CLASS = "JOIN pupils ON pupils.id = pupil_id WHERE class_id = :class AND at >= :since"

Standing = Literal["working", "stuck", "quiet", "finished", "away"]


class Slip(TypedDict):
    """A wrong answer, and what it suggests."""

    question: str
    answer: str
    label: str


class StepReached(TypedDict):
    """`step` counts from 0, and is `steps` at the end."""

    step: int
    steps: int
    title: str


class PupilCard(TypedDict):
    """`alias` orders the pupils while their names are hidden."""

    id: int
    name: str
    alias: str
    state: Standing
    has_seat: bool
    place: str
    step: StepReached | None
    slip: Slip | None
    finished: list[str]
    tried: int
    correct: int
    played: int
    won: int


class SkillTally(TypedDict):
    """The class's answers on one skill."""

    skill: str
    tried: int
    wrong: int


class CommonSlip(Slip):
    """One slip on one skill, with its latest example."""

    skill: str
    times: int
    pupils: int


class FactTally(TypedDict):
    """The class's answers on one addition fact."""

    first: int
    second: int
    tried: int
    wrong: int


class Pooled(TypedDict):
    """The class's games of one kind."""

    game: str
    strategy: str
    wins: int
    games: int
    pupils: int
    interval: tuple[float, float]


class Overview(TypedDict):
    """A class's work in a period."""

    pupils: list[PupilCard]
    skills: list[SkillTally]
    slips: list[CommonSlip]
    facts: list[FactTally]
    pool: list[Pooled]


def overview(room: Room, library: labels.Library, since: float) -> Overview:
    group, here = room.group, room.seen_within(HERE_SECONDS)
    with transaction(room.records.path) as database:
        work = _Work(database, room, library, {"class": group.id, "since": since})
        return {
            "pupils": [work.card(each, here.get(each.id)) for each in room.records.pupils(group)],
            "skills": work.skills(),
            "slips": work.slips(),
            "facts": work.facts(),
            "pool": work.pool(),
        }


@dataclass
class _Work:
    database: sqlite3.Connection
    room: Room
    library: labels.Library
    scope: dict[str, float]

    def card(self, pupil: Pupil, seat: Seat | None) -> PupilCard:
        def select(what: str, table: str, rest: str = "") -> list[sqlite3.Row]:
            query = f"SELECT {what} FROM {table} WHERE pupil_id = :pupil AND at >= :since {rest}"
            return self.database.execute(query, self.scope | {"pupil": pupil.id}).fetchall()

        ((tried, correct),) = select("count(*), total(is_right)", "attempts")
        ((played, won),) = select("total(games), total(wins)", "games", "AND strategy IS NULL")
        recent = select("*", "attempts", "ORDER BY at DESC, id DESC LIMIT 10")
        lessons = select("*", "progress", "ORDER BY at DESC")
        finished = select("lesson", "progress", "AND finished >= :since ORDER BY finished DESC")
        # A lesson reports its step as it opens, so an older step is not on this page.
        step = lessons[0] if lessons and (not seat or lessons[0]["at"] >= seat.opened) else None
        misses = _misses(recent, step, seat)
        last_active = max((event["at"] for event in [*lessons, *recent]), default=0)
        is_done = self._is_done([row["lesson"] for row in finished], lessons)
        place = step["lesson"] if step else seat.notebook if seat else ""
        return {
            "id": pupil.id,
            "name": pupil.name,
            "alias": pupil.key[:8],
            "state": _standing(misses, is_done, step, last_active) if seat else "away",
            "has_seat": pupil.id in self.room.seen_within(SEAT_KEPT_SECONDS),
            "place": self.library.label(place),
            "step": _reached(step) if step else None,
            "slip": _slip(misses[0]) if misses else None,
            "finished": [self.library.label(row["lesson"]) for row in finished],
            "tried": tried,
            "correct": int(correct),
            "played": int(played),
            "won": int(won),
        }

    def _is_done(self, finished: list[str], lessons: list[sqlite3.Row]) -> bool:
        """With the lesson that the class was sent to, or else with the last that they were in."""
        if sent := self.library.lesson_at(self.room.destination):
            return sent.id in finished
        return bool(lessons) and lessons[0]["lesson"] in finished

    def skills(self) -> list[SkillTally]:
        rows = self._rows(
            "SELECT skill, count(*) AS tried, sum(NOT is_right) AS wrong "
            f"FROM attempts {_OF_CLASS} GROUP BY skill ORDER BY avg(is_right), skill"
        )
        return [cast(SkillTally, row | {"skill": skill_label(row["skill"])}) for row in rows]

    def slips(self) -> list[CommonSlip]:
        # With max(), SQLite takes the bare columns from that row: the latest is the example.
        rows = self.database.execute(
            "SELECT slip, skill, question, answer, source, max(at), count(*) AS times, "
            f"count(DISTINCT pupil_id) AS pupils FROM attempts {_OF_CLASS} "
            "AND slip IS NOT NULL AND NOT is_right "
            "GROUP BY slip, skill ORDER BY pupils DESC, times DESC LIMIT 6",
            self.scope,
        )
        return [
            {
                **_slip(row),
                "skill": skill_label(row["skill"]),
                "times": row["times"],
                "pupils": row["pupils"],
            }
            for row in rows
        ]

    def facts(self) -> list[FactTally]:
        rows = self._rows(
            "SELECT first_addend AS first, second_addend AS second, count(*) AS tried, "
            f"sum(NOT is_right) AS wrong FROM attempts {_OF_CLASS} AND first_addend IS NOT NULL "
            # Whoever answers 12 to 8 + 4 = □ + 5 has added rightly.
            "AND slip IS NOT 'equals-as-answer' GROUP BY 1, 2"
        )
        return cast(list[FactTally], rows)

    def pool(self) -> list[Pooled]:
        rows = self._rows(
            "SELECT game, max(title) AS title, strategy, sum(wins) AS wins, sum(games) AS games, "
            f"count(DISTINCT pupil_id) AS pupils FROM games {_OF_CLASS} AND games > 0 "
            "GROUP BY game, strategy ORDER BY game, strategy"
        )
        return [
            {
                "game": labels.game_label(row["game"], row["title"]),
                "strategy": labels.strategy_label(row["strategy"]),
                "wins": row["wins"],
                "games": row["games"],
                "pupils": row["pupils"],
                "interval": wilson_interval(row["wins"], row["games"]),
            }
            for row in rows
        ]

    def _rows(self, query: str) -> list[dict[str, Any]]:
        return [*map(dict, self.database.execute(query, self.scope))]


def _misses(
    recent: list[sqlite3.Row], step: sqlite3.Row | None, seat: Seat | None
) -> list[sqlite3.Row]:
    """Wrong answers in a row, the latest first: on this step, or on a page that has no steps."""
    if step:
        here = [a for a in recent if (a["lesson"], a["step"]) == (step["lesson"], step["step"])]
    else:
        here = [attempt for attempt in recent if seat and attempt["at"] >= seat.opened]
    return list(takewhile(lambda attempt: not attempt["is_right"], here))


def _standing(
    misses: list[sqlite3.Row], is_done: bool, step: sqlite3.Row | None, last_active: float
) -> Standing:
    if len(misses) >= STUCK_AFTER_MISSES or (misses and misses[0]["help"] >= STUCK_AT_HELP):
        return "stuck"
    if is_done:
        return "finished"
    return "quiet" if step and time.time() - last_active > QUIET_AFTER_SECONDS else "working"


def _reached(row: sqlite3.Row) -> StepReached:
    return {"step": row["step"], "steps": row["steps"], "title": looked_up(row["title"] or "")}


def _slip(attempt: sqlite3.Row) -> Slip:
    question, answer = labels.question_and_answer(attempt)
    return {"question": question, "answer": answer, "label": labels.slip_label(attempt["slip"])}
