"""What the teacher downloads from a report: spreadsheets, reports for home and groups' sheets."""

import asyncio
import math
from contextlib import suppress
from urllib.parse import quote

from tornado.iostream import StreamClosedError

from fifteens_widget.classroom.records.recorded import Recorded
from fifteens_widget.classroom.teacher.labels import Library
from fifteens_widget.classroom.teacher.reports_tab import class_work, count_changes
from fifteens_widget.classroom.teacher.spreadsheets import Chunks, Sheets, as_csv, as_workbook
from fifteens_widget.classroom.teacher.teacher_handler import TeacherHandler
from fifteens_widget.engine import FifteensError
from fifteens_widget.hosting.voila.pages import PageError
from fifteens_widget.printing.group_sheet import group_sheet_pdf
from fifteens_widget.printing.home_report import home_reports_pdf
from fifteens_widget.teaching.reports import Period, pupil_report
from fifteens_widget.teaching.reports.periods import between, days_to, today
from fifteens_widget.text import phrase, speaking

_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class _ReportHandler(TeacherHandler):
    """`from` and `to` are dates, and `pupils` a list of ids. Each, left out, means all."""

    def period(self) -> Period:
        if self.get_argument("period", "all") != "all":
            return days_to(today(), 1)
        return between(self.get_argument("from", ""), self.get_argument("to", ""))

    def chosen(self, works: list[Recorded]) -> list[Recorded]:
        ids = self.get_argument("pupils", "")
        return [work for work in works if not ids or str(work.id) in ids.split(",")]


class ExportHandler(_ReportHandler):
    """Sent as it is made, so a year's records take no more memory than a day's."""

    async def get(self, sheet: str) -> None:
        is_workbook = sheet == "records"
        name = f"{self.room.group.name} {sheet}.{'xlsx' if is_workbook else 'csv'}"
        self.set_header("Content-Type", _WORKBOOK if is_workbook else "text/csv; charset=utf-8")
        self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{quote(name, '')}")
        chunks = self._chunks(sheet)
        try:
            with speaking(self.visit.language), suppress(StreamClosedError):
                while (chunk := await asyncio.to_thread(next, chunks, None)) is not None:
                    self.write(chunk)
                    await self.flush()
        finally:
            await asyncio.to_thread(chunks.close)

    def _chunks(self, sheet: str) -> Chunks:
        count_changes(self.room, math.inf)
        with class_work(self.room, at_one_moment=False) as works:
            sheets = Sheets(self.chosen(works), self.period(), Library(self.pages.folder).label)
            yield from as_workbook(sheets) if sheet == "records" else as_csv(sheets, sheet)


class ReportPrintHandler(_ReportHandler):
    """A page for each pupil's home, or a worksheet for a small group."""

    async def get(self, kind: str) -> None:
        try:
            content = await asyncio.to_thread(self._homes if kind == "home" else self._group)
        except FifteensError as error:
            raise PageError(400, phrase("That cannot be printed"), error.text) from error
        self.send_file(f"{self.room.group.name} {kind}.pdf", "application/pdf", content)

    def _homes(self) -> bytes:
        period, label = self.period(), Library(self.pages.folder).label
        count_changes(self.room, math.inf)
        with class_work(self.room) as works:
            reports = [pupil_report(work, period, label, 0) for work in self.chosen(works)]
        reports.sort(key=lambda report: report["name"].casefold())
        return home_reports_pdf(reports, self.room.group.name, period, **self._options())

    def _group(self) -> bytes:
        skill, level = self.get_argument("skill", ""), self.get_argument("level", "1")
        with class_work(self.room) as works:
            members, day = self.chosen(works), self.period().as_of
            return group_sheet_pdf(members, skill, level, day, **self._options())

    def _options(self) -> dict[str, str]:
        return {"paper": self.get_argument("paper", "a4"), "lang": self.visit.language.tag}
