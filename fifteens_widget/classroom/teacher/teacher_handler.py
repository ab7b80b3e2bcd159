"""The base of every route that is the teacher's alone."""

from typing import Any
from urllib.parse import quote

from tornado.web import Finish

from fifteens_widget.classroom.access import ClassHandler, matches
from fifteens_widget.classroom.records.database import start_of_today
from fifteens_widget.hosting.voila.pages import PageError
from fifteens_widget.text import phrase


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
