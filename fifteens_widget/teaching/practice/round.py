"""One round of practice: which task comes next, and what each answer does to a pupil's progress."""

from random import Random
from typing import Literal

from ...engine import Rules
from ..tasks.marking import PICTURE, Fact, Task
from ..tasks.skills import SKILLS, make_task
from .progress import Progress, Standing
from .topics import LONG_SKILLS, skills_to_mix

MIXED, FACTS = "mixed", "facts"
"""Rounds that are not about one skill."""

Mark = Literal["first time", "got there", "skipped"]

_LENGTH, _LONG_LENGTH = 6, 3
_RETURN_PLACES = (2, 4, 5)
_FACT_SKILLS = ("missing-part", "predict-total", "how-many-more")
_TRIES_FOR_A_NEW_TASK = 8


class Round:
    """`subject` is a skill's id, MIXED or FACTS. Call `observe` after each command to `task`."""

    def __init__(self, rules: Rules, subject: str, progress: Progress, rng: Random) -> None:
        self.rules, self.subject, self.progress = rules, subject, progress
        self.marks: list[Mark] = []
        self.missed: list[Fact] = []
        self.stars_won = 0
        self.is_finished = False
        self._rng = rng
        self._asked: list[Task] = []
        self._attempts_seen = 0
        self._is_marked = False
        self._facts_met: dict[frozenset[int], int] = {}
        """The place in the round at which each fact last came up."""
        self._facts_returned: set[frozenset[int]] = set()
        self._owed = list(progress.facts)[:_LENGTH] if subject == FACTS else []
        self.length = len(self._owed) or (_LONG_LENGTH if subject in LONG_SKILLS else _LENGTH)
        self._ask()

    @property
    def standing(self) -> Standing | None:
        """Where the pupil is in this round's skill, if it has just one."""
        return self._standing(self.subject) if self.subject in SKILLS else None

    def observe(self) -> None:
        task = self.task
        missed = [
            attempt.fact for attempt in task.attempts[self._attempts_seen :] if not attempt.right
        ]
        self._attempts_seen = len(task.attempts)
        if task.rung >= PICTURE:
            missed.append(task.fact)
        for fact in filter(None, missed):
            self._miss(fact)
        if task.done and not self._is_marked:
            is_clean = task.rung < PICTURE and all(attempt.right for attempt in task.attempts)
            self._mark("first time" if is_clean else "got there")

    def go_on(self) -> None:
        """To the next task, skipping this one if it is not done."""
        if not self._is_marked:
            self._mark("skipped")
        self.is_finished = len(self.marks) >= self.length
        if not self.is_finished:
            self._ask()

    def choose_level(self, level: int) -> None:
        if (standing := self.standing) and level != standing.level:
            standing.move_to(level)
            if not self._is_marked:
                self._ask()

    def _standing(self, skill: str) -> Standing:
        return self.progress.standing(self.rules.id, skill)

    def _miss(self, fact: Fact) -> None:
        self.progress.miss_fact(fact)
        self._facts_met[frozenset(fact)] = self.place
        if fact in self.progress.facts and sorted(fact) not in map(sorted, self.missed):
            self.missed.append(fact)

    def _mark(self, mark: Mark) -> None:
        self.marks.append(mark)
        self._is_marked = True
        task, is_clean = self.task, mark == "first time"
        if fact := task.fact:
            if is_clean and (self.is_return or self._is_due(fact)):
                self._facts_returned.add(frozenset(fact))
                self.progress.know_fact(fact)
            self._facts_met[frozenset(fact)] = self.place
        if self.is_return and task.skill != self.subject:
            return  # It was chosen for its fact, and says little about its skill.
        standing = self._standing(task.skill)
        stars = standing.stars
        if is_clean:
            standing.succeed()
        else:
            standing.miss()
        self.stars_won += standing.stars - stars

    def _ask(self) -> None:
        self.place = len(self.marks)
        fact = self._fact_due()
        self.is_return = fact is not None
        """Whether the task is here because its fact was missed before."""
        self.task = self._task_about(fact) if fact else self._new_task()
        self._asked.append(self.task)
        self._attempts_seen, self._is_marked = 0, False

    def _fact_due(self) -> Fact | None:
        if self._owed:
            return self._owed[self.place]
        if self.place not in _RETURN_PLACES or self.subject in LONG_SKILLS:
            return None
        fact = next(filter(self._is_due, self.progress.facts), None)
        if fact:
            self._facts_returned.add(frozenset(fact))
        return fact

    def _is_due(self, fact: Fact) -> bool:
        """A missed fact counts once in a round at most, and never straight after it came up."""
        key = frozenset(fact)
        is_owed = key in map(frozenset, self.progress.facts) and key not in self._facts_returned
        return is_owed and self._facts_met.get(key) != self.place - 1

    def _task_about(self, fact: Fact) -> Task:
        def can_ask(skill: str) -> bool:
            accepts = SKILLS[skill].accepts if skill in SKILLS else None
            return accepts is not None and accepts(fact)

        if can_ask(self.subject):
            skill, level = self.subject, self._standing(self.subject).level
        else:
            skill, level = self._rng.choice(list(filter(can_ask, _FACT_SKILLS))), 1
        task = make_task(skill, level, self._rng.getrandbits(32), rules=self.rules, fact=fact)
        task.fact = fact  # Some tasks would name the fact of their answer instead.
        return task

    def _new_task(self) -> Task:
        """One that this round has not had or, where a skill has few, not the last again."""
        skill = self.subject if self.subject in SKILLS else self._skill_to_mix()
        level = self._standing(skill).level
        last_asked = {_gist(task): place for place, task in enumerate(self._asked)}
        repeats = []
        for _ in range(_TRIES_FOR_A_NEW_TASK):
            task = make_task(skill, level, self._rng.getrandbits(32), rules=self.rules)
            if _gist(task) not in last_asked:
                return task
            repeats.append(task)
        return min(repeats, key=lambda task: last_asked[_gist(task)])

    def _skill_to_mix(self) -> str:
        skills = skills_to_mix(self.rules, set(self.progress.games.get(self.rules.id, ())))
        used = [task.skill for task in self._asked]
        self._rng.shuffle(skills)
        return min(skills, key=lambda skill: (used.count(skill), [skill] == used[-1:]))


def _gist(task: Task) -> tuple[str, str]:
    return task.question, task.worked
