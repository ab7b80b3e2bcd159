"""TypeScript declarations of what Python sends and takes, from its own annotations."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from fifteens_widget.classroom.teacher.board_tab import BoardTab
from fifteens_widget.classroom.teacher.groups_tab import GroupsTab
from fifteens_widget.classroom.teacher.hand_ins_tab import HandInsTab
from fifteens_widget.classroom.teacher.live_tab import LiveTab
from fifteens_widget.classroom.teacher.print_tab import PrintTab
from fifteens_widget.classroom.teacher.projector_session import ProjectorView
from fifteens_widget.classroom.teacher.pupils_tab import PupilsTab
from fifteens_widget.classroom.teacher.records_tab import RecordsTab
from fifteens_widget.classroom.teacher.reports_tab import ReportsTab
from fifteens_widget.classroom.teacher.teacher_session import TeacherSession
from fifteens_widget.maker import MakerSession
from fifteens_widget.protocol import Session
from fifteens_widget.protocol.commands import Field, fields_of
from fifteens_widget.protocol.session import Delivery, Envelope
from fifteens_widget.table import TableSession
from fifteens_widget.table.challenges import GradeTile
from fifteens_widget.table.choosing import GameTile
from fifteens_widget.table.duels import DuelSession
from fifteens_widget.table.keeping import Links, Readable
from fifteens_widget.table.kept import Sitting
from fifteens_widget.table.peeking import Review
from fifteens_widget.teaching import TaskSession
from fifteens_widget.teaching.assignments import (
    AssignmentSession,
    EditorSession,
    HandInsSession,
    TeachSession,
)
from fifteens_widget.teaching.assignments.assignment_session import Parcel
from fifteens_widget.teaching.assignments.labels import Label
from fifteens_widget.teaching.assignments.teach_session import Slip
from fifteens_widget.teaching.checks import CheckSession
from fifteens_widget.teaching.coding.own_drawing import EaselSession
from fifteens_widget.teaching.coding.surface import SurfaceView
from fifteens_widget.teaching.lessons.course_session import CourseView
from fifteens_widget.teaching.lessons.lesson_session import LessonSession, StepView
from fifteens_widget.teaching.lessons.visitors import GuestView
from fifteens_widget.teaching.practice import PracticeSession
from fifteens_widget.teaching.races import RaceSession
from fifteens_widget.teaching.reports import ClassReport, PupilReport
from fifteens_widget.text import Catalogue

PACKAGE = Path(__file__).parents[1] / "fifteens_widget"

# For each folder's shapes.d.ts: a session gives `Snapshot` and `Command`, a shape gives itself.
SOURCES: dict[str, tuple[type, ...]] = {
    "frontend/lesson": (LessonSession, StepView, GuestView, CourseView),
    "frontend/assignments/child": (AssignmentSession, Label, Parcel),
    "frontend/assignments/editor": (EditorSession,),
    "frontend/assignments/hand-ins": (HandInsSession,),
    "frontend/assignments/teach": (TeachSession, Slip),
    "frontend/storage": (Sitting,),
    "frontend/link": (Envelope, Delivery, Catalogue),
    "frontend/easel": (EaselSession, SurfaceView),
    "frontend/race": (RaceSession,),
    "frontend/task": (TaskSession,),
    "frontend/check": (CheckSession,),
    "frontend/practice": (PracticeSession,),
    "frontend/table": (TableSession, GameTile, GradeTile, Review, Links, Readable),
    "frontend/table/duels": (DuelSession,),
    "frontend/reports": (ClassReport, PupilReport),
    "frontend/maker": (MakerSession,),
    "frontend/classroom": (TeacherSession, ProjectorView),
    "frontend/classroom/hand-ins": (HandInsTab,),
    "frontend/classroom/board": (BoardTab,),
    "frontend/classroom/groups": (GroupsTab,),
    "frontend/classroom/live": (LiveTab,),
    "frontend/classroom/print": (PrintTab,),
    "frontend/classroom/pupils": (PupilsTab,),
    "frontend/classroom/records": (RecordsTab,),
    "frontend/classroom/reports": (ReportsTab,),
}

_HEADING = "// Generated from Python's annotations by `make generated`. Do not edit.\n"
_ENVELOPE = 'import("../link/shapes.d.ts").Envelope'
_PLAIN = {int: "number", float: "number", bool: "boolean", NoneType: "null", object: "unknown"}


def files() -> Iterator[tuple[Path, str]]:
    for folder, sources in SOURCES.items():
        writer = _Writer()
        for source in sources:
            writer.add(source)
        text = "\n".join([_HEADING, *writer.declarations])
        yield (
            PACKAGE / folder / "shapes.d.ts",
            text.replace("../link/", "../" * folder.count("/") + "link/"),
        )


class _Writer:
    def __init__(self) -> None:
        self.declarations: list[str] = []
        self._named: dict[str, object] = {}

    def add(self, source: type) -> None:
        if not issubclass(source, Session):
            self._type(source)
            return
        view = self._type(get_type_hints(source.describe)["return"])
        self.declarations.append(f"export type Snapshot = {view} & {_ENVELOPE};\n")
        commands = [
            "; ".join([f'do: "{name}"', *self._members(command.fields)])
            for name, command in source.commands.items()
        ]
        choices = "".join(f"\n  | {{ {command} }}" for command in commands) or " never"
        self.declarations.append(f"export type Command ={choices};\n")

    def _members(self, fields: Mapping[str, Field]) -> list[str]:
        return [
            f"{name}{'' if field.is_required else '?'}: {self._type(field.kind)}"
            for name, field in fields.items()
        ]

    def _type(self, kind: Any) -> str:
        origin, kinds = get_origin(kind), get_args(kind)
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self._type, kinds)))
        if origin is Literal:
            return " | ".join(map(json.dumps, kinds))
        if origin is tuple and kinds[-1] is not Ellipsis:
            return f"[{', '.join(map(self._type, kinds))}]"
        if origin is not None and issubclass(origin, Mapping):
            return f"Record<string, {self._type(kinds[1])}>"
        if origin is not None:
            return f"Array<{self._type(kinds[0])}>"
        if is_typeddict(kind) or is_dataclass(kind):
            return self._interface(kind)
        return "any" if kind is Any else "string" if issubclass(kind, str) else _PLAIN[kind]

    def _interface(self, shape: Any) -> str:
        name: str = shape.__name__
        if name not in self._named:
            self._named[name] = shape
            members = "".join(f"  {member};\n" for member in self._members(fields_of(shape)))
            self.declarations.append(f"export interface {name} {{\n{members}}}\n")
        elif self._named[name] is not shape:
            raise TypeError(f"Two shapes are called {name}.")
        return name
