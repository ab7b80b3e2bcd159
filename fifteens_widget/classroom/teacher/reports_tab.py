"""The class's work in a period, or one pupil's."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import ClassVar, Literal, TypedDict

from fifteens_widget.classroom.records.bulk import catch_up
from fifteens_widget.classroom.records.database import connect
from fifteens_widget.classroom.records.recorded import Recorded
from fifteens_widget.classroom.room import Room
from fifteens_widget.classroom.teacher.desk import Tab
from fifteens_widget.classroom.teacher.pooled_games import Pooled, pooled_games
from fifteens_widget.classroom.teacher.suggestions import send_next_task, were_sent
from fifteens_widget.classroom.teacher.wrong_answers import put_on_board
from fifteens_widget.protocol import Command
from fifteens_widget.teaching.reports import (
    ClassReport,
    PupilReport,
    class_report,
    pupil_report,
)
from fifteens_widget.teaching.reports.periods import between, today, written
from fifteens_widget.teaching.reports.small_groups import SmallGroup
from fifteens_widget.text import speaking

MOST_ANSWERS = 30
_COUNTING_SECONDS = 0.5
_LENGTHS = {"today": 1, "week": 7, "month": 28}

Span = Literal["today", "week", "month", "all", "dates"]


class Listed(TypedDict):
    """`alias` orders the pupils while their names are hidden."""

    id: int
    name: str
    alias: str


class ReportsView(TypedDict):
    """It has either the class's report or one pupil's. An end that is open has no date."""

    span: Span
    first: str
    last: str
    is_counting: bool
    pupils: list[Listed]
    whole_class: ClassReport | None
    were_sent: list[bool]
    """For each suggested group."""
    pool: list[Pooled]
    pupil: PupilReport | None


class ReportsTab(Tab[ReportsView]):
    """It opens on the whole class, today."""

    _span: Span = "today"
    _dates = ("", "")
    _pupil: int | None = None
    _suggested: Sequence[SmallGroup] = ()

    def describe(self) -> ReportsView:
        room, period, label = self.room, between(*self._ends()), self.desk.library.label
        is_counted = count_changes(room, _COUNTING_SECONDS)
        pupils, (first, last) = room.records.pupils(room.group), self._ends()
        with class_work(room) as works:
            one = next((work for work in works if work.id == self._pupil), None)
            whole_class = None if one else class_report(works, period, label)
            self._suggested = whole_class["groups"] if whole_class else []
            return {
                "span": self._span,
                "first": first,
                "last": last,
                "is_counting": not is_counted,
                "pupils": [{"id": p.id, "name": p.name, "alias": p.key} for p in pupils],
                "whole_class": whole_class,
                "were_sent": were_sent(room, self._suggested),
                "pool": [] if one else pooled_games(works, period),
                "pupil": pupil_report(one, period, label, MOST_ANSWERS) if one else None,
            }

    def _ends(self) -> tuple[str, str]:
        if self._span in _LENGTHS:
            return written(today() - _LENGTHS[self._span] + 1), written(today())
        return self._dates if self._span == "dates" else ("", "")

    def _choose(self, *, period: Span) -> None:
        self._dates, self._span = self._ends(), period

    def _choose_dates(self, *, first: str, last: str) -> None:
        self._dates, self._span = (first, last), "dates"

    def _open(self, *, pupil: int | None) -> None:
        self._pupil = pupil

    def _send(self, *, pupils: list[int], skill: str) -> None:
        """If answers have changed the group since it was tapped, the new one is shown instead."""
        for group in self._suggested:
            if (set(group["pupils"]), group["skill"]) == (set(pupils), skill):
                with speaking(self.visit.language):
                    send_next_task(self.room, group, self._suggested)

    def _show(self, *, attempt: int) -> bool:
        put_on_board(self.room, attempt)
        return True

    commands: ClassVar = {
        "send": Command(_send, keyed=False),
        "show": Command(_show, keyed=False),
        "period": Command(_choose, keyed=False),
        "dates": Command(_choose_dates, keyed=False),
        "open": Command(_open, keyed=False),
    }


def count_changes(room: Room, seconds: float) -> bool:
    """Whether all is counted. With the disk full, reports show what already is."""
    with suppress(sqlite3.OperationalError):
        return catch_up(room.records, room.group.id, seconds)
    return False


@contextmanager
def class_work(room: Room, *, at_one_moment: bool = True) -> Iterator[list[Recorded]]:
    """Reading at one moment keeps figures in step, but holds up a deletion while it lasts."""
    with closing(connect(room.records.path)) as database:
        if at_one_moment:
            database.execute("BEGIN")
        yield [Recorded(database, each.id, each.name) for each in room.records.pupils(room.group)]
