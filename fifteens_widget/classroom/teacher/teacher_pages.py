"""The teacher's pages, and what they download."""

import asyncio
from dataclasses import dataclass, field
from typing import Any

from fifteens_widget import printing
from fifteens_widget.classroom.access import LargeRequestHandler
from fifteens_widget.classroom.teacher.desk import Desk
from fifteens_widget.classroom.teacher.labels import Library
from fifteens_widget.classroom.teacher.projector_session import ProjectorSession
from fifteens_widget.classroom.teacher.teacher_handler import TeacherHandler
from fifteens_widget.classroom.teacher.teacher_session import TeacherSession
from fifteens_widget.engine import FifteensError
from fifteens_widget.hosting.voila.pages import PageError
from fifteens_widget.printing.options import course_lesson
from fifteens_widget.text import phrase

LARGEST_UPLOAD = 20_000_000
_MOST_PAGES = 8


class ViewHandler(TeacherHandler):
    """A page whose view asks `state` for its snapshots."""

    def get(self, view: str) -> None:
        title, state = {
            "teacher": (phrase("Teacher’s view"), "/teacher/state"),
            "projector": (phrase("Join your class"), "/teacher/projector/state"),
        }[view]
        xsrf = self.xsrf_token.decode()
        self.show("polled.html.j2", view=view, title=title, state=self.link(state), xsrf=xsrf)


@dataclass
class OpenPage:
    """One page's session, which one thread at a time may use."""

    session: TeacherSession
    made_for: object
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class StateHandler(LargeRequestHandler, TeacherHandler):
    """A session over HTTP. It works in a thread, so that no pupil waits for it."""

    def largest_body(self) -> int:
        return LARGEST_UPLOAD  # A command may hold a whole class's hand-ins.

    async def get(self) -> None:
        page = await self._open_page()
        async with page.turn:
            self.finish(await asyncio.to_thread(page.session.snapshot))

    async def post(self) -> None:
        page = await self._open_page()
        async with self.room.teachers_turn, page.turn:
            await asyncio.to_thread(self.act, page.session)
            snapshot = await asyncio.to_thread(page.session.snapshot)
        await self.end_kernels()
        self.finish(snapshot)

    def act(self, session: TeacherSession) -> None:
        self.request.body = self.body()
        session.receive(self.command())

    async def _open_page(self) -> OpenPage:
        """A page names itself and its tab, so a session that has been dropped is made again."""
        pages: dict[str, OpenPage] = self.settings["teachers_pages"]
        name, tab = self.get_query_argument("page", ""), self.get_query_argument("tab", "live")
        made_for = self.room.group.id
        page = pages.get(name)
        if not page or page.made_for != made_for:
            desk = Desk(self.screen_visit(), self.room, self.pages.folder)
            page = OpenPage(await asyncio.to_thread(TeacherSession, desk, tab), made_for)
        pages.pop(name, None)
        pages[name] = page
        if len(pages) > _MOST_PAGES:
            del pages[next(iter(pages))]
        return page


class UploadHandler(StateHandler):
    """A file for the open tab."""

    def act(self, session: TeacherSession) -> None:
        purpose, name = (self.get_query_argument(key, "") for key in ("purpose", "name"))
        session.take_file(purpose, name, self.body())


class ProjectorStateHandler(TeacherHandler):
    """How to join, and how many have."""

    def get(self) -> None:
        self.finish(ProjectorSession(self.screen_visit(), self.room).snapshot())

    def post(self) -> None:
        self.finish(ProjectorSession(self.screen_visit(), self.room).handle(self.command()))


class PrintHandler(TeacherHandler):
    """A worksheet, the cut-out cards or the desk mat."""

    async def get(self, kind: str) -> None:
        try:
            name, content = await asyncio.to_thread(self._print, kind)
        except FifteensError as error:
            raise PageError(400, phrase("That cannot be printed"), error.text) from error
        self.send_file(f"Fifteens {name}.pdf", "application/pdf", content)

    def _print(self, kind: str) -> tuple[str, bytes]:
        paper = self.get_argument("paper", "a4")
        options: dict[str, Any] = {"paper": paper, "lang": self.visit.language.tag}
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
