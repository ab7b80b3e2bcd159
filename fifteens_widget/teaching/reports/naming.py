"""Words for ids, in the reader's language. An id that this release lacks stands for itself."""

import json
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypedDict

from ...text import ENGLISH, Text, looked_up, phrase, phrase_for
from ..lessons.course import LESSONS
from ..tasks.recalling import recalled
from ..tasks.skills import SKILLS, skill_label
from ..tasks.slips import SLIPS
from .counting import Answer
from .standing import Standing

Labeller = Callable[[str], str]
"""Gives the name of a lesson, or of another page, from its id."""


class Shown(TypedDict):
    """An answer, as a teacher reads it."""

    at: float
    skill: str
    question: str
    answer: str
    right: bool
    slip: str
    help: int
    attempt: int | None


def shown(answer: Answer) -> Shown:
    question, given = question_and_answer(answer)
    return {
        "at": answer["at"],
        "skill": skill_label(answer["skill"]),
        "question": question,
        "answer": given,
        "right": answer["right"],
        "slip": slip_label(answer["slip"]),
        "help": answer["help"],
        "attempt": answer.get("attempt"),
    }


def question_and_answer(answer: Answer) -> tuple[str, str]:
    """The English is as recorded. Another language takes making the task again, which is slow."""
    source, words = answer.get("source"), (answer["question"], answer["answer"])

    def again() -> tuple[Text, Text]:
        return _recalled(json.dumps(source), *words)

    def part(index: int) -> Text:
        return Text(lambda to: words[index] if to is ENGLISH else again()[index].say(to))

    return part(0), part(1)


@lru_cache(maxsize=1024)
def _recalled(source: str, question: str, answer: str) -> tuple[Text, Text]:
    return recalled(json.loads(source), question, answer)


def slip_label(slip: str | None) -> str:
    return SLIPS.get(slip, slip) if slip else ""


def standing_label(standing: Standing) -> str:
    return {
        "secure": phrase_for("skill", "Secure"),
        "shaky": phrase_for("skill", "Shaky"),
        "not-enough": phrase_for("skill", "Not enough yet"),
    }[standing]


def lesson_label(lesson: str) -> str:
    if lesson == "practice":
        return phrase_for("place", "Practice")
    if info := next((each for each in LESSONS if each.id == lesson), None):
        return phrase("{number}. {title}", number=info.number, title=looked_up(info.title))
    return lesson.replace("-", " ").capitalize()


def in_course_order(skills: Iterable[str]) -> list[str]:
    places = {skill: place for place, skill in enumerate(SKILLS)}
    return sorted(set(skills), key=lambda skill: (places.get(skill, len(places)), skill))
