"""What each person on a list is called: a first name, and a surname only as far as needed."""

import re
from collections import defaultdict
from typing import NamedTuple

from fifteens_widget.classroom.records.names import LONGEST_NAME, folded, tidy_name
from fifteens_widget.classroom.roster.reading import Person


class Entry(NamedTuple):
    """`name` is what she would be added as. `known_as` is the pupil who seems to be her already."""

    name: str
    known_as: str | None


def entries(people: list[Person], pupils: list[str]) -> list[Entry]:
    """In the list's order. `pupils` are the names that the class has."""
    namesakes = defaultdict(list)
    for place, person in enumerate(people):
        namesakes[folded(person.first)].append(place)
    found = {}
    for places in namesakes.values():
        surnames = {place: _letters(people[place].surname) for place in places}
        endings = _endings(people[places[0]].first, pupils)
        known = _recognised(surnames, endings)
        unlisted = [ending for name, ending in endings.items() if name not in known.values()]
        for place in places:
            others = [each for each in surnames.values() if each != surnames[place]] + unlisted
            others += [""] * (place in known)
            found[place] = Entry(_name(people[place], others), known.get(place))
    return [found[place] for place in range(len(people))]


def _letters(text: str) -> str:
    return folded(text) if any(map(str.isalnum, text)) else ""


def _endings(first: str, pupils: list[str]) -> dict[str, str]:
    """What follows this first name, for each pupil who has it."""
    count, wanted = len(first.split()), folded(first[:LONGEST_NAME])
    words = {name: re.sub(r" \(\d+\)$", "", name).split() for name in pupils}
    return {
        name: _letters("".join(its[count:]))
        for name, its in words.items()
        if folded(" ".join(its[:count])) == wanted
    }


def _recognised(surnames: dict[int, str], endings: dict[str, str]) -> dict[int, str]:
    """A pupil is claimed only if one surname fits her: a plain "Sam" could be either of two."""
    known: dict[int, str] = {}
    for name, ending in sorted(endings.items(), key=lambda each: -len(each[1])):
        free = {p: s for p, s in surnames.items() if p not in known and s.startswith(ending)}
        fitting = {p: s for p, s in free.items() if s == ending} or free
        if len({*fitting.values()}) == 1:
            known[min(fitting)] = name
    return known


def _name(person: Person, others: list[str]) -> str:
    first, surname = person
    if not (others and surname):
        return tidy_name(first[:LONGEST_NAME])
    starts = (surname[:length] for length in range(1, len(surname) + 1))
    telling = (s for s in starts if not any(other.startswith(_letters(s)) for other in others))
    ending = next(telling, surname)[: LONGEST_NAME // 2]
    return tidy_name(f"{first[: LONGEST_NAME - len(ending) - 1]} {ending}")
