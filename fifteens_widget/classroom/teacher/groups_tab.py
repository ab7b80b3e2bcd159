"""Small groups, and the assignment that each is sent."""

from collections.abc import Mapping
from typing import ClassVar, TypedDict

from fifteens_widget.classroom.records.groups import Call, Group
from fifteens_widget.classroom.teacher import sending
from fifteens_widget.classroom.teacher.desk import Desk, Tab
from fifteens_widget.classroom.teacher.labels import Library
from fifteens_widget.engine import FifteensError
from fifteens_widget.protocol import Command
from fifteens_widget.teaching.assignments.editor_session import EditorSession
from fifteens_widget.text import phrase


class Member(TypedDict):
    """`alias` orders the pupils while their names are hidden."""

    id: int
    name: str
    alias: str
    group: int | None


class GroupCard(TypedDict):
    """`work` is what it was last sent. `is_overruled` if everyone has been sent elsewhere since."""

    id: int
    name: str
    work: str
    is_overruled: bool


class GroupsView(TypedDict):
    """The assignment that is being put together is the part called "editor"."""

    groups: list[GroupCard]
    pupils: list[Member]
    target: int | None
    """The group that it is for. None is everyone."""
    sent_to: str


class GroupsTab(Tab[GroupsView]):
    """Sending is answered with a sentence to show."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._editor = EditorSession(desk.visit.embedded(), desk.library.lessons)
        self._target: int | None = None

    def parts(self) -> Mapping[str, EditorSession]:
        return {"editor": self._editor}

    def describe(self) -> GroupsView:
        room, library = self.room, self.desk.library
        groups, to_all = room.groups.all(), room.groups.call_to_all()
        places = {pupil: group.id for group in groups for pupil in group.members}
        return {
            "groups": [_card(group, to_all, library) for group in groups],
            "pupils": [
                {"id": each.id, "name": each.name, "alias": each.key, "group": places.get(each.id)}
                for each in room.records.pupils(room.group)
            ],
            "target": self._target if self._target in [group.id for group in groups] else None,
            "sent_to": sending.title_of(to_all.address, library) if to_all else "",
        }

    def _save(self, *, group: int | None, name: str, pupils: list[int]) -> bool:
        groups = self.room.groups
        if name.strip().casefold() in [g.name.casefold() for g in groups.all() if g.id != group]:
            raise FifteensError(phrase("Another group has that name."))
        if group is None:
            self._target = groups.make(name, pupils).id
        else:
            groups.change(group, name, pupils)
        return True

    def _delete(self, *, group: int) -> None:
        self.room.groups.delete(group)

    def _choose(self, *, group: int | None) -> None:
        self._target = group

    def _open(self, *, group: int) -> None:
        """Put what the group was last sent in the editor."""
        self._target = group
        if call := self.room.groups.get(group).call:
            self._edit(call.address)

    def _paste(self, *, link: str) -> None:
        if not self._edit(link):
            raise FifteensError(phrase("Paste the whole link of an assignment."))

    def _send(self, *, group: int | None) -> str:
        sending.send_assignment(self.room, self._editor.assignment, group)
        if group is None:
            return phrase("Sent to everyone.")
        return phrase("Sent to {name}.", name=self.room.groups.get(group).name)

    def _send_again(self, *, group: int) -> None:
        if call := self.room.groups.get(group).call:
            self.room.groups.send(call.address, group)

    def _take_back(self, *, group: int | None) -> None:
        self.room.groups.send(None, group)

    def _edit(self, link: str) -> bool:
        if assignment := sending.assignment_at(link):
            self._editor.assignment = assignment
            self._editor.renew()
        return assignment is not None

    commands: ClassVar = {
        "save": Command(_save, keyed=False),
        "delete": Command(_delete, keyed=False),
        "choose": Command(_choose, keyed=False),
        "open": Command(_open, keyed=False),
        "paste": Command(_paste, keyed=False),
        "send": Command(_send, keyed=False),
        "send-again": Command(_send_again, keyed=False),
        "take-back": Command(_take_back, keyed=False),
    }


def _card(group: Group, to_all: Call | None, library: Library) -> GroupCard:
    call = group.call
    return {
        "id": group.id,
        "name": group.name,
        "work": sending.title_of(call.address, library) if call else "",
        "is_overruled": bool(call and to_all and to_all.sent > call.sent),
    }
