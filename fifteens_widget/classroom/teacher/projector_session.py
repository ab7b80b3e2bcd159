"""How to join, for the projector."""

from functools import lru_cache
from typing import TypedDict

import segno

from fifteens_widget.classroom.room import HERE_SECONDS, Room
from fifteens_widget.protocol import Address, Session, Visit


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
