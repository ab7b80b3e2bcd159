"""The teacher's view, and all that it can ask for."""

import asyncio
import re
from typing import Any
from urllib.parse import quote

import segno
from tornado.web import Finish, HTTPError

from fifteens_widget.analysis import next_winnable_deal
from fifteens_widget.engine import GAMES, FifteensError, Rules, find_rules, parse_deal, random_deal
from fifteens_widget.engine.formats import from_link, query_for
from fifteens_widget.hosting.classroom import export, labels
from fifteens_widget.hosting.classroom.access import ClassHandler, matches
from fifteens_widget.hosting.classroom.database import start_of_today
from fifteens_widget.hosting.classroom.pupil_pages import TEACHERS_NOTEBOOKS
from fifteens_widget.hosting.classroom.records import SchoolClass
from fifteens_widget.hosting.classroom.summary import summarise
from fifteens_widget.hosting.errors import HostingError
from fifteens_widget.hosting.pages import PageError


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


class ActionHandler(TeacherHandler):
    """The view's buttons. Each is answered with a sentence to show."""

    async def post(self, name: str) -> None:
        actions = {
            "send": self._send,
            "deal": self._deal,
            "new-code": self._new_code,
            "open-class": self._open_class,
            "delete-pupil": self._delete_pupil,
            "delete-class": self._delete_class,
        }
        if name not in actions:
            raise HTTPError(404)
        try:
            self.finish({"text": await actions[name]()})
        except FifteensError as error:
            self.set_status(400)
            self.finish({"text": str(error)})

    async def _send(self) -> str:
        notebook = self.get_argument("page", "")
        if notebook not in self.pupils_notebooks():
            raise HostingError("There is no such lesson.")
        self.room.send_to(f"/{quote(notebook)}", labels.page_label(notebook))
        return f"Sent everyone to “{self.room.destination_title}”."

    async def _deal(self) -> str:
        rules = self._chosen_rules()
        if typed := self.get_argument("deal", ""):
            deal = parse_deal(typed)
        elif found := await asyncio.to_thread(next_winnable_deal, rules, random_deal()):
            deal = found
        else:
            raise HostingError("No winnable deal turned up. Try again, or type a deal number.")
        address = f"/play.ipynb?{query_for(rules)}&deal={deal}"
        self.room.send_to(address, f"{rules.title}, deal {deal}")
        return f"Everyone has {self.room.destination_title}."

    def _chosen_rules(self) -> Rules:
        if game := self.get_argument("game", ""):
            return find_rules(game)
        if found := re.search(r"\brules=(\w+)", self.get_argument("link", "")):
            return from_link(found[1])
        raise HostingError("Paste the whole link that “Make a game” gave you.")

    async def _new_code(self) -> str:
        self.room.group = self.room.records.change_code(self.room.group)
        return "The class has a new code. Pupils who have joined stay in."

    async def _open_class(self) -> str:
        await self._change_to(self.room.records.open_class(self.get_argument("name", "")))
        return f"{self.room.group.name} is open."

    async def _delete_pupil(self) -> str:
        pupil_id = self.number("pupil")
        self.room.records.delete_pupil(pupil_id)
        await self.end_kernels(self.room.vacate(pupil_id))
        return "That pupil and their records are deleted."

    async def _delete_class(self) -> str:
        group = self.room.group
        if self.number("class") != group.id:  # A repeated click must not take the next class too.
            raise HostingError("That class is no longer open, so nothing was deleted.")
        self.room.records.delete_class(group.id)
        await self._change_to(self.room.records.open_class())
        return f"{group.name} and its records are deleted."

    async def _change_to(self, group: SchoolClass) -> None:
        room = self.room
        if group.id != room.group.id:
            room.group = group
            room.send_to("", "")
            await self.end_kernels(room.vacate(*room.seats))
