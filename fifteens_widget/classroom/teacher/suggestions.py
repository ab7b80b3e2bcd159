"""Making a suggested group one of the class's own."""

from collections.abc import Sequence

from fifteens_widget.classroom.room import Room
from fifteens_widget.classroom.teacher.sending import assignment_at, send_assignment
from fifteens_widget.teaching.assignments import Assignment, Item
from fifteens_widget.teaching.practice.topics import LONG_SKILLS
from fifteens_widget.teaching.reports.periods import today
from fifteens_widget.teaching.reports.small_groups import SmallGroup
from fifteens_widget.text import said

_QUESTIONS, _LONG_QUESTIONS = 8, 2
_LONGEST_LABEL = 21  # A group's name has room for this and a number.


def send_next_task(room: Room, group: SmallGroup, suggested: Sequence[SmallGroup]) -> None:
    """It is named after its skill, and numbered if that skill has several groups."""
    alike = [each for each in suggested if each["skill"] == group["skill"]]
    number = alike.index(group) + 1 if alike[1:] else ""
    made = room.groups.make(f"{said(group['label'])[:_LONGEST_LABEL]} {number}", group["pupils"])
    send_assignment(room, _next_task(group), made.id)


def were_sent(room: Room, suggested: Sequence[SmallGroup]) -> list[bool]:
    """Whether each is a group that has today's task, with nothing sent to everyone since."""
    to_all = room.groups.call_to_all()
    sent = [
        (set(each.members), assignment_at(each.call.address))
        for each in room.groups.all()
        if each.call and not (to_all and to_all.sent > each.call.sent)
    ]
    return [(set(group["pupils"]), _next_task(group)) in sent for group in suggested]


def _next_task(group: SmallGroup) -> Assignment:
    count = _LONG_QUESTIONS if group["skill"] in LONG_SKILLS else _QUESTIONS
    item = Item("skill", group["skill"], group["level"], count, group["rules"])
    return Assignment(items=(item,), seed=today())
