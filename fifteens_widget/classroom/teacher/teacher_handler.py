"""The base of every route that is the teacher's alone."""

from dataclasses import replace
from typing import Any
from urllib.parse import quote

from tornado.escape import json_decode
from tornado.web import Finish, HTTPError

from fifteens_widget.classroom.access import ClassHandler, matches
from fifteens_widget.hosting.voila.notebook_page import reader_of
from fifteens_widget.hosting.voila.pages import PageError
from fifteens_widget.protocol import Address, Reader, Visit
from fifteens_widget.text import phrase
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

    def reader(self) -> Reader:
        """Never that of a pupil who has signed in on this browser."""
        return replace(reader_of(self), group=self.room.servers_lang)

    def screen_visit(self) -> Visit:
        return served_visit(Address(lang=self.visit.linked_lang).query(), self.visit.reader)

    def command(self) -> object:
        try:
            return json_decode(self.request.body)
        except ValueError:
            raise HTTPError(400) from None

    def head(self, *_: str) -> None:
        """Answers a view that asks whether the server is there."""

    def send_file(self, name: str, kind: str, content: bytes) -> None:
        self.set_header("Content-Type", kind)
        self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{quote(name, '')}")
        self.finish(content)
