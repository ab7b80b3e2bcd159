"""One round of practice: which task comes next, and what each answer does to a pupil's progress."""

from dataclasses import asdict
from random import Random

from ...engine import Rules
from ...protocol import Visit
from ..tasks.marking import PICTURE, Fact, Task
from ..tasks.skills import SKILLS, make_task
from ..tasks.task_session import TaskSession
from .achievement import Bookmark, Mark, Progress, Standing
from .topics import LONG_SKILLS, skills_to_mix

MIXED, FACTS = "mixed", "facts"
"""The subjects of rounds that are not about one skill."""

_LENGTH, _LONG_LENGTH = 6, 3
_RETURN_PLACES = (2, 4, 5)
_FACT_SKILLS = ("missing-part", "predict-total", "how-many-more")
_TRIES_FOR_A_NEW_TASK = 8


def length_of(bookmark: Bookmark) -> int:
    return len(bookmark.owed) or (_LONG_LENGTH if bookmark.subject in LONG_SKILLS else _LENGTH)


def is_under_way(bookmark: Bookmark) -> bool:
    return bool(bookmark.marks or bookmark.history) and bookmark.place < length_of(bookmark)


class Round:
    """Carries on from `bookmark`, and keeps it up to date. Call `observe` after each command."""

    def __init__(
        self, rules: Rules, bookmark: Bookmark, progress: Progress, rng: Random, visit: Visit
    ) -> None:
        self.rules, self.bookmark, self.progress = rules, bookmark, progress
        self.subject = bookmark.subject
        self._rng, self._visit = rng, visit
        self._asked: list[Task] = []
        self._kept = asdict(bookmark)
        self._seen = 0, 0
        """The open task's attempts and rung of help, when it was last observed."""
        if bookmark.skill:
            self._show()
        else:
            if self.subject == FACTS:
                bookmark.owed = [list(fact) for fact in progress.facts[:_LENGTH]]
            self._ask()

    @property
    def is_finished(self) -> bool:
        return self.bookmark.place >= length_of(self.bookmark)

    @property
    def standing(self) -> Standing | None:
        """Where the pupil is in this round's skill, if it has just one."""
        return self._standing(self.subject) if self.subject in SKILLS else None

    def observe(self) -> None:
        task, (attempts, rung) = self.task, self._seen
        self._seen = len(task.attempts), task.rung
        missed = [attempt.fact for attempt in task.attempts[attempts:] if not attempt.right]
        if task.rung >= PICTURE > rung:
            missed.append(task.fact)
        for fact in filter(None, missed):
            self._miss(fact)
        if task.done and not self._is_marked:
            is_clean = task.rung < PICTURE and all(attempt.right for attempt in task.attempts)
            self._mark("first time" if is_clean else "got there")
        self.bookmark.history = self.session.history()
        if asdict(self.bookmark) != self._kept:
            self.progress.keep(self.bookmark)
            self._kept = asdict(self.bookmark)

    def go_on(self) -> None:
        """To the next task, skipping this one if it is not done."""
        if not self._is_marked:
            self._mark("skipped")
        self.bookmark.place += 1
        if not self.is_finished:
            self.bookmark.just_met = self.bookmark.met
            self._ask()

    def choose_level(self, level: int) -> None:
        if (standing := self.standing) and level != standing.level:
            self.progress.change(self.rules.id, self.subject).move_to(level)
            if not self._is_marked:
                self._ask()

    @property
    def _is_marked(self) -> bool:
        return len(self.bookmark.marks) > self.bookmark.place or self.is_finished

    def _standing(self, skill: str) -> Standing:
        return self.progress.standing(self.rules.id, skill)

    def _miss(self, fact: Fact) -> None:
        self.progress.miss_fact(fact)
        self.bookmark.met.append(sorted(fact))
        if fact in self.progress.facts and sorted(fact) not in map(sorted, self.bookmark.missed):
            self.bookmark.missed.append(list(fact))

    def _mark(self, mark: Mark) -> None:
        bookmark, task, is_clean = self.bookmark, self.task, mark == "first time"
        bookmark.marks.append(mark)
        if fact := task.fact:
            if is_clean and (bookmark.fact or self._is_due(fact)):
                bookmark.returned.append(sorted(fact))
                self.progress.know_fact(fact)
            bookmark.met.append(sorted(fact))
        if bookmark.fact and task.skill != self.subject:
            return  # It was chosen for its fact, and says little about its skill.
        standing = self.progress.change(self.rules.id, task.skill)
        stars = standing.stars
        if is_clean:
            standing.succeed()
        else:
            standing.miss()
        bookmark.stars_won += standing.stars - stars

    def _ask(self) -> None:
        bookmark = self.bookmark
        if fact := self._fact_due():
            bookmark.skill, bookmark.level = self._skill_about(fact)
            bookmark.seed = self._rng.getrandbits(32)
            bookmark.returned.append(sorted(fact))
        else:
            bookmark.skill = self.subject if self.subject in SKILLS else self._skill_to_mix()
            bookmark.level = self._standing(bookmark.skill).level
            bookmark.seed = self._fresh_seed(bookmark.skill, bookmark.level)
        bookmark.fact, bookmark.met, bookmark.history = list(fact) if fact else None, [], []
        self._show()

    def _show(self) -> None:
        bookmark = self.bookmark
        fact = (bookmark.fact[0], bookmark.fact[1]) if bookmark.fact else None
        self.task = make_task(
            bookmark.skill, bookmark.level, bookmark.seed, rules=self.rules, fact=fact
        )
        self.task.fact = fact or self.task.fact  # Some would name the fact of their answer.
        self.session = TaskSession(self.task, another=False, visit=self._visit)
        self.session.replay(bookmark.history)
        self._asked.append(self.task)
        self._seen = len(self.task.attempts), self.task.rung

    def _fact_due(self) -> Fact | None:
        if self.bookmark.owed:
            first, second = self.bookmark.owed[self.bookmark.place]
            return first, second
        if self.bookmark.place not in _RETURN_PLACES or self.subject in LONG_SKILLS:
            return None
        return next(filter(self._is_due, self.progress.facts), None)

    def _is_due(self, fact: Fact) -> bool:
        """A missed fact counts once in a round at most, and never straight after it came up."""
        is_owed = sorted(fact) in map(sorted, self.progress.facts)
        return is_owed and sorted(fact) not in [*self.bookmark.returned, *self.bookmark.just_met]

    def _skill_about(self, fact: Fact) -> tuple[str, int]:
        def can_ask(skill: str) -> bool:
            accepts = SKILLS[skill].accepts if skill in SKILLS else None
            return accepts is not None and accepts(fact)

        if can_ask(self.subject):
            return self.subject, self._standing(self.subject).level
        return self._rng.choice(list(filter(can_ask, _FACT_SKILLS))), 1

    def _fresh_seed(self, skill: str, level: int) -> int:
        """For a task that this round has not had or, where a skill has few, not the last again."""
        last_asked = {task.gist(): place for place, task in enumerate(self._asked)}
        repeats = {}
        for _ in range(_TRIES_FOR_A_NEW_TASK):
            seed = self._rng.getrandbits(32)
            gist = make_task(skill, level, seed, rules=self.rules).gist()
            if gist not in last_asked:
                return seed
            repeats[last_asked[gist]] = seed
        return repeats[min(repeats)]

    def _skill_to_mix(self) -> str:
        tried = {skill for game, skill in self.progress.standings if game == self.rules.id}
        skills = skills_to_mix(self.rules, tried)
        used = [task.skill for task in self._asked]
        self._rng.shuffle(skills)
        return min(skills, key=lambda skill: (used.count(skill), [skill] == used[-1:]))
