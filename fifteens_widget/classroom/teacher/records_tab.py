"""Classes, the class code, and deleting."""

from typing import ClassVar, TypedDict

from fifteens_widget.classroom.teacher.desk import Option, Tab
from fifteens_widget.engine import FifteensError
from fifteens_widget.protocol import Command
from fifteens_widget.text import phrase


class RecordsView(TypedDict):
    """`id` and `name` are the open class's."""

    id: int
    name: str
    pupils: list[Option]
    classes: list[str]
    records_path: str


class RecordsTab(Tab[RecordsView]):
    """Each command is answered with a sentence to show."""

    def describe(self) -> RecordsView:
        records, group = self.room.records, self.room.group
        return {
            "id": group.id,
            "name": group.name,
            "pupils": [
                {"value": str(each.id), "label": each.name} for each in records.pupils(group)
            ],
            "classes": [each.name for each in records.classes()],
            "records_path": str(records.path),
        }

    def _new_code(self) -> str:
        self.room.change_to(self.room.records.change_code(self.room.group))
        return phrase("The class has a new code. Pupils who have joined stay in.")

    def _open_class(self, *, name: str) -> str:
        self.room.change_to(self.room.records.open_class(name))
        return phrase("{name} is open.", name=self.room.group.name)

    def _delete_pupil(self, *, pupil: int) -> str:
        room = self.room
        if pupil not in [each.id for each in room.records.pupils(room.group)]:
            raise FifteensError(phrase("That pupil is not in this class, so nothing was deleted."))
        room.records.delete_pupil(pupil)
        room.vacate(pupil)
        return phrase("That pupil and their records are deleted.")

    def _delete_class(self, *, id: int) -> str:
        room, group = self.room, self.room.group
        if id != group.id:
            raise FifteensError(phrase("That class is no longer open, so nothing was deleted."))
        room.records.delete_class(group.id)
        room.change_to(room.records.open_class())
        return phrase("{name} and its records are deleted.", name=group.name)

    commands: ClassVar = {
        "new-code": Command(_new_code, keyed=False),
        "open-class": Command(_open_class, keyed=False),
        "delete-pupil": Command(_delete_pupil, keyed=False),
        "delete-class": Command(_delete_class, keyed=False),
    }
