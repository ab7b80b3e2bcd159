"""The teacher's pages, and what they download."""

import asyncio
from typing import Any
from urllib.parse import quote

from tornado.escape import json_decode
from tornado.web import Finish, HTTPError

from fifteens_widget import printing
from fifteens_widget.classroom.access import ClassHandler, matches
from fifteens_widget.classroom.records.database import start_of_today
from fifteens_widget.classroom.teacher import spreadsheets
from fifteens_widget.classroom.teacher.labels import Library
from fifteens_widget.classroom.teacher.teacher_session import ProjectorSession, TeacherSession
from fifteens_widget.engine import FifteensError
from fifteens_widget.hosting.voila.pages import PageError
from fifteens_widget.printing.options import course_lesson
from fifteens_widget.protocol import Session, Snapshot, Visit
from fifteens_widget.text import phrase, speaking
from fifteens_widget.widgets.visit import served_visit


class TeacherHandler(ClassHandler):
    """Closed to any browser that has not opened the address that the server printed."""

    async def prepare(self, **options: Any) -> None:
        await super().prepare(**options)
        self.set_header("Cache-Control", "no-store")
        if matches(self.get_query_argument("key", ""), self.room.teacher_key):
            key = self.room.teacher_key
            self.set_cookie(self.teacher_cookie, key, httponly=True, samesite="Lax")
            self.redirect(self.link("/teacher"))  # The address bar may be on the projector.
            raise Finish
        if not self.is_teacher:
            advice = phrase(
                "Teachers: open the link that “fifteens class” printed when it started."
            )
            raise PageError(403, phrase("This page is for the teacher"), advice)

    def head(self, *_: str) -> None:
        """Answers a view that asks whether the server is there."""

    def since(self, by_default: str) -> float:
        return 0 if self.get_argument("period", by_default) == "all" else start_of_today()

    def send_file(self, name: str, kind: str, content: bytes) -> None:
        self.set_header("Content-Type", kind)
        self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{quote(name, '')}")
        self.finish(content)


class ViewHandler(TeacherHandler):
    """A page whose view asks `state` for its snapshots."""

    def get(self, view: str) -> None:
        title, state = {
            "teacher": (phrase("Teacher’s view"), "/teacher/state"),
            "projector": (phrase("Join your class"), "/teacher/projector/state"),
        }[view]
        xsrf = self.xsrf_token.decode()
        self.show("polled.html.j2", view=view, title=title, state=self.link(state), xsrf=xsrf)


class StateHandler(TeacherHandler):
    """A session over HTTP. It works in a thread, so that no pupil waits for it."""

    async def get(self) -> None:
        self.finish(await asyncio.to_thread(self._snapshot, None))

    async def post(self) -> None:
        try:
            command = json_decode(self.request.body)
        except ValueError:
            raise HTTPError(400) from None
        async with self.room.teachers_turn:
            snapshot = await asyncio.to_thread(self._snapshot, command)
        await self.end_kernels()
        self.finish(snapshot)

    def session(self, visit: Visit) -> Session[Any]:
        return TeacherSession(visit, self.room, Library(self.pages.folder), self.since("today"))

    def _snapshot(self, command: object) -> Snapshot:
        session = self.session(served_visit(self.request.query))
        return session.snapshot() if command is None else session.handle(command)


class ProjectorStateHandler(StateHandler):
    """How to join, and how many have."""

    def session(self, visit: Visit) -> Session[Any]:
        return ProjectorSession(visit, self.room)


class ExportHandler(TeacherHandler):
    """The records, for a spreadsheet."""

    async def get(self, sheet: str) -> None:
        group = self.room.group
        content = await asyncio.to_thread(self._csv, sheet)
        self.send_file(f"{group.name} {sheet}.csv", "text/csv; charset=utf-8", content)

    def _csv(self, sheet: str) -> bytes:
        with speaking(self.visit.language):
            library = Library(self.pages.folder)
            return spreadsheets.to_csv(self.room, library, sheet, self.since("all"))


class PrintHandler(TeacherHandler):
    """A worksheet, the cut-out cards or the desk mat."""

    async def get(self, kind: str) -> None:
        try:
            name, content = await asyncio.to_thread(self._print, kind)
        except FifteensError as error:
            raise PageError(400, phrase("That cannot be printed"), error.text) from error
        self.send_file(f"Fifteens {name}.pdf", "application/pdf", content)

    def _print(self, kind: str) -> tuple[str, bytes]:
        options = {"paper": self.get_argument("paper", "a4"), "lang": self.visit.language.tag}
        if kind == "cards":
            return kind, printing.cards_pdf(**options)
        if kind == "mat":
            return kind, printing.mat_pdf(self.get_argument("game", "fifteens"), **options)
        name, level, seed = (self.get_argument(key, "") for key in ("lesson", "level", "seed"))
        # Printing a notebook runs it, so an address may name only those that are served.
        own = {each.file: each.path for each in Library(self.pages.folder).lessons}
        lesson = own.get(name) or course_lesson(name).number
        content = printing.worksheet_pdf(lesson, level=level, seed=seed, **options)
        return f"lesson {name.removesuffix('.ipynb')} level {level} sheet {seed}", content
