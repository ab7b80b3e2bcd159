"""Ranges of days. A day is a date's ordinal, by this computer's clock."""

from datetime import date, datetime, time
from typing import NamedTuple

# Windows cannot give the time of a date outside these.
_EARLIEST, _LATEST = date(1971, 1, 1).toordinal(), date(2999, 12, 31).toordinal()


def day_of(at: float) -> int:
    return date.fromtimestamp(at).toordinal()


def today() -> int:
    return date.today().toordinal()


def written(day: int) -> str:
    return date.fromordinal(day).isoformat()


class Period(NamedTuple):
    """Both days are in it."""

    first: int
    last: int

    @property
    def as_of(self) -> int:
        """The day on which a report stands."""
        return min(self.last, today())

    def holds(self, day: int) -> bool:
        return self.first <= day <= self.last

    def seconds(self) -> tuple[float, float]:
        """When it starts, and when the day after it does."""
        return _midnight(self.first), _midnight(self.last + 1)


EVER = Period(_EARLIEST, _LATEST)


def days_to(last: int, length: int) -> Period:
    return Period(last - length + 1, last)


def between(first: str, last: str) -> Period:
    """From dates such as 2026-09-01, in either order. An end that is no date is left open."""
    ends = _day(first, _EARLIEST), _day(last, _LATEST)
    return Period(min(ends), max(ends))


def _day(text: str, otherwise: int) -> int:
    try:
        return _within_reach(date.fromisoformat(text).toordinal())
    except ValueError:
        return otherwise


def _midnight(day: int) -> float:
    return datetime.combine(date.fromordinal(_within_reach(day)), time.min).timestamp()


def _within_reach(day: int) -> int:
    return max(_EARLIEST, min(day, _LATEST))
