"""Who might be taught together next, and what."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple, TypedDict

from ...engine import FifteensError
from ..lessons.course import LESSONS
from ..tasks.bonds import rules_named
from ..tasks.marking import Task
from ..tasks.recalling import remade
from ..tasks.skills import LEVELS, SKILLS, bonds_of, skill_label
from .counting import Answer, ids_in, named
from .naming import in_course_order, slip_label
from .periods import Period, days_to
from .standing import RECENT_DAYS
from .work import Work

LARGEST_GROUP = 6
MOST_OTHER_SKILLS = 2
_MISSES_READ = 8


class SmallGroup(TypedDict):
    """Pupils who are shaky on one skill. `slip` is their commonest in it, if they have any."""

    pupils: list[int]
    skill: str
    label: str
    level: int
    rules: str
    slip: str


class Aim(NamedTuple):
    """What a group's worksheet asks."""

    rules: str
    skills: tuple[str, ...]
    """Its own, then others in which it makes the same slip."""
    missed: tuple[Task, ...]
    """Questions that it got wrong, those with that slip first."""


def small_groups(shaky: Mapping[Work, Sequence[str]], day: int) -> list[SmallGroup]:
    """The skill that most pupils need comes first, and nobody is in two groups."""
    groups: list[SmallGroup] = []
    waiting = {work: SKILLS.keys() & skills for work, skills in shaky.items()}
    while needs := Counter(skill for skills in waiting.values() for skill in skills):
        skill = max(in_course_order(needs), key=needs.__getitem__)
        members = [work for work, skills in waiting.items() if skill in skills]
        waiting = {work: skills for work, skills in waiting.items() if skill not in skills}
        groups += _groups_on(skill, members, days_to(day, RECENT_DAYS))
    return groups


def aim_for(members: Sequence[Work], skill: str, day: int) -> Aim:
    recently = days_to(day, RECENT_DAYS)
    latest = [_latest(work, skill, recently) for work in members]
    rules = _rules(skill, latest)
    slip = _commonest(sum((_slips(work, skill, recently) for work in members), Counter()))
    made = (ids_in(name) for work in members for name in work.totals("slip", recently))
    elsewhere = Counter(ids[0] for ids in made if ids[-1] == slip and ids[0] != skill)
    others = [other for other, _ in elsewhere.most_common() if _suits(other, rules)]
    skills = (skill, *others[:MOST_OTHER_SKILLS])
    wrong = [
        answer
        for each in skills
        for work in members
        for answer in islice(work.answers(recently, skill=each, right=False), _MISSES_READ)
    ]
    wrong.sort(key=lambda answer: (answer["slip"] != slip, not answer["slip"], -answer["at"]))
    return Aim(rules, skills, tuple(filter(None, map(_task_of, wrong))))


def _groups_on(skill: str, members: list[Work], recently: Period) -> Iterator[SmallGroup]:
    """Too many for one group are split evenly, by level and then by slip."""
    latest = {work: _latest(work, skill, recently) for work in members}
    slips = {work: _slips(work, skill, recently) for work in members}
    members = sorted(members, key=lambda work: (_level(latest[work]), _commonest(slips[work])))
    size, parts = len(members), -(-len(members) // LARGEST_GROUP)
    for part in range(parts):
        group = members[size * part // parts : size * (part + 1) // parts]
        yield {
            "pupils": [work.id for work in group],
            "skill": skill,
            "label": skill_label(skill),
            "level": _level(latest[group[0]]),
            "rules": _rules(skill, [latest[work] for work in group]),
            "slip": slip_label(_commonest(sum((slips[work] for work in group), Counter()))),
        }


def _latest(work: Work, skill: str, recently: Period) -> Answer | None:
    days = (Period(day, day) for day, _ in work.days(("skill", skill), recently))
    return next((answer for day in days for answer in work.answers(day, skill=skill)), None)


def _level(answer: Answer | None) -> int:
    return answer["level"] if answer and answer["level"] in LEVELS else LEVELS[0]


def _rules(skill: str, answers: Iterable[Answer | None]) -> str:
    """The game that they met the skill in, so that pairs to nine do not become pairs to fifteen."""
    met = Counter((each.get("source") or {}).get("rules", "") for each in answers if each)
    usual = [bonds_of(each.rules).name for each in LESSONS if skill in each.skills]
    games = chain((rules for rules, _ in met.most_common()), usual)
    return next((rules for rules in games if rules and _suits(skill, rules)), "fifteens")


def _suits(skill: str, rules: str) -> bool:
    with suppress(FifteensError):
        return skill in SKILLS and SKILLS[skill].fits(rules_named(rules))
    return False


def _task_of(answer: Answer) -> Task | None:
    source = answer.get("source")
    with suppress(FifteensError, LookupError):
        return remade(source) if source and "seed" in source else None
    return None


def _slips(work: Work, skill: str, recently: Period) -> Counter[str]:
    made = work.totals("slip", recently, named(skill, ""))
    return Counter({ids_in(name)[-1]: count.tried for name, count in made.items()})


def _commonest(slips: Counter[str]) -> str:
    return max(sorted(slips), key=slips.__getitem__, default="")
