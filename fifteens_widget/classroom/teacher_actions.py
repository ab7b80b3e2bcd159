"""What the teacher can change from their view."""

import asyncio
import re
from urllib.parse import quote

from tornado.web import HTTPError

from fifteens_widget.analysis import next_winnable_deal
from fifteens_widget.classroom import labels
from fifteens_widget.classroom.records import SchoolClass
from fifteens_widget.classroom.teacher_pages import TeacherHandler
from fifteens_widget.engine import FifteensError, Rules, find_rules, parse_deal, random_deal
from fifteens_widget.engine.formats import from_link, query_for
from fifteens_widget.hosting import HostingError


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
