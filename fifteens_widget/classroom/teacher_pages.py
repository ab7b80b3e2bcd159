"""The teacher's view, and what it shows and downloads."""

import asyncio
from functools import partial
from typing import Any
from urllib.parse import quote

import segno
from tornado.web import Finish

from fifteens_widget import printing
from fifteens_widget.classroom import export, labels
from fifteens_widget.classroom.access import ClassHandler, matches
from fifteens_widget.classroom.database import start_of_today
from fifteens_widget.classroom.pupil_pages import TEACHERS_NOTEBOOKS
from fifteens_widget.classroom.summary import summarise
from fifteens_widget.engine import GAMES, FifteensError
from fifteens_widget.hosting import HostingError
from fifteens_widget.hosting.voila.pages import PageError


class TeacherHandler(ClassHandler):
    """Closed to any browser that has not opened the address that the server printed."""

    async def prepare(self, **options: Any) -> None:
        await super().prepare(**options)
        self.set_header("Cache-Control", "no-store")
        if matches(self.get_query_argument("key", ""), self.server.teacher_key):
            key = self.server.teacher_key
            self.set_cookie(self.teacher_cookie, key, httponly=True, samesite="Lax")
            self.redirect("/teacher")  # The address bar may be on the projector.
            raise Finish
        if not self.is_teacher:
            advice = "Teachers: open the link that “fifteens class” printed when it started."
            raise PageError(403, "This page is for the teacher", advice)

    def pupils_notebooks(self) -> list[str]:
        return [name for name in self.server.notebook_names() if name not in TEACHERS_NOTEBOOKS]

    def send_file(self, name: str, kind: str, content: bytes) -> None:
        self.set_header("Content-Type", kind)
        self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{quote(name, '')}")
        self.finish(content)

    def number(self, name: str) -> int:
        text = self.get_argument(name, "")
        if not text.isdecimal() or len(text) > 18:
            raise HostingError(f"The {name} must be a whole number, of up to 18 digits.")
        return int(text)


class ViewHandler(TeacherHandler):
    """The page itself."""

    def get(self) -> None:
        self.show(
            "teacher.html.j2",
            pages={name: labels.page_label(name) for name in self.pupils_notebooks()},
            games=GAMES,
            sheets=printing.SHEET_LESSONS,
            records_path=self.room.records.path,
            xsrf=self.xsrf_token.decode(),
        )


class ProjectorHandler(TeacherHandler):
    """How to join, large enough for the back of the room."""

    def get(self) -> None:
        address, *others = self.server.join_addresses()
        group = self.room.group
        qr_code = segno.make(f"{address}?code={group.code}", error="m", micro=False)
        self.show(
            "projector.html.j2",
            group=group,
            address=address,
            others=others,
            qr_code=qr_code.svg_data_uri(border=3, light="#fff"),
        )


class StateHandler(TeacherHandler):
    """Everything in the view that changes."""

    async def get(self) -> None:
        room, group = self.room, self.room.group
        since = 0 if self.get_argument("period", "") == "all" else start_of_today()
        work = await asyncio.to_thread(
            summarise, room.records.path, group.id, since, room.whereabouts()
        )
        self.finish(
            {
                "id": group.id,
                "name": group.name,
                "code": group.code,
                "seats": room.size,
                "sentTo": room.destination_title,
                "classes": [each.name for each in room.records.classes()],
                **work,
            }
        )


class ExportHandler(TeacherHandler):
    """The records, for a spreadsheet."""

    async def get(self, sheet: str) -> None:
        group = self.room.group
        content = await asyncio.to_thread(export.to_csv, self.room.records.path, group.id, sheet)
        self.send_file(f"{group.name} {sheet}.csv", "text/csv; charset=utf-8", content)


class PrintHandler(TeacherHandler):
    """A worksheet, the cut-out cards or the desk mat."""

    async def get(self, name: str) -> None:
        paper = self.get_argument("paper", "a4")
        if name == "worksheet":
            lesson, level, seed = (
                self.get_argument(key, "") for key in ("lesson", "level", "seed")
            )
            make = partial(printing.worksheet_pdf, lesson, level=level, seed=seed, paper=paper)
            name = f"lesson {lesson} level {level} sheet {seed}"
        else:
            make = partial(printing.cards_pdf if name == "cards" else printing.mat_pdf, paper=paper)
        try:
            content = await asyncio.to_thread(make)
        except FifteensError as error:
            raise PageError(400, "That cannot be printed", str(error)) from error
        self.send_file(f"Fifteens {name}.pdf", "application/pdf", content)
