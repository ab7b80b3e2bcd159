"""What a lesson's sheet asks, chosen from the generators that the lesson uses."""

from collections.abc import Hashable
from os import PathLike
from pathlib import Path
from random import Random
from typing import NamedTuple

from ..engine import FifteensError, Rules
from ..pictures.sums import CardRow
from ..teaching import LESSONS, SKILLS, Task, make_task
from ..teaching.lessons import Plan, load_lesson
from ..text import looked_up, phrase
from .options import course_lesson

MOST_OF_A_SKILL = 6

_TRIES = 24
_MOST_MISSED = 4
_MOST_WITH_ONE_WORKING = 2

LessonLike = int | str | PathLike[str] | Plan


class Subject(NamedTuple):
    """A lesson, as far as paper goes. `id` is a number for those of our course."""

    id: int | str
    title: str
    aim: str
    rules: str | Rules
    skills: tuple[str, ...]
    own_questions: tuple[Task, ...] = ()
    missed: tuple[Task, ...] = ()
    """Questions that pupils got wrong, which come before new ones."""


def subject_of(lesson: LessonLike) -> Subject:
    """One of the course by number or title, or a teacher's own: its notebook, or its `Lesson`."""
    if isinstance(lesson, str) and _names_a_notebook(lesson):
        lesson = Path(lesson).expanduser()
    if isinstance(lesson, PathLike):
        lesson = load_lesson(lesson)
    if not isinstance(lesson, Plan):
        info = course_lesson(lesson)
        title, aim = looked_up(info.title), looked_up(info.aim)
        return Subject(info.number, title, aim, info.rules, info.skills)
    if lesson.info and lesson.info.skills:
        return subject_of(lesson.info.number)
    tasks = [step.sample for step in lesson.steps if isinstance(step.sample, Task)]
    if not tasks:
        raise FifteensError(phrase("{lesson} asks no questions to print.", lesson=lesson.title))
    skills = tuple(dict.fromkeys(task.skill for task in tasks if task.skill in SKILLS))
    own = tuple(task for task in tasks if task.skill not in SKILLS)
    return Subject(lesson.id, lesson.title, "", lesson.rules, skills, own)


def _names_a_notebook(name: str) -> bool:
    """The bare name of one of ours needs no file."""
    ours = (each.notebook for each in LESSONS)
    return name.lower().endswith(".ipynb") and name not in ours


def questions_for(lesson: Subject, skill: str, level: int, seed: int) -> list[Task]:
    """Different questions, ordered so that the first few have answers as unlike as can be."""
    draw = Random(f"sheet {lesson.id} {skill} {seed}").random
    made = (make_task(skill, level, int(draw() * 10**9), rules=lesson.rules) for _ in range(_TRIES))
    left = list({_what_is_asked(task): task for task in made}.values())
    missed = {_what_is_asked(task): task for task in lesson.missed if task.skill == skill}
    chosen = [*missed.values()][:_MOST_MISSED]
    left = [task for task in left if _what_is_asked(task) not in map(_what_is_asked, chosen)]
    while left and len(chosen) < MOST_OF_A_SKILL:
        task = min(left, key=lambda each: _repeats(each, chosen))
        left.remove(task)
        if _repeats(task, chosen)[0] < _MOST_WITH_ONE_WORKING:
            chosen.append(task)
    # Picked in turn, three answers would come round in a pattern that a pupil could follow.
    return [
        t
        for at in range(0, len(chosen), 2)
        for t in sorted(chosen[at : at + 2], key=lambda _: draw())
    ]


def _repeats(task: Task, chosen: list[Task]) -> tuple[int, int]:
    """How many of those chosen have its working, and how many its answer."""
    return (
        sum(task.worked_id() == other.worked_id() for other in chosen),
        sum(task.short_answer == other.short_answer for other in chosen),
    )


def _what_is_asked(task: Task) -> Hashable:
    """The same numbers in other suits, or another order, are the same question."""
    if task.short_answer:
        return task.worked_id()
    rows = (each for each in task.on_paper() if isinstance(each, CardRow))
    ranks = sorted(card.rank for row in rows for card in row.cards if card)
    return task.worked_id(), tuple(ranks)
