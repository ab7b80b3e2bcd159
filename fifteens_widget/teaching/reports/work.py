"""One pupil's work, as reports ask about it."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from .counting import Answer, Count, Kind, Topic, counts_of_day, total
from .periods import Period, day_of


class Shared(NamedTuple):
    """Several pupils' work on one topic. `latest` is the id of one who met it on its last day."""

    together: Count
    pupils: int
    latest: int


class Work(ABC):
    """Reports never read all of it, so a year's takes no longer than a week's."""

    def __init__(self, id: int, name: str) -> None:
        self.id, self.name = id, name

    @abstractmethod
    def totals(self, kind: Kind, period: Period, start: str = "") -> dict[str, Count]:
        """For each topic of that kind that came up, and whose name begins with `start`."""

    @abstractmethod
    def shared(self, works: Sequence["Work"], kind: Kind, period: Period) -> dict[str, Shared]:
        """The same, added up over pupils whose work is kept where this one's is."""

    @abstractmethod
    def days(self, topic: Topic, period: Period) -> Iterator[tuple[int, Count]]:
        """The days on which it came up, the latest first."""

    @abstractmethod
    def answers(self, period: Period, **having: object) -> Iterator[Answer]:
        """Those whose fields have these values, the latest first."""


def shared(works: Sequence[Work], kind: Kind, period: Period) -> dict[str, Shared]:
    return works[0].shared(works, kind, period) if works else {}


class Handed(Work):
    """Work that is all in memory, as a hand-in's is."""

    def __init__(self, id: int, name: str, answers: Iterable[Answer]) -> None:
        super().__init__(id, name)
        in_order = sorted(answers, key=lambda answer: answer["at"])
        by_day = groupby(reversed(in_order), lambda answer: day_of(answer["at"]))
        self._answers = {day: [*of_day] for day, of_day in by_day}
        self._days: defaultdict[Topic, list[tuple[int, Count]]] = defaultdict(list)
        for day, of_day in self._answers.items():
            for topic, count in counts_of_day(of_day).items():
                self._days[topic].append((day, count))

    def totals(self, kind: Kind, period: Period, start: str = "") -> dict[str, Count]:
        topics = (each for each in self._days if each[0] == kind and each[1].startswith(start))
        found = {topic[1]: total(each for _, each in self.days(topic, period)) for topic in topics}
        return {name: count for name, count in found.items() if count.tried}

    def shared(self, works: Sequence[Work], kind: Kind, period: Period) -> dict[str, Shared]:
        found: defaultdict[str, list[tuple[int, int, Count]]] = defaultdict(list)
        for work in works:
            for name, count in work.totals(kind, period).items():
                found[name].append((next(work.days((kind, name), period))[0], work.id, count))
        return {
            name: Shared(total(count for *_, count in each), len(each), max(each)[1])
            for name, each in found.items()
        }

    def days(self, topic: Topic, period: Period) -> Iterator[tuple[int, Count]]:
        return ((day, count) for day, count in self._days.get(topic, ()) if period.holds(day))

    def answers(self, period: Period, **having: object) -> Iterator[Answer]:
        for day, of_day in self._answers.items():
            if period.holds(day):
                yield from (answer for answer in of_day if having.items() <= answer.items())
