"""Who might be taught together next, and what."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypedDict

from ..tasks.skills import LEVELS, SKILLS, skill_label
from .counting import ids_in
from .naming import in_course_order, slip_label
from .periods import Period, days_to
from .standing import RECENT_DAYS
from .work import Work

LARGEST_GROUP = 6


class SmallGroup(TypedDict):
    """Pupils who are shaky on one skill. `slip` is their commonest in it, if they have any."""

    pupils: list[int]
    skill: str
    label: str
    level: int
    slip: str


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


def _groups_on(skill: str, members: list[Work], recently: Period) -> list[SmallGroup]:
    """Too many for one group are split evenly, by level and then by slip."""
    levels = {work: _level(work, skill, recently) for work in members}
    slips = {work: _slips(work, skill, recently) for work in members}
    members = sorted(members, key=lambda work: (levels[work], _commonest(slips[work])))
    size, parts = len(members), -(-len(members) // LARGEST_GROUP)
    return [
        {
            "pupils": [work.id for work in group],
            "skill": skill,
            "label": skill_label(skill),
            "level": levels[group[0]],
            "slip": slip_label(_commonest(sum((slips[work] for work in group), Counter()))),
        }
        for group in (members[size * n // parts : size * (n + 1) // parts] for n in range(parts))
    ]


def _level(work: Work, skill: str, recently: Period) -> int:
    latest = next(work.answers_on(("skill", skill), recently, skill=skill), None)
    return latest["level"] if latest and latest["level"] in LEVELS else LEVELS[0]


def _slips(work: Work, skill: str, recently: Period) -> Counter[str]:
    made = ((ids_in(name), count) for name, count in work.totals("slip", recently).items())
    return Counter({ids[0]: count.tried for ids, count in made if ids[-1] == skill})


def _commonest(slips: Counter[str]) -> str:
    return max(sorted(slips), key=slips.__getitem__, default="")
