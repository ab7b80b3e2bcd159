"""What each tab of the teacher's view is given, and what it is."""

from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

from fifteens_widget.classroom.room import Room
from fifteens_widget.classroom.teacher.labels import Library
from fifteens_widget.protocol import Session, Visit
from fifteens_widget.protocol.commands import MalformedError
from fifteens_widget.protocol.session import View


class Option(TypedDict):
    """One line of a menu."""

    value: str
    label: str


@dataclass(frozen=True)
class Desk:
    """`folder` holds the notebooks that are served."""

    visit: Visit
    room: Room
    folder: Path

    @property
    def library(self) -> Library:
        """As the folder is now, since a lesson may be added during a class."""
        return Library(self.folder)


class Tab(Session[View]):
    """It lasts while it is open in one page, for one class, and is described at every poll."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.visit)
        self.desk, self.room = desk, desk.room

    def take_file(self, purpose: str, name: str, content: bytes) -> None:
        """A file that the view has given to `upload`. A FifteensError refuses it."""
        raise MalformedError
