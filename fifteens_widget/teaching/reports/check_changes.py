"""The change between a check before a lesson and the check after it."""

from collections.abc import Sequence
from typing import TypedDict

from .counting import Count, ids_in, named
from .naming import Labeller
from .periods import EVER, Period, written
from .work import Work, shared

MOST_CHECKS = 4


class Score(TypedDict):
    """Questions that were answered rightly."""

    right: int
    questions: int


class Sittings(TypedDict):
    """One pupil's scores."""

    pupil: int
    before: Score | None
    after: Score | None


class CheckChange(TypedDict):
    """The class's scores are of the `paired` pupils, who sat both."""

    label: str
    day: str
    pupils: list[Sittings]
    paired: int
    before: Score
    after: Score


def check_changes(works: Sequence[Work], period: Period, label: Labeller) -> list[CheckChange]:
    """The period's latest checks. The sitting before a lesson may be from before the period."""
    by_id = {work.id: work for work in works}
    sat = sorted(
        (next(by_id[each.latest].days(("check", name), period))[0], ids_in(name)[0])
        for name, each in shared(works, "check", period).items()
    )
    last_days = {check: day for day, check in sat}
    latest = sorted(last_days, key=last_days.__getitem__, reverse=True)[:MOST_CHECKS]
    changes = (_change(works, check, last_days[check], label) for check in latest)
    return [change for change in changes if change["pupils"]]


def _change(works: Sequence[Work], check: str, day: int, label: Labeller) -> CheckChange:
    pupils = [_sittings(work, check, day) for work in works]
    pairs = [(each["before"], each["after"]) for each in pupils if each["before"] and each["after"]]
    return {
        "label": label(check.partition(".")[0]),  # The lesson's id, then any number of a series.
        "day": written(day),
        "pupils": [each for each in pupils if each["before"] or each["after"]],
        "paired": len(pairs),
        "before": _together([before for before, _ in pairs]),
        "after": _together([after for _, after in pairs]),
    }


def _sittings(work: Work, check: str, day: int) -> Sittings:
    """A check that is set again starts afresh: an older "after" does not pair with it."""
    begun, before = _latest(work, named(check, "before"), Period(EVER.first, day))
    _, after = _latest(work, named(check, "after"), Period(begun, day))
    return {"pupil": work.id, "before": before, "after": after}


def _latest(work: Work, name: str, period: Period) -> tuple[int, Score | None]:
    day, count = next(work.days(("check", name), period), (period.first, Count()))
    return day, {"right": count.unaided, "questions": count.questions} if count.tried else None


def _together(scores: list[Score]) -> Score:
    return {
        "right": sum(score["right"] for score in scores),
        "questions": sum(score["questions"] for score in scores),
    }
