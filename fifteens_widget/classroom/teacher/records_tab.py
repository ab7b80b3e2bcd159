"""Classes, the class code, and deleting. Backups are in record_files.py."""

from typing import ClassVar, TypedDict

from fifteens_widget.classroom.records import upkeep
from fifteens_widget.classroom.records.backups import LARGEST_BACKUP
from fifteens_widget.classroom.records.register import SchoolClass
from fifteens_widget.classroom.room import HERE_SECONDS
from fifteens_widget.classroom.teacher.desk import Tab
from fifteens_widget.engine import FifteensError
from fifteens_widget.protocol import Command
from fifteens_widget.text import phrase


class ClassRow(TypedDict):
    """`pupils` is how many it has."""

    id: int
    name: str
    pupils: int


class RecordsView(TypedDict):
    """`id` and `name` are the open class's, and `seated` is how many of its pupils are in."""

    id: int
    name: str
    seated: int
    classes: list[ClassRow]
    records_path: str
    largest_backup: int


class RecordsTab(Tab[RecordsView]):
    """Each command is answered with a sentence to show."""

    def describe(self) -> RecordsView:
        records, group = self.room.records, self.room.group
        return {
            "id": group.id,
            "name": group.name,
            "seated": len(self.room.seen_within(HERE_SECONDS)),
            "classes": [
                {"id": each.id, "name": each.name, "pupils": len(records.pupils(each))}
                for each in sorted(records.classes(), key=lambda each: each.id)
            ],
            "records_path": str(records.path),
            "largest_backup": LARGEST_BACKUP,
        }

    def _new_code(self) -> str:
        self.room.change_to(self.room.records.change_code(self.room.group))
        return phrase("The class has a new code. Pupils who have joined stay in.")

    def _add_class(self, *, name: str) -> str:
        """It is not opened, so a slip of the keys throws nobody out."""
        self._check_is_free(name)
        return phrase("{name} is saved.", name=self.room.records.add_class(name).name)

    def _rename_class(self, *, name: str) -> str:
        self._check_is_free(name, self.room.group)
        self.room.change_to(self.room.records.rename_class(self.room.group, name))
        return phrase("{name} is saved.", name=self.room.group.name)

    def _open_class(self, *, name: str) -> str:
        if not self.room.records.class_called(name):
            raise FifteensError(phrase("There is no such class."))
        self.room.change_to(self.room.records.open_class(name))
        return phrase("{name} is open.", name=self.room.group.name)

    def _delete_class(self, *, id: int) -> str:
        records = self.room.records
        group = next((each for each in records.classes() if each.id == id), None)
        if not group:
            raise FifteensError(phrase("There is no such class."))
        upkeep.delete_class(records, group)
        if id == self.room.group.id:
            self.room.change_to(records.open_class())
        return phrase("{name} and its records are deleted.", name=group.name)

    def _check_is_free(self, name: str, own: SchoolClass | None = None) -> None:
        if (same := self.room.records.class_called(name)) and same != own:
            raise FifteensError(phrase("There is already a class called {name}.", name=same.name))

    commands: ClassVar = {
        "new-code": Command(_new_code, keyed=False),
        "add-class": Command(_add_class, keyed=False),
        "rename-class": Command(_rename_class, keyed=False),
        "open-class": Command(_open_class, keyed=False),
        "delete-class": Command(_delete_class, keyed=False),
    }
