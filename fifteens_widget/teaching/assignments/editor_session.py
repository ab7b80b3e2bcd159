"""The form in which a teacher puts an assignment together."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar, Literal, TypedDict, get_args

from ...protocol import Command, MalformedError, Session, Visit
from ..lessons import LessonFile
from .assignment import LONGEST_TITLE, MOST_ITEMS, Assignment, Item, Kind, tidied
from .item_fields import Field, FieldName, changed, fields_of, names_for, warning_about
from .labels import KINDS

Switch = Literal["numerals", "hide_sum", "guard", "read_aloud"]


class ItemForm(TypedDict):
    """One item's fields."""

    kind: Kind
    fields: list[Field]
    warning: str | None


class EditorView(TypedDict):
    """`kinds` are those that can be added, with their labels."""

    title: str
    longest_title: int
    items: list[ItemForm]
    kinds: list[tuple[Kind, str]]
    is_full: bool
    switches: dict[str, bool]
    lang: str
    can_undo: bool


class EditorSession(Session[EditorView]):
    """`assignment` is always one that can be sent, though it may have no items. It may be set."""

    def __init__(self, visit: Visit | None = None, lessons: Sequence[LessonFile] = ()) -> None:
        super().__init__(visit)
        self.assignment, self.lessons = _blank(), lessons
        self._before_erasing: Assignment | None = None

    def add(self, *, kind: Kind) -> None:
        """The first of its kind that is not in the list yet."""
        names = [*names_for(kind, self.lessons)]
        if not names:
            raise MalformedError
        taken = {item.name for item in self.assignment.items if item.kind == kind}
        name = next((name for name in names if name not in taken), names[0])
        item = changed(Item(kind, name), "name", name, self.lessons)
        self._edit(items=(*self.assignment.items, item))

    def change(self, *, item: int, field: FieldName, value: str) -> None:
        items = self._items(item)
        items[item] = changed(items[item], field, value, self.lessons)
        self._edit(items=tuple(items))

    def remove(self, *, item: int) -> None:
        items, before = self._items(item), self.assignment
        del items[item]
        self._edit(items=tuple(items))
        self._before_erasing = before
        self.renew()

    def move_up(self, *, item: int) -> None:
        items = self._items(item)
        items.insert(max(item - 1, 0), items.pop(item))
        self._edit(items=tuple(items))
        self.renew()

    def start_afresh(self) -> None:
        if self.assignment.items or self.assignment.title:
            self._before_erasing, self.assignment = self.assignment, _blank()
            self.renew()

    def undo(self) -> None:
        self.assignment, self._before_erasing = self._before_erasing or self.assignment, None
        self.renew()

    def name(self, *, value: str) -> None:
        self._edit(title=tidied(value))

    def switch(self, *, name: Switch, on: bool) -> None:
        self._edit(**{str(name): on})

    def speak(self, *, value: str) -> None:
        if len(value) > 20:
            raise MalformedError
        self._edit(lang=tidied(value))

    commands: ClassVar = {
        "add": Command(add, keyed=False),
        "change": Command(change),
        "remove": Command(remove),
        "up": Command(move_up),
        "new": Command(start_afresh),
        "undo": Command(undo),
        "title": Command(name, keyed=False),
        "switch": Command(switch, keyed=False),
        "lang": Command(speak, keyed=False),
    }

    def describe(self) -> EditorView:
        assignment, lessons = self.assignment, self.lessons
        return {
            "title": assignment.title,
            "longest_title": LONGEST_TITLE,
            "items": [
                {
                    "kind": item.kind,
                    "fields": fields_of(item, lessons),
                    "warning": warning_about(item),
                }
                for item in assignment.items
            ],
            "kinds": [(kind, label) for kind, label in KINDS.items() if names_for(kind, lessons)],
            "is_full": len(assignment.items) == MOST_ITEMS,
            "switches": {name: getattr(assignment, name) for name in get_args(Switch)},
            "lang": assignment.lang,
            "can_undo": self._before_erasing is not None,
        }

    def _items(self, index: int) -> list[Item]:
        if not 0 <= index < len(self.assignment.items):
            raise MalformedError
        return [*self.assignment.items]

    def _edit(self, **changes: Any) -> None:
        self.assignment, self._before_erasing = replace(self.assignment, **changes), None


def _blank() -> Assignment:
    return Assignment(seed=secrets.randbelow(10**6))
