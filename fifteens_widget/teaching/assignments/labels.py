"""What an item is called, for a child's list, a slip and a teacher's table."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypedDict

from ...engine import FifteensError
from ...engine.duels import DUELS
from ...text import phrase, phrase_for, plural
from ..lessons import LessonFile
from ..lessons.course import LESSONS
from ..tasks.bonds import rules_named
from ..tasks.skills import skill_label
from .assignment import Item, Kind

KINDS: dict[Kind, str] = {
    "lesson": phrase_for("to add", "Lesson"),
    "skill": phrase_for("to add", "Skill"),
    "check": phrase("Quick check"),
    "game": phrase_for("to add", "Game"),
    "duel": phrase("Game for two"),
}
PHASES = {1: phrase("Check before the lesson"), 2: phrase("Check after the lesson")}
OPPONENTS = {
    0: phrase("Two players"),
    1: phrase("Easy robot"),
    2: phrase("Clever robot"),
    3: phrase("Champion robot"),
}


class Label(TypedDict):
    """An item in words."""

    kind: Kind
    name: str
    title: str
    details: list[str]


def label_of(item: Item, lessons: Sequence[LessonFile]) -> Label:
    name = item.name if item.kind == "skill" else ""
    title = _title(item, lessons)
    return {"kind": item.kind, "name": name, "title": title, "details": _details(item)}


def level_label(level: int) -> str:
    return phrase("Level {level}", level=level)


def count_label(count: int) -> str:
    return plural("{count} question", "{count} questions", count)


def _title(item: Item, lessons: Sequence[LessonFile]) -> str:
    if item.kind == "skill":
        return skill_label(item.name[:60])
    if item.kind == "game":
        with suppress(FifteensError):
            return rules_named(item.name).title
    if item.kind == "duel" and item.name in DUELS:
        return DUELS[item.name].title
    titles = {each.id: each.title for each in (*map(LessonFile.of, LESSONS), *lessons)}
    return titles.get(item.name, item.name[:60])


def _details(item: Item) -> list[str]:
    if item.kind == "skill":
        return [level_label(item.level), count_label(item.count)]
    if item.kind == "check":
        return [PHASES[min(item.level, 2)]]
    if item.kind == "duel":
        return [OPPONENTS[item.level]]
    return [phrase("Deal {deal}", deal=item.deal[:20]) if item.deal else KINDS[item.kind]]
