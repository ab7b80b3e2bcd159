"""The people in a class list."""

import re
from dataclasses import dataclass
from statistics import median_high
from typing import NamedTuple

from fifteens_widget.classroom.roster.cells import Table, readings
from fifteens_widget.classroom.roster.headings import Part, name_columns
from fifteens_widget.engine import FifteensError
from fifteens_widget.text import phrase

_TITLE_ROWS = 30
_NUMBERING = re.compile(r"^(\d+\s*[.):-]?\s+|\d+[.)]|[-*•·\u2013]\s*)")
_NOTE = re.compile(r"\s*\([^()\d]*\)")
_WORD = re.compile(r"(?:عبد )?\S+")  # Abd is only half of a name.
_NOT_A_NAME = re.compile(
    r"[:@]|^#|^(n/a|null|nan|none)$|\b(totals?|class|list|year|grade|register|roster|pupils|students|"
    r"printed|exported|generated|classe|liste|clase|lista|клас|список|всього|разом|الصف|المجموع)\b",
    re.IGNORECASE,
)


class Person(NamedTuple):
    """The surname is for telling namesakes apart, and is never stored whole without need."""

    first: str
    surname: str


@dataclass(frozen=True)
class ClassList:
    """`skipped` are the rows under the headings that do not look like anyone."""

    people: list[Person]
    skipped: list[str]


def read_list(source: bytes | str, *, swapped: bool = False) -> ClassList:
    """`swapped` is for a list whose first names and surnames would be taken for each other."""
    tables = [table for table in readings(source) if table]
    headed = [(found, table) for table in tables if (found := _headings(table))]
    if headed:
        (_, place, columns), table = max(headed, key=lambda each: each[0][0])
        rows = [row for row in table[place + 1 :] if row != table[place]]
    else:
        rows, columns = _without_headings(tables, source)
    width = median_high(map(len, rows)) if rows else 0
    people = [_person(row, columns, swapped) for row in rows]
    are_numbered = 2 * sum(_has_digit(each.first + each.surname) for each in people) > len(people)
    found_list = ClassList([], [])
    titles = 0 if headed else next((n for n, row in enumerate(rows) if len(row) > 1), 0)
    for place, (row, person) in enumerate(zip(rows, people, strict=True)):
        name = " ".join(person).strip()
        is_stray = _has_digit(name) and not are_numbered and (len(row) < width or width == 1)
        is_title = place < titles and Part.FIRST in columns
        is_in_two_columns = all(person) and Part.FIRST in columns  # Emma List is somebody.
        if _is_name(person.first if is_in_two_columns else name) and not (is_stray or is_title):
            found_list.people.append(person)
        else:
            found_list.skipped.append(name or next(filter(None, row)))
    if not found_list.people:
        raise FifteensError(
            phrase("No names were found. Put one on each line, or head their column “Name”.")
        )
    return found_list


def _headings(table: Table) -> tuple[tuple[int, int], int, dict[Part, int]] | None:
    """The likeliest row of headings: how likely, its place and its columns."""
    found = [
        ((len(columns), len(row)), place, columns)
        for place, row in enumerate(table[: min(_TITLE_ROWS, len(table) - 1) or 1])
        if (columns := name_columns(row))
    ]
    return max(found, key=lambda each: each[0], default=None)


def _without_headings(tables: list[Table], source: bytes | str) -> tuple[Table, dict[Part, int]]:
    """The first column of names, and the next if that holds surnames."""
    if not tables:
        return [], {}
    rows = next((table for table in tables if median_high(map(len, table)) > 1), tables[0])
    if len(rows) == 1 and len(rows[0]) > 2 and all(map(_is_name, rows[0])):
        return [[cell] for cell in rows[0]], {Part.WHOLE: 0}  # Ada, Ben, Cy
    width = median_high(map(len, rows))
    columns = [[row[place] for row in rows if place < len(row)] for place in range(width)]
    names = [place for place, cells in enumerate(columns) if _holds_names(cells)] or [0]
    first = names[0]
    is_whole = 2 * sum(" " in cell for cell in columns[first]) > len(columns[first])
    if is_whole or first + 1 not in names:
        return rows, {Part.WHOLE: first}
    # People write "Khan, Sam", and programs "Sam,Khan".
    commas = source.count(", ") if isinstance(source, str) else source.count(b", ")
    order = (first + 1, first) if width == 2 and 2 * commas > len(rows) else (first, first + 1)
    return rows, dict(zip((Part.FIRST, Part.SURNAME), order, strict=True))


def _holds_names(cells: list[str]) -> bool:
    """Not dates, and not the same few words over and over."""
    names = {cell for cell in cells if _is_name(cell) and not _has_digit(cell)}
    return 2 * len(names) > len(cells)


def _person(row: list[str], columns: dict[Part, int], swapped: bool) -> Person:
    cell = {part: _NOTE.sub("", "".join(row[at : at + 1])) for part, at in columns.items()}
    first, surname = cell.get(Part.FIRST, ""), cell.get(Part.SURNAME, "")
    whole = _NUMBERING.sub("", cell.get(Part.WHOLE) or cell.get(Part.SURNAME_THEN_FIRST, ""))
    if first:  # Beside "Prénom", "Nom" is the surname.
        surname = surname or " ".join(w for w in whole.split() if w not in first.split())
    elif surname and surname not in whole:  # Beside "Apellidos", "Nombre" is the first name.
        first = whole
    else:
        is_backwards = Part.SURNAME_THEN_FIRST in columns or whole.startswith(surname or "\0")
        (first, surname), swapped = _split(whole, is_backwards, swapped), False
    if swapped:
        first, surname = surname, first
    if _is_name(preferred := cell.get(Part.PREFERRED, "")):
        first = preferred
    return Person(*map(_plain, (first, surname) if first else (surname, "")))


def _plain(name: str) -> str:
    """Without stray punctuation, and not in a register's capitals. JJ stays JJ."""
    name = name.strip(",;." if name.count(".") == 1 else ",;")
    return name.title() if name.isupper() and name[2:] else name


def _split(whole: str, is_backwards: bool, swapped: bool) -> tuple[str, str]:
    before, comma, after = (each.strip() for each in whole.partition(","))
    if comma and after:
        return (before, after) if swapped else (after, before)
    words = _WORD.findall(before) or [""]
    capitals = [word for word in words if word.isupper() and len(word.strip(".")) > 2]
    if 0 < len(capitals) < len(words) and not swapped:  # KHAN Sam
        return " ".join(word for word in words if word not in capitals), " ".join(capitals)
    if is_backwards == swapped or len(words) == 1:
        return words[0], " ".join(words[1:])
    if whole[0] in map(chr, range(0x400, 0x500)):  # A patronymic may follow her first name.
        return words[1], words[0]
    return words[-1], " ".join(words[:-1])


def _is_name(text: str) -> bool:
    return any(map(str.isalpha, text)) and not _NOT_A_NAME.search(text)


def _has_digit(text: str) -> bool:
    return any(map(str.isdecimal, text))
