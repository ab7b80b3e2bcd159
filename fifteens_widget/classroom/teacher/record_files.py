"""The sign-in cards, a backup, and the way back from one."""

import asyncio
import sqlite3
import tempfile
from contextlib import suppress
from datetime import date
from pathlib import Path
from urllib.parse import quote

from tornado.iostream import StreamClosedError

from fifteens_widget.classroom.access import LargeRequestHandler
from fifteens_widget.classroom.records import backups, signing_in
from fifteens_widget.classroom.records.names import folded
from fifteens_widget.classroom.teacher.teacher_handler import TeacherHandler
from fifteens_widget.engine import FifteensError
from fifteens_widget.hosting.voila.pages import PageError
from fifteens_widget.printing.sign_in_cards import SignInCard, sign_in_cards_pdf
from fifteens_widget.text import nearest_tag, phrase, said, speaking

_CHUNK = 256 * 1024
_NO_ROOM = phrase("That could not be written. This computer’s disk may be full.")


class SignInCardsHandler(TeacherHandler):
    """For the class, or for the one `pupil`."""

    async def get(self) -> None:
        room, only = self.room, self.get_argument("pupil", "")
        passes = signing_in.passes(room.records, room.group)
        cards = [
            SignInCard(
                each.pupil.name,
                f"{room.join_addresses[0]}?card={each.card}",
                each.pictures,
                nearest_tag(each.pupil.lang or room.lang),
            )
            for each in sorted(passes, key=lambda each: folded(each.pupil.name))
            if only in ("", str(each.pupil.id))
        ]
        options = {"paper": self.get_argument("paper", "a4"), "lang": self.visit.language.tag}
        try:
            if not cards:
                raise FifteensError(phrase("That pupil is not in this class."))
            content = await asyncio.to_thread(sign_in_cards_pdf, room.group.name, cards, **options)
        except FifteensError as error:
            raise PageError(400, phrase("That cannot be printed"), error.text) from error
        self.send_file(f"{room.group.name} sign-in cards.pdf", "application/pdf", content)


class BackupHandler(TeacherHandler):
    """Every class, in one file."""

    async def get(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, f"Fifteens {date.today()}.sqlite")
            try:
                await asyncio.to_thread(backups.back_up, self.room.records, path)
            except sqlite3.OperationalError as error:
                raise PageError(503, _NO_ROOM) from error
            self.set_header("Content-Type", "application/vnd.sqlite3")
            self.set_header("Content-Length", path.stat().st_size)
            self.set_header(
                "Content-Disposition", f"attachment; filename*=UTF-8''{quote(path.name)}"
            )
            with path.open("rb") as file, suppress(StreamClosedError):
                while chunk := file.read(_CHUNK):
                    self.write(chunk)
                    await self.flush()


class RestoreHandler(LargeRequestHandler, TeacherHandler):
    """The body is a backup. It is answered with a `problem`, or with none."""

    _folder: tempfile.TemporaryDirectory[str] | None = None
    _has_fitted = True

    def largest_body(self) -> int:
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._path = Path(self._folder.name, "backup.sqlite")
        return backups.LARGEST_BACKUP

    def data_received(self, chunk: bytes) -> None:
        try:
            with self._path.open("ab") as file:
                file.write(chunk)
        except OSError:
            self._has_fitted = False

    async def post(self) -> None:
        async with self.room.teachers_turn:
            problem = await self._restore() if self._has_fitted else _NO_ROOM
        with speaking(self.visit.language):
            self.finish({"problem": problem and said(problem)})

    async def _restore(self) -> str | None:
        room = self.room
        try:
            await asyncio.to_thread(backups.restore, room.records, self._path)
        except FifteensError as error:
            return error.text
        except sqlite3.OperationalError:
            return _NO_ROOM
        room.change_to(room.records.classes()[0])
        room.vacate(*room.seats)
        self.settings["teachers_pages"].clear()
        await self.end_kernels()
        return None

    def on_finish(self) -> None:
        if self._folder:
            self._folder.cleanup()

    def on_connection_close(self) -> None:
        super().on_connection_close()
        self.on_finish()
