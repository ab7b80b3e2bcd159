"""A class's work in a period: the grid, common slips, facts, checks and small groups."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypedDict

from ..tasks.skills import skill_label
from .check_changes import CheckChange, check_changes
from .counting import Count, ids_in, total
from .naming import Labeller, Shown, in_course_order, lesson_label, shown, slip_label
from .periods import EVER, Period
from .small_groups import SmallGroup, small_groups
from .standing import Mark, mark
from .work import Work, shared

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
    counts = {work: work.totals("skill", period) for work in works}
    skills = in_course_order(skill for own in counts.values() for skill in own)
    rows = {work: _row(work, own, skills, period.as_of) for work, own in counts.items()}
    shaky = {work: _shaky(row, skills) for work, row in rows.items()}
    facts = sorted(
        ([*map(int, ids_in(fact))], each.together)
        for fact, each in shared(works, "fact", period).items()
    )
    return {
        "pupils": [*rows.values()],
        "skills": [_tally(skill, counts.values()) for skill in skills],
        "slips": _common_slips(works, period),
        "facts": [
            {"first": first, "second": second, "tried": count.tried, "wrong": count.wrong}
            for (first, second), count in facts
        ],
        "groups": small_groups(shaky, period.as_of),
        "checks": check_changes(works, period, label),
    }


def _row(work: Work, own: Mapping[str, Count], skills: list[str], day: int) -> PupilRow:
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


def _tally(skill: str, counts: Iterable[Mapping[str, Count]]) -> SkillTally:
    count = total(own[skill] for own in counts if skill in own)
    return {"id": skill, "label": skill_label(skill), "tried": count.tried, "wrong": count.wrong}


def _common_slips(works: Sequence[Work], period: Period) -> list[CommonSlip]:
    """Those that most pupils make come first."""
    made, by_id = shared(works, "slip", period), {work.id: work for work in works}
    names = sorted(made, key=lambda name: (-made[name].pupils, -made[name].together.tried, name))
    slips: list[CommonSlip] = []
    for name in names[:MOST_SLIPS]:
        (skill, *_, slip), (count, pupils, latest) = ids_in(name), made[name]
        example = next(by_id[latest].answers(period, slip=slip, skill=skill), None)
        slips.append(
            {
                "label": slip_label(slip),
                "skill": skill_label(skill),
                "times": count.tried,
                "pupils": pupils,
                "example": shown(example) if example else None,
            }
        )
    return slips
