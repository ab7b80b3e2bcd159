"""How to join, for the projector."""

from typing import TypedDict

from fifteens_widget.classroom.room import HERE_SECONDS, Room
from fifteens_widget.pictures.qr_code import qr_code
from fifteens_widget.protocol import Session, Visit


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
        link = f"{room.join_addresses[0]}?code={room.group.code}"
        return {
            "name": room.group.name,
            "code": room.group.code,
            "addresses": room.join_addresses,
            "qr_code": qr_code(link) or "",
            "here": len(room.seen_within(HERE_SECONDS)),
        }
