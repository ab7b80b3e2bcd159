"""The class's work in a period."""

from typing import ClassVar, Literal

from fifteens_widget.classroom.records.database import start_of_today
from fifteens_widget.classroom.teacher.desk import Tab
from fifteens_widget.classroom.teacher.overview import Overview, overview
from fifteens_widget.protocol import Command

Period = Literal["today", "all"]


class ReportsView(Overview):
    """The figures, and the period that they cover."""

    period: Period


class ReportsTab(Tab[ReportsView]):
    """It opens on today."""

    _period: Period = "today"

    def describe(self) -> ReportsView:
        since = 0 if self._period == "all" else start_of_today()
        return {**overview(self.room, self.desk.library, since), "period": self._period}

    def _choose(self, *, period: Period) -> None:
        self._period = period

    commands: ClassVar = {"period": Command(_choose, keyed=False)}
