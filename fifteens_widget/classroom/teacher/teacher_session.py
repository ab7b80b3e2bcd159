"""The teacher's view: a row of tabs, of which only the open one exists."""

import sqlite3
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, TypedDict

from fifteens_widget.classroom.teacher.board_tab import BoardTab
from fifteens_widget.classroom.teacher.desk import Desk, Tab
from fifteens_widget.classroom.teacher.groups_tab import GroupsTab
from fifteens_widget.classroom.teacher.hand_ins_tab import HandInsTab
from fifteens_widget.classroom.teacher.live_tab import LiveTab
from fifteens_widget.classroom.teacher.print_tab import PrintTab
from fifteens_widget.classroom.teacher.pupils_tab import PupilsTab
from fifteens_widget.classroom.teacher.records_tab import RecordsTab
from fifteens_widget.classroom.teacher.reports_tab import ReportsTab
from fifteens_widget.engine import FifteensError
from fifteens_widget.protocol import Command, NotSavedError, Session

TABS: dict[str, Callable[[Desk], Tab[Any]]] = {
    "live": LiveTab,
    "groups": GroupsTab,
    "board": BoardTab,
    "reports": ReportsTab,
    "hand-ins": HandInsTab,
    "pupils": PupilsTab,
    "print": PrintTab,
    "records": RecordsTab,
}


class TeacherView(TypedDict):
    """`tab` is the name of the one part."""

    name: str
    code: str
    is_saving: bool
    is_paused: bool
    tab: str


class TeacherSession(Session[TeacherView]):
    """One page of the teacher's."""

    def __init__(self, desk: Desk, tab: str = "live") -> None:
        super().__init__(desk.visit)
        self._desk, self._room = desk, desk.room
        self._name = ""
        self._open(tab=tab)

    def describe(self) -> TeacherView:
        room = self._room
        return {
            "name": room.group.name,
            "code": room.group.code,
            "is_saving": room.is_saving,
            "is_paused": room.is_paused,
            "tab": self._name,
        }

    def parts(self) -> Mapping[str, Session[Any]]:
        return {self._name: self._tab}

    def take_file(self, purpose: str, name: str, content: bytes) -> None:
        with self.changing(), self._tab.changing():
            self._tab.problem = None
            try:
                self._tab.take_file(purpose, name, content)
            except FifteensError as error:
                self._tab.refuse(error)
            except sqlite3.OperationalError:
                self._not_saved()

    def _route(self, command: Mapping[str, Any], path: list[str]) -> object:
        try:
            return super()._route(command, path)
        except sqlite3.OperationalError:
            self._not_saved()
            return None

    def _not_saved(self) -> None:
        self._room.is_saving = False
        self._tab.refuse(NotSavedError())

    def _open(self, *, tab: str) -> None:
        name = tab if tab in TABS else "live"
        if name != self._name:
            self._name, self._tab = name, TABS[name](self._desk)

    def _pause(self, *, on: bool) -> None:
        self._room.is_paused = on

    commands: ClassVar = {
        "open": Command(_open, keyed=False),
        "pause": Command(_pause, keyed=False),
    }
