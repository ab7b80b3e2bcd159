"""One pupil's work in a period."""

from collections import Counter, defaultdict
from datetime import date
from itertools import islice
from typing import TypedDict

from ..tasks.skills import skill_label
from .check_changes import CheckChange, check_changes
from .counting import Count, ids_in, total
from .naming import Labeller, Shown, in_course_order, lesson_label, shown, slip_label
from .periods import EVER, Period, days_to, written
from .standing import RECENT_DAYS, Mark, Standing, mark, standing
from .work import Work

WEEKS = 12
EXAMPLES_OF_A_SLIP = 3


class SkillMark(Mark):
    """`was` is the standing four weeks earlier."""

    id: str
    label: str
    was: Standing
    is_recent: bool


class FactMark(Mark):
    """An addition fact."""

    first: int
    second: int


class OwnSlip(TypedDict):
    """One slip, in whichever skills, with its latest examples."""

    label: str
    times: int
    examples: list[Shown]


class Week(TypedDict):
    """From a Monday to a Sunday."""

    monday: str
    questions: int
    unaided: int


class AtTheTable(TypedDict):
    """What happened in the games that the pupil played."""

    games: int
    won: int
    sets: int
    overshoots: int
    mixed: int
    hints: int


class PupilReport(TypedDict):
    """`weeks` lead up to the period's end, wherever it starts. The latest answer comes first."""

    id: int
    name: str
    tried: int
    right: int
    helped: int
    skills: list[SkillMark]
    facts: list[FactMark]
    slips: list[OwnSlip]
    weeks: list[Week]
    checks: list[CheckChange]
    play: AtTheTable
    answers: list[Shown]


def pupil_report(
    work: Work,
    period: Period = EVER,
    label: Labeller = lesson_label,
    most_answers: int | None = None,
) -> PupilReport:
    skills, facts = work.totals("skill", period), work.totals("fact", period)
    whole, day = total(skills.values()), period.as_of
    return {
        "id": work.id,
        "name": work.name,
        "tried": whole.tried,
        "right": whole.right,
        "helped": whole.helped,
        "skills": [_skill(work, skill, skills[skill], day) for skill in in_course_order(skills)],
        "facts": [_fact(work, fact, facts[fact], day) for fact in sorted(facts)],
        "slips": _slips(work, period),
        "weeks": _weeks(work, day),
        "checks": check_changes([work], period, label),
        "play": at_the_table(work, period),
        "answers": [*map(shown, islice(work.answers(period), most_answers))],
    }


def at_the_table(work: Work, period: Period) -> AtTheTable:
    games = work.totals("game", period)
    played = total(count for name, count in games.items() if not ids_in(name)[1])
    times = defaultdict(Count, work.totals("play", period))
    return {
        "games": played.tried,
        "won": played.right,
        "sets": times["set"].tried,
        "overshoots": times["over"].tried,
        "mixed": times["mixed"].tried,
        "hints": times["hint"].tried,
    }


def _skill(work: Work, skill: str, count: Count, day: int) -> SkillMark:
    was = standing(work, ("skill", skill), day - RECENT_DAYS)
    now = mark(work, ("skill", skill), count, day)
    is_recent = any(work.days(("skill", skill), days_to(day, RECENT_DAYS)))
    return {**now, "id": skill, "label": skill_label(skill), "was": was, "is_recent": is_recent}


def _fact(work: Work, fact: str, count: Count, day: int) -> FactMark:
    first, second = map(int, ids_in(fact))
    return {**mark(work, ("fact", fact), count, day), "first": first, "second": second}


def _slips(work: Work, period: Period) -> list[OwnSlip]:
    times: Counter[str] = Counter()
    for name, count in work.totals("slip", period).items():
        times[ids_in(name)[-1]] += count.tried
    return [
        {
            "label": slip_label(slip),
            "times": times[slip],
            "examples": [*map(shown, islice(work.answers(period, slip=slip), EXAMPLES_OF_A_SLIP))],
        }
        for slip in sorted(times, key=lambda slip: (-times[slip], slip))
    ]


def _weeks(work: Work, day: int) -> list[Week]:
    last_monday = day - date.fromordinal(day).weekday()
    weeks: list[Week] = []
    for monday in range(last_monday - 7 * (WEEKS - 1), last_monday + 1, 7):
        done = total(work.totals("skill", Period(monday, min(monday + 6, day))).values())
        if weeks or done.questions:
            week = written(monday)
            weeks.append({"monday": week, "questions": done.questions, "unaided": done.unaided})
    return weeks
