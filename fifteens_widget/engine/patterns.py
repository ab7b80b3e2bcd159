"""What may leave the table together. Suits never matter, so a pattern is about ranks alone."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from .cards import COURTS, KING, RANKS, rank_label, rank_name
from .errors import RulesError, quoted
from .words import a_rank, count_word, listed, rank_span, sum_text

LARGEST_TOTAL = 50
LARGEST_SET = 16

RankSet = tuple[int, ...]
"""The ranks of some cards, smallest first."""

Reason = Literal["mixed", "over", "repeat", "foreign", "short", "missing", "no-sets"]


class Fault(NamedTuple):
    """Why some cards can never leave: a reason for programs and a sentence for people."""

    reason: Reason
    text: str


def whole_number(value: object, what: str, least: int, most: int) -> int:
    if not isinstance(value, int) or isinstance(value, bool) or not least <= value <= most:
        raise RulesError(
            f"{what} must be a whole number from {least} to {most}, not {quoted(value)}."
        )
    return value


def checked_ranks(ranks: Iterable[int]) -> RankSet:
    if isinstance(ranks, str) or not isinstance(ranks, Iterable):
        raise RulesError(f"Ranks are a list of numbers such as range(1, 10), not {quoted(ranks)}.")
    return tuple(sorted({whole_number(rank, "A rank", 1, KING) for rank in ranks}))


@dataclass(frozen=True)
class Total:
    """Cards that add up to `total`: `size` of them, (fewest, most) of them, or any number."""

    total: int
    ranks: Sequence[int] = RANKS
    size: int | tuple[int, int] | None = None
    different: bool = False
    """No rank may appear twice."""
    with_court: bool = False
    """One jack, queen or king goes with them, and counts for nothing."""

    def __post_init__(self) -> None:
        whole_number(self.total, "The total", 1, LARGEST_TOTAL)
        ranks = checked_ranks(self.ranks)
        if self.with_court:
            ranks = tuple(rank for rank in ranks if rank not in COURTS)
        object.__setattr__(self, "ranks", ranks)
        fewest, most = self.sizes
        whole_number(fewest, "The number of cards", 1, LARGEST_SET)
        whole_number(most, "The number of cards", fewest, LARGEST_SET)
        # One spelling for each size, so that equal rules compare equal.
        size = None if (fewest, most) == (1, LARGEST_SET) else (fewest, most)
        object.__setattr__(self, "size", most if fewest == most else size)
        for flag in ("different", "with_court"):
            object.__setattr__(self, flag, bool(getattr(self, flag)))

    @property
    def sizes(self) -> tuple[int, int]:
        if isinstance(self.size, tuple | list) and len(self.size) == 2:
            return self.size[0], self.size[1]
        return (1, LARGEST_SET) if self.size is None else (self.size, self.size)

    @property
    def members(self) -> RankSet:
        return (*self.ranks, *COURTS) if self.with_court else tuple(self.ranks)

    def within(self, deck: RankSet) -> "Total":
        return replace(self, ranks=[rank for rank in self.ranks if rank in deck])

    def numbers(self, ranks: Iterable[int]) -> list[int]:
        """The ranks that count towards the total."""
        return [rank for rank in ranks if not (self.with_court and rank in COURTS)]

    def sets(self, copies: int) -> Iterator[RankSet]:
        sums = self._sums(
            tuple(self.ranks), self.total, *self.sizes, 1 if self.different else copies
        )
        if not self.with_court:
            return sums
        return ((*numbers, court) for numbers in sums for court in COURTS)

    @classmethod
    def _sums(
        cls, ranks: RankSet, total: int, fewest: int, most: int, copies: int
    ) -> Iterator[RankSet]:
        if total == 0 and fewest <= 0:
            yield ()
        if not ranks or not max(fewest, 1) * ranks[0] <= total <= most * ranks[-1]:
            return
        *smaller, rank = ranks
        for used in range(min(copies, most, total // rank), -1, -1):
            left = total - used * rank
            for rest in cls._sums(tuple(smaller), left, fewest - used, most - used, copies):
                yield (*rest, *[rank] * used)

    def fault(self, ranks: Sequence[int]) -> Fault | None:
        numbers = self.numbers(ranks)
        if len(ranks) - len(numbers) > 1:
            return Fault("repeat", "A set has only one jack, queen or king.")
        if self.different and (twice := _repeated(numbers)):
            return Fault(
                "repeat", f"The numbers must all be different, but {twice} is there twice."
            )
        if sum(numbers) > self.total:
            return Fault("over", f"{sum_text(numbers)}, which is more than {self.total}.")
        if sum(numbers) < self.total and len(numbers) >= self.sizes[1]:
            needed = f"{count_word(self.sizes[1])} numbers must make exactly {self.total}"
            return Fault("short", f"{sum_text(numbers)}, but {needed}.")
        return None

    def describe(self) -> str:
        fewest, most = self.sizes
        if self.size is None:
            count = "any"
        elif fewest == most:
            count = count_word(most)
        else:
            count = (
                f"{count_word(fewest)} {'or' if most == fewest + 1 else 'to'} {count_word(most)}"
            )
        cards = f"{count} {'different ' * self.different}{'card' if most == 1 else 'cards'}"
        span = "" if tuple(self.ranks) == RANKS else f" from {rank_span(self.ranks)}"
        court = ", with one jack, queen or king" if self.with_court else ""
        return f"{cards}{span} that {'makes' if most == 1 else 'make'} {self.total}{court}"


@dataclass(frozen=True)
class OneOfEach:
    """One card of each of these ranks, in any order."""

    ranks: Sequence[int]

    def __post_init__(self) -> None:
        object.__setattr__(self, "ranks", checked_ranks(self.ranks))

    @property
    def members(self) -> RankSet:
        return tuple(self.ranks)

    def within(self, deck: RankSet) -> "OneOfEach":
        return self

    def sets(self, copies: int) -> Iterator[RankSet]:
        yield self.members

    def fault(self, ranks: Sequence[int]) -> Fault | None:
        if twice := _repeated(ranks):
            return Fault("repeat", f"That is two {rank_name(twice)}s. It takes {self.describe()}.")
        return None

    def describe(self) -> str:
        return f"one each of {listed(map(rank_label, self.ranks))}"


@dataclass(frozen=True)
class SameRank:
    """`size` cards of one rank, from among `ranks`."""

    size: int
    ranks: Sequence[int] = RANKS

    def __post_init__(self) -> None:
        whole_number(self.size, "The number of cards", 1, 8)
        object.__setattr__(self, "ranks", checked_ranks(self.ranks))

    @property
    def members(self) -> RankSet:
        return tuple(self.ranks)

    def within(self, deck: RankSet) -> "SameRank":
        return replace(self, ranks=[rank for rank in self.ranks if rank in deck])

    def sets(self, copies: int) -> Iterator[RankSet]:
        return ((rank,) * self.size for rank in self.ranks if self.size <= copies)

    def fault(self, ranks: Sequence[int]) -> Fault | None:
        other = next((rank for rank in ranks if rank != ranks[0]), None)
        if other is None:
            return None
        first = a_rank(ranks[0]).capitalize()
        return Fault("mixed", f"{first} and {a_rank(other)} do not match.")

    def describe(self) -> str:
        if self.size == 1:
            return f"{listed(map(a_rank, self.ranks), 'or')} by itself"
        span = "" if tuple(self.ranks) == RANKS else f" ({rank_span(self.ranks)})"
        return f"{count_word(self.size)} of a kind{span}"


Pattern = Total | OneOfEach | SameRank


def pattern_for(patterns: Iterable[Pattern], ranks: Sequence[int]) -> Pattern | None:
    """The pattern these ranks are heading for: one they fit, or else one they all belong to."""
    homes = [pattern for pattern in patterns if set(ranks) <= set(pattern.members)]
    return min(homes, key=lambda pattern: pattern.fault(ranks) is not None, default=None)


def _repeated(ranks: Sequence[int]) -> int | None:
    return next((rank for index, rank in enumerate(ranks) if rank in ranks[:index]), None)
