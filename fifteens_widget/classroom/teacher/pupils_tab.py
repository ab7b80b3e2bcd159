"""Who is in the class: adding a list, and renaming, merging, moving and deleting a pupil."""

from typing import ClassVar, TypedDict

from fifteens_widget.classroom.records import passwords, signing_in, upkeep
from fifteens_widget.classroom.records.names import tidy_name
from fifteens_widget.classroom.records.register import Pupil
from fifteens_widget.classroom.roster.naming import entries
from fifteens_widget.classroom.roster.reading import ClassList, read_list
from fifteens_widget.classroom.teacher.desk import Option, Tab
from fifteens_widget.engine import FifteensError
from fifteens_widget.pictures.password_pictures import picture_name, picture_svg
from fifteens_widget.printing.document import unprintable
from fifteens_widget.protocol import Command
from fifteens_widget.text import nearest_tag, phrase, plural

_SKIPPED_SHOWN = 10


class Member(TypedDict):
    """`alias` orders the pupils while their names are hidden."""

    id: int
    name: str
    alias: str
    lang: str | None
    pictures: list[str]
    is_locked: bool
    is_printable: bool


class Listed(TypedDict):
    """Someone on a class list. `known_as` is the pupil who seems to be her already."""

    name: str
    known_as: str | None


class Preview(TypedDict):
    """A class list that has been read, and not yet added."""

    people: list[Listed]
    skipped: list[str]
    is_swapped: bool


class Picture(TypedDict):
    """One of those that passwords are made of."""

    name: str
    svg: str


class PupilsView(TypedDict):
    """`classes` are the others, to which a pupil can be moved."""

    pupils: list[Member]
    classes: list[Option]
    pictures: dict[str, Picture]
    preview: Preview | None


class PupilsTab(Tab[PupilsView]):
    """Each change is answered with a sentence to show."""

    _source = b""
    _list: ClassList | None = None
    _is_swapped = False

    def describe(self) -> PupilsView:
        records, group = self.room.records, self.room.group
        passes = signing_in.passes(records, group)
        return {
            "pupils": [*map(_member, passes)],
            "classes": [
                {"value": str(each.id), "label": each.name}
                for each in records.classes()
                if each.id != group.id
            ],
            "pictures": {
                each: {"name": picture_name(each), "svg": picture_svg(each)}
                for each in passwords.PICTURES
            },
            "preview": self._preview([each.pupil.name for each in passes]),
        }

    def take_file(self, purpose: str, name: str, content: bytes) -> None:
        self._cancel()
        self._list, self._source = read_list(content), content

    def _preview(self, pupils: list[str]) -> Preview | None:
        if not self._list:
            return None
        listed = entries(self._list.people, pupils)
        return {
            "people": [{"name": name, "known_as": known_as} for name, known_as in listed],
            "skipped": self._list.skipped[:_SKIPPED_SHOWN],
            "is_swapped": self._is_swapped,
        }

    def _swap(self) -> None:
        self._list = read_list(self._source, swapped=not self._is_swapped)
        self._is_swapped = not self._is_swapped
        self.renew()

    def _cancel(self) -> None:
        self._source, self._list, self._is_swapped = b"", None, False
        self.renew()

    def _add(self, *, names: list[str]) -> str:
        added = self.room.records.add_pupils(self.room.group, names)
        self._cancel()
        return plural("Added {count} pupil.", "Added {count} pupils.", len(added))

    def _edit(self, *, pupil: int, name: str, lang: str) -> str:
        records, before = self.room.records, self._pupil(pupil)
        if tidy_name(name) != before.name:
            records.place(pupil, self.room.group, name)
        records.set_language(pupil, nearest_tag(lang))
        if (her := self._pupil(pupil)) != before:
            self.room.vacate(pupil)  # Her page loads again, and shows the change.
        return phrase("{name} is saved.", name=her.name)

    def _merge(self, *, pupil: int, into: int) -> str:
        gone, _ = self._pupil(pupil), self._pupil(into, other_than=pupil)
        kept = upkeep.merge(self.room.records, self.room.group, pupil, into)
        self.room.vacate(pupil, into)
        return phrase("The work of {other} now belongs to {name}.", other=gone.name, name=kept.name)

    def _move(self, *, pupil: int, into: int) -> str:
        records, her = self.room.records, self._pupil(pupil)
        group = next((each for each in records.classes() if each.id == into), None)
        if not group:
            raise FifteensError(phrase("There is no such class."))
        her = records.place(her.id, group)
        self.room.vacate(pupil)
        return phrase("{name} is now in {group}.", name=her.name, group=group.name)

    def _reset(self, *, pupil: int) -> str:
        her = self._pupil(pupil)
        signing_in.reset(self.room.records, pupil)
        self.room.vacate(pupil)
        return phrase("{name} has new pictures, and needs a new card.", name=her.name)

    def _unlock(self, *, pupil: int) -> None:
        signing_in.unlock(self.room.records, self._pupil(pupil).id)

    def _delete(self, *, pupil: int) -> str:
        her = self._pupil(pupil)
        upkeep.delete_pupil(self.room.records, pupil)
        self.room.vacate(pupil)
        return phrase("{name} and all their records are deleted.", name=her.name)

    def _pupil(self, pupil_id: int, other_than: int = 0) -> Pupil:
        for each in self.room.records.pupils(self.room.group):
            if each.id == pupil_id != other_than:
                return each
        raise FifteensError(phrase("That pupil is not in this class."))

    commands: ClassVar = {
        "swap": Command(_swap),
        "cancel": Command(_cancel),
        "add": Command(_add),
        "edit": Command(_edit, keyed=False),
        "merge": Command(_merge, keyed=False),
        "move": Command(_move, keyed=False),
        "reset": Command(_reset, keyed=False),
        "unlock": Command(_unlock, keyed=False),
        "delete": Command(_delete, keyed=False),
    }


def _member(hers: signing_in.Pass) -> Member:
    pupil = hers.pupil
    return {
        "id": pupil.id,
        "name": pupil.name,
        "alias": pupil.key,
        "lang": pupil.lang,
        "pictures": [*hers.pictures],
        "is_locked": not hers.guesses_left,
        "is_printable": not unprintable(pupil.name),
    }
