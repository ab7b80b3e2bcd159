"""A class's work in a period: the grid, common slips, facts, checks and small groups."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TypedDict

from ..tasks.skills import skill_label
from .check_changes import CheckChange, check_changes
from .counting import Count, Kind, ids_in, total
from .naming import Labeller, Shown, in_course_order, lesson_label, shown, slip_label
from .periods import EVER, Period
from .small_groups import SmallGroup, small_groups
from .standing import Mark, mark
from .work import Work

MOST_SLIPS = 6


class PupilRow(TypedDict):
    """`marks` go with the report's `skills`."""

    id: int
    name: str
    tried: int
    right: int
    helped: int
    marks: list[Mark | None]


class SkillTally(TypedDict):
    """The class's answers on one skill."""

    id: str
    label: str
    tried: int
    wrong: int


class CommonSlip(TypedDict):
    """One slip on one skill, with a late example."""

    label: str
    skill: str
    times: int
    pupils: int
    example: Shown | None


class FactTally(TypedDict):
    """The class's answers on one addition fact."""

    first: int
    second: int
    tried: int
    wrong: int


class ClassReport(TypedDict):
    """Pupils come in the order given: nobody is ranked."""

    pupils: list[PupilRow]
    skills: list[SkillTally]
    slips: list[CommonSlip]
    facts: list[FactTally]
    groups: list[SmallGroup]
    checks: list[CheckChange]


def class_report(
    works: Sequence[Work], period: Period = EVER, label: Labeller = lesson_label
) -> ClassReport:
    by_skill = by_topic(works, "skill", period)
    skills = {skill: by_skill[skill] for skill in in_course_order(by_skill)}
    rows = {work: _row(work, skills, period.as_of) for work in works}
    shaky = {work: _shaky(row, skills) for work, row in rows.items()}
    facts = sorted(
        ([*map(int, ids_in(fact))], total(counts.values()))
        for fact, counts in by_topic(works, "fact", period).items()
    )
    return {
        "pupils": [*rows.values()],
        "skills": [_tally(skill, total(counts.values())) for skill, counts in skills.items()],
        "slips": _common_slips(works, period),
        "facts": [
            {"first": first, "second": second, "tried": count.tried, "wrong": count.wrong}
            for (first, second), count in facts
        ],
        "groups": small_groups(shaky, period.as_of),
        "checks": check_changes(works, period, label),
    }


def by_topic(works: Iterable[Work], kind: Kind, period: Period) -> dict[str, dict[Work, Count]]:
    found: defaultdict[str, dict[Work, Count]] = defaultdict(dict)
    for work in works:
        for name, count in work.totals(kind, period).items():
            found[name][work] = count
    return found


def _row(work: Work, skills: Mapping[str, Mapping[Work, Count]], day: int) -> PupilRow:
    own = {skill: counts[work] for skill, counts in skills.items() if work in counts}
    whole = total(own.values())
    return {
        "id": work.id,
        "name": work.name,
        "tried": whole.tried,
        "right": whole.right,
        "helped": whole.helped,
        "marks": [mark(work, ("skill", s), own[s], day) if s in own else None for s in skills],
    }


def _shaky(row: PupilRow, skills: Iterable[str]) -> list[str]:
    marks = zip(skills, row["marks"], strict=True)
    return [skill for skill, found in marks if found and found["standing"] == "shaky"]


def _tally(skill: str, count: Count) -> SkillTally:
    return {"id": skill, "label": skill_label(skill), "tried": count.tried, "wrong": count.wrong}


def _common_slips(works: Sequence[Work], period: Period) -> list[CommonSlip]:
    """Those that most pupils make come first."""
    made = by_topic(works, "slip", period)
    times = {name: total(counts.values()).tried for name, counts in made.items()}
    slips: list[CommonSlip] = []
    for name in sorted(made, key=lambda name: (-len(made[name]), -times[name], name))[:MOST_SLIPS]:
        slip, *_, skill = ids_in(name)
        last = max(made[name], key=lambda work: next(work.days(("slip", name), period))[0])
        example = next(last.answers_on(("slip", name), period, slip=slip, skill=skill), None)
        slips.append(
            {
                "label": slip_label(slip),
                "skill": skill_label(skill),
                "times": times[name],
                "pupils": len(made[name]),
                "example": shown(example) if example else None,
            }
        )
    return slips
