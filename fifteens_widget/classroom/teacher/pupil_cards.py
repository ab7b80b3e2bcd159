"""What each pupil is doing now, from today's records and their seat."""

import sqlite3
import time
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal, TypedDict

from fifteens_widget.classroom.records.database import start_of_today, transaction
from fifteens_widget.classroom.records.recorded import Recorded, answer_from
from fifteens_widget.classroom.records.register import Pupil
from fifteens_widget.classroom.room import HERE_SECONDS, SEAT_KEPT_SECONDS, Room, Seat
from fifteens_widget.classroom.teacher import labels
from fifteens_widget.classroom.teacher.sending import progress_name_at
from fifteens_widget.teaching.checks import Check
from fifteens_widget.teaching.lessons.examples import Explore, Slides
from fifteens_widget.teaching.lessons.play import Play
from fifteens_widget.teaching.reports.counting import total
from fifteens_widget.teaching.reports.naming import question_and_answer, slip_label
from fifteens_widget.teaching.reports.periods import days_to, today
from fifteens_widget.text import looked_up

STUCK_AFTER_MISSES = 3
STUCK_AT_HELP = 3  # The rung of the help ladder that gives away part of the answer.
QUIET_AFTER_SECONDS = 180
# The records hold a title's English, which is not enough to look these up by.
_STEP_TITLES = {kind.title: kind.title for kind in (Slides, Explore, Play)}

Standing = Literal["working", "stuck", "quiet", "finished", "away"]


class Slip(TypedDict):
    """A wrong answer, and what it suggests."""

    attempt: int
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
    group: str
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


def pupil_cards(room: Room, library: labels.Library) -> list[PupilCard]:
    here = room.seen_within(HERE_SECONDS)
    with transaction(room.records.path) as database:
        groups = {pupil: group.name for group in room.groups.all() for pupil in group.members}
        work = _Work(database, room, library, {"since": start_of_today()}, groups)
        return [work.card(each, here.get(each.id)) for each in room.records.pupils(room.group)]


@dataclass
class _Work:
    database: sqlite3.Connection
    room: Room
    library: labels.Library
    scope: dict[str, float]
    groups: dict[int, str]

    def card(self, pupil: Pupil, seat: Seat | None) -> PupilCard:
        def select(what: str, table: str, rest: str = "") -> list[sqlite3.Row]:
            query = f"SELECT {what} FROM {table} WHERE pupil_id = :pupil AND at >= :since {rest}"
            return self.database.execute(query, self.scope | {"pupil": pupil.id}).fetchall()

        by_skill = Recorded(self.database, pupil.id).totals("skill", days_to(today(), 1))
        tried, correct, *_ = total(by_skill.values())
        ((played, won),) = select("total(games), total(wins)", "games", "AND strategy IS NULL")
        recent = select("*", "attempts", "ORDER BY at DESC, id DESC LIMIT 10")
        lessons = select("*", "progress", "ORDER BY at DESC")
        finished = select("lesson", "progress", "AND finished >= :since ORDER BY finished DESC")
        # A lesson reports its step as it opens, so an older step is not on this page.
        step = lessons[0] if lessons and (not seat or lessons[0]["at"] >= seat.opened) else None
        if step and recent and recent[0]["at"] > step["at"] and not recent[0]["lesson"]:
            step = None  # She has gone on to an assignment's questions.
        misses = _misses(recent, step, seat)
        last_active = max((event["at"] for event in [*lessons, *recent]), default=0)
        is_done = self._is_done(pupil, [row["lesson"] for row in finished], lessons)
        place = step["lesson"] if step else seat.notebook if seat else ""
        return {
            "id": pupil.id,
            "name": pupil.name,
            "alias": pupil.key[:8],
            "group": self.groups.get(pupil.id, ""),
            "state": _standing(misses, is_done, step, last_active) if seat else "away",
            "has_seat": pupil.id in self.room.seen_within(SEAT_KEPT_SECONDS),
            "place": self._label(place),
            "step": _reached(step) if step else None,
            "slip": _slip(misses[0]) if misses else None,
            "finished": [self._label(row["lesson"]) for row in finished],
            "tried": tried,
            "correct": correct,
            "played": int(played),
            "won": int(won),
        }

    def _is_done(self, pupil: Pupil, finished: list[str], lessons: list[sqlite3.Row]) -> bool:
        """With what she was sent to, or else with the last that she was in."""
        call = self.room.groups.call_for(pupil.id)
        if call and (sent := progress_name_at(call.address, self.library)):
            return sent in finished
        return bool(lessons) and lessons[0]["lesson"] in finished

    def _label(self, name: str) -> str:
        if name.startswith("assignment."):
            return self.library.label("assignment.ipynb")
        check = Check.named(name, self.library.lessons)
        return check.title if check else self.library.label(name)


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
    title = _STEP_TITLES.get(row["title"]) or looked_up(row["title"] or "")
    return {"step": row["step"], "steps": row["steps"], "title": title}


def _slip(attempt: sqlite3.Row) -> Slip:
    question, answer = question_and_answer(answer_from(attempt))
    label = slip_label(attempt["slip"])
    return {"attempt": attempt["id"], "question": question, "answer": answer, "label": label}
