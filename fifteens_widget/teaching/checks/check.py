"""Which questions a lesson's check asks. Before and after differ only in their numbers."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Literal, Self

from ...engine import FifteensError, Rules
from ...engine.errors import quoted
from ...protocol import Address
from ...text import phrase
from ..lessons.course import LESSONS
from ..lessons.notebooks import LessonFile, lesson_named, load_lesson
from ..tasks.bonds import rules_named
from ..tasks.marking import Task
from ..tasks.skills import SKILLS, make_task

Phase = Literal["before", "after"]
Topic = tuple[str, str | Rules]
"""A skill, and the game whose total it makes."""

LENGTH = 8
# Any other kind takes several answers, and so shows on the way whether each was right.
_ONE_ANSWER = ("number", "choice", "pick", "counters")
_STAND_INS = {
    "every-pair": "make-pair",
    "every-way": "make-total",
    "clear-board": "make-pair",
    "endgame": "make-total",
    "rescue-pile": "sort-pile",
}
_LOWEST_LEVELS = {"fill-frame": 2}  # Below this, rings show where the counters go.
_TRIES_FOR_A_NEW_TASK = 12


@dataclass(frozen=True)
class Check:
    """A lesson that is checked again, later in the year, has a later `series`."""

    lesson: LessonFile
    phase: Phase = "before"
    series: int = 1

    @classmethod
    def at(cls, address: Address, lessons: Sequence[LessonFile] = ()) -> Self:
        """The check that `?check=03-the-pile&phase=after&series=2` names."""
        name, phase = address.check or "", (address.phase or "before").strip().lower()
        lesson = lesson_named(name, [*lessons, *map(LessonFile.of, LESSONS)])
        series = (address.series or "1").strip()
        if not lesson or phase not in ("before", "after") or not re.fullmatch("[0-9]{1,4}", series):
            raise _no_check(name)
        return cls(lesson, "after" if phase == "after" else "before", int(series))

    @classmethod
    def named(cls, name: str, lessons: Sequence[LessonFile] = ()) -> Self | None:
        """The check that has this `name`, if it is one."""
        if found := re.fullmatch(r"check\.([^.]+)(?:\.(\d+))?\.(before|after)", name):
            with suppress(FifteensError):
                return cls.at(Address(check=found[1], series=found[2], phase=found[3]), lessons)
        return None

    @property
    def id(self) -> str:
        """Shared by the before and the after."""
        return self.lesson.id if self.series == 1 else f"{self.lesson.id}.{self.series}"

    @property
    def name(self) -> str:
        """What its progress goes by, where a lesson has its id."""
        return f"check.{self.id}.{self.phase}"

    @property
    def title(self) -> str:
        if self.phase == "before":
            # Translators: a check is a short quiz. {lesson} is a title.
            return phrase("Check before “{lesson}”", lesson=self.lesson.title)
        return phrase("Check after “{lesson}”", lesson=self.lesson.title)

    def address(self) -> Address:
        series = str(self.series) if self.series != 1 else None
        return Address(check=self.lesson.id, phase=self.phase, series=series)

    def tasks(self) -> list[Task]:
        """The same for every child. Raises FifteensError if the lesson has nothing to ask."""
        if not (topics := _topics(self.lesson)):
            raise _no_check(self.lesson.title)
        rng = Random(self.id)
        before: list[Task] = []
        after: list[Task] = []
        for place in range(LENGTH):
            topic, level = topics[place % len(topics)], 1 + 2 * place // LENGTH
            level = max(level, _LOWEST_LEVELS.get(topic[0], 1))
            for run in (before, after):
                run.append(_fresh(topic, level, rng, run, [*before, *after]))
        return before if self.phase == "before" else after


def can_be_checked(lesson: LessonFile) -> bool:
    """A teacher's own lesson is taken on trust, since finding out means running it."""
    return not lesson.problem and (not lesson.info or bool(lesson.info.skills))


def _no_check(name: str) -> FifteensError:
    return FifteensError(phrase("There is no check for {name}.", name=quoted(name)))


def _topics(lesson: LessonFile) -> list[Topic]:
    taught: list[Topic]
    if lesson.info:
        taught = [(skill, lesson.info.rules) for skill in lesson.info.skills]
    else:
        samples = (step.sample for step in load_lesson(lesson.path).steps)
        sources = (each.source for each in samples if isinstance(each, Task))
        taught = [(each["skill"], rules_named(each["rules"])) for each in sources if "seed" in each]
    asked = dict.fromkeys((_STAND_INS.get(skill, skill), rules) for skill, rules in taught)
    return [
        (skill, rules)
        for skill, rules in asked
        if SKILLS[skill].fits(rules) and make_task(skill, rules=rules).kind in _ONE_ANSWER
    ]


def _fresh(topic: Topic, level: int, rng: Random, run: list[Task], both: list[Task]) -> Task:
    """One that neither run has had or, where a skill has few, one that this run has not."""
    skill, rules = topic
    had, had_here = ({task.gist() for task in tasks} for tasks in (both, run))
    repeats = []
    for _ in range(_TRIES_FOR_A_NEW_TASK):
        task = make_task(skill, level, rng.getrandbits(30), rules=rules)
        if task.gist() not in had:
            return task
        repeats.append(task)
    return min(repeats, key=lambda task: task.gist() in had_here)
