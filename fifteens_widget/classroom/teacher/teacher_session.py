"""The teacher's view and the projector, as sessions. Each lasts for one request."""

import sqlite3
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, ClassVar, TypedDict
from urllib.parse import quote

import segno

from fifteens_widget.analysis import next_winnable_deal, solve
from fifteens_widget.classroom.room import HERE_SECONDS, Room
from fifteens_widget.classroom.teacher.labels import Library
from fifteens_widget.classroom.teacher.overview import Overview, overview
from fifteens_widget.engine import GAMES, FifteensError, parse_deal, random_deal
from fifteens_widget.game import Game
from fifteens_widget.printing.desk_mat import fits_a_mat
from fifteens_widget.protocol import Address, Command, NotSavedError, Session, Visit
from fifteens_widget.text import joined, phrase


class Option(TypedDict):
    """One line of a menu."""

    value: str
    label: str


class TeacherView(Overview):
    """`sent_to` is where latecomers go, if anywhere."""

    id: int
    name: str
    code: str
    seats: int
    is_saving: bool
    sent_to: str
    classes: list[str]
    records_path: str
    pages: list[Option]
    games: list[Option]
    sheets: list[Option]
    mats: list[Option]


class TeacherSession(Session[TeacherView]):
    """Each command is answered with a sentence to show."""

    def __init__(self, visit: Visit, room: Room, library: Library, since: float) -> None:
        super().__init__(visit)
        self._room, self._library, self._since = room, library, since

    def describe(self) -> TeacherView:
        room, library = self._room, self._library
        return {
            **overview(room, library, self._since),
            "id": room.group.id,
            "name": room.group.name,
            "code": room.group.code,
            "seats": room.size,
            "is_saving": room.is_saving,
            "sent_to": room.destination_title,
            "classes": [each.name for each in room.records.classes()],
            "records_path": str(room.records.path),
            "pages": [{"value": name, "label": library.label(name)} for name in library.to_send],
            "games": [{"value": name, "label": rules.title} for name, rules in GAMES.items()],
            "sheets": [
                {"value": v, "label": library.label(n)} for v, n in library.to_print.items()
            ],
            "mats": [{"value": n, "label": r.title} for n, r in GAMES.items() if fits_a_mat(r)],
        }

    def _obey(self, command: Mapping[str, Any]) -> object:
        try:
            return super()._obey(command)
        except sqlite3.OperationalError as error:
            self._room.is_saving = False
            raise NotSavedError from error

    def _send(self, *, page: str) -> str:
        if page not in self._library.to_send:
            raise FifteensError(phrase("There is no such lesson."))
        address = f"/{quote(page)}"
        if (lesson := self._library.lesson_at(address)) and lesson.problem:
            raise FifteensError(lesson.problem)
        self._room.send_to(address, self._library.label(page))
        return phrase("Sent everyone to “{page}”.", page=self._room.destination_title)

    def _deal(self, *, game: str, deal: str = "", link: str = "") -> str:
        query = link.strip().partition("?")[2].partition("#")[0]
        asked = Address(game=game) if game else Address.parse(query)
        if not (rules := asked.named_rules()):
            raise FifteensError(phrase("Paste the whole link that “Make a game” gave you."))
        typed = deal.strip() or asked.deal
        number = parse_deal(typed) if typed else next_winnable_deal(rules, random_deal())
        if not number:
            raise FifteensError(
                phrase("No winnable deal turned up. Try again, or type a deal number.")
            )
        is_hopeless = solve(Game(rules, number)).winnable is False
        address = replace(asked.playing(rules), deal=str(number), lang=None, others=())
        title = phrase("{game}, deal {number}", game=rules.title, number=number)
        self._room.send_to(f"/play.ipynb?{address.query()}", title)
        warning = phrase("This deal cannot be won, however it is played.") if is_hopeless else ""
        return joined([phrase("Everyone has {deal}.", deal=title), warning])

    def _new_code(self) -> str:
        self._room.change_to(self._room.records.change_code(self._room.group))
        return phrase("The class has a new code. Pupils who have joined stay in.")

    def _open_class(self, *, name: str) -> str:
        self._room.change_to(self._room.records.open_class(name))
        return phrase("{name} is open.", name=self._room.group.name)

    def _delete_pupil(self, *, pupil: int) -> str:
        room = self._room
        if pupil not in [each.id for each in room.records.pupils(room.group)]:
            raise FifteensError(phrase("That pupil is not in this class, so nothing was deleted."))
        room.records.delete_pupil(pupil)
        room.vacate(pupil)
        return phrase("That pupil and their records are deleted.")

    def _delete_class(self, *, id: int) -> str:
        room, group = self._room, self._room.group
        if id != group.id:
            raise FifteensError(phrase("That class is no longer open, so nothing was deleted."))
        room.records.delete_class(group.id)
        room.change_to(room.records.open_class())
        return phrase("{name} and its records are deleted.", name=group.name)

    commands: ClassVar = {
        "send": Command(_send, keyed=False),
        "deal": Command(_deal, keyed=False),
        "new-code": Command(_new_code, keyed=False),
        "open-class": Command(_open_class, keyed=False),
        "delete-pupil": Command(_delete_pupil, keyed=False),
        "delete-class": Command(_delete_class, keyed=False),
    }


class ProjectorView(TypedDict):
    """How to join. The likeliest of `addresses` comes first."""

    name: str
    code: str
    addresses: list[str]
    qr_code: str
    here: int


class ProjectorSession(Session[ProjectorView]):
    """It holds no pupil's name or work, since the whole class can see it."""

    def __init__(self, visit: Visit, room: Room) -> None:
        super().__init__(visit)
        self._room = room

    def describe(self) -> ProjectorView:
        room = self._room
        link = self.visit.href(room.join_addresses[0], Address(others=(("code", room.group.code),)))
        return {
            "name": room.group.name,
            "code": room.group.code,
            "addresses": room.join_addresses,
            "qr_code": _qr_code(link),
            "here": len(room.seen_within(HERE_SECONDS)),
        }


@lru_cache(maxsize=4)
def _qr_code(link: str) -> str:
    return segno.make(link, error="m", micro=False).svg_data_uri(border=3, light="#fff")
