"""Work done at home, taken into the class's records."""

from collections.abc import Mapping
from typing import ClassVar, TypedDict

from fifteens_widget.classroom.records.class_tray import ClassTray
from fifteens_widget.classroom.records.register import Pupil
from fifteens_widget.classroom.teacher.desk import Desk, Option, Tab
from fifteens_widget.protocol import Command, MalformedError
from fifteens_widget.teaching.assignments import HandInsSession

_NEW, _NOBODY = "new", "nobody"


class Unclaimed(TypedDict):
    """A hand-in, with the pupils whose it may be: the likeliest first."""

    key: str
    name: str
    title: str
    likely: list[Option]


class HandInsTabView(TypedDict):
    """The rest is the part called "hand-ins"."""

    unclaimed: list[Unclaimed]
    pupils: list[Option]


class HandInsTab(Tab[HandInsTabView]):
    """The page for teachers' own view of hand-ins, over the records."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._tray = ClassTray(self.room.records, self.room.group)
        self._session = HandInsSession(self._tray, self.visit, desk.library.lessons)

    def _claim(self, *, hand_in: str, pupil: str) -> None:
        records, group, waiting = self.room.records, self.room.group, self._tray.waiting
        if hand_in not in waiting:
            return
        if pupil == _NOBODY:
            del waiting[hand_in]
        elif pupil == _NEW:
            self._tray.give(waiting[hand_in], records.add_pupil(group, waiting[hand_in].name).id)
        elif pupil in (str(each.id) for each in records.pupils(group)):
            self._tray.give(waiting[hand_in], int(pupil))
        else:
            raise MalformedError

    commands: ClassVar = {"claim": Command(_claim, keyed=False)}

    def parts(self) -> Mapping[str, HandInsSession]:
        return {"hand-ins": self._session}

    def describe(self) -> HandInsTabView:
        records, group, waiting = self.room.records, self.room.group, self._tray.waiting
        return {
            "unclaimed": [
                {
                    "key": key,
                    "name": hand_in.name,
                    "title": hand_in.assignment.heading,
                    "likely": _options(records.pupils_called(group, hand_in.name)),
                }
                for key, hand_in in waiting.items()
            ],
            "pupils": _options(records.pupils(group) if waiting else []),
        }


def _options(pupils: list[Pupil]) -> list[Option]:
    return [{"value": str(pupil.id), "label": pupil.name} for pupil in pupils]
