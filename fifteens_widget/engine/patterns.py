"""What may leave the table together. Suits never matter, so a pattern is about ranks alone."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from ..text import Text, capitalised, count_word, listed, phrase, plural
from .cards import ALL_RANKS, COURTS, HIGHEST_RANK, RANKS, is_court, rank_label
from .errors import RulesError, quoted
from .faults import Fault
from .words import a_rank, rank_plural, rank_span, sum_text

LARGEST_TOTAL = 50
LARGEST_SET = 16

RankSet = tuple[int, ...]
"""The ranks of some cards, smallest first."""

# Translators: these begin "… must be a whole number from 1 to 50".
_A_RANK, _THE_TOTAL, _THE_SIZE = (
    phrase("A rank"),
    phrase("The total"),
    phrase("The number of cards"),
)


def whole_number(value: object, what: str, least: int, most: int) -> int:
    if isinstance(value, int) and not isinstance(value, bool) and least <= value <= most:
        return value
    values = {"what": what, "least": least, "most": most, "given": quoted(value)}
    if value == "":
        raise RulesError(phrase("{what} must be a whole number from {least} to {most}.", **values))
    raise RulesError(
        phrase("{what} must be a whole number from {least} to {most}, not {given}.", **values)
    )


def checked_sizes(fewest: int, most: int) -> tuple[int, int]:
    whole_number(fewest, _THE_SIZE, 1, LARGEST_SET)
    return fewest, whole_number(most, _THE_SIZE, fewest, LARGEST_SET)


def checked_ranks(ranks: Iterable[int]) -> RankSet:
    if isinstance(ranks, str) or not isinstance(ranks, Iterable):
        raise RulesError(f"Ranks are a list of numbers such as range(1, 10), not {quoted(ranks)}.")
    return tuple(sorted({whole_number(rank, _A_RANK, 1, HIGHEST_RANK) for rank in ranks}))


@dataclass(frozen=True)
class Total:
    """Cards that add up to `total`: `size` of them, (fewest, most) of them, or any number."""

    total: int
    ranks: Sequence[int] = ALL_RANKS
    size: int | tuple[int, int] | None = None
    different: bool = False
    """No rank may appear twice."""
    with_court: bool = False
    """One jack, queen or king goes with them, and counts for nothing."""

    def __post_init__(self) -> None:
        whole_number(self.total, _THE_TOTAL, 1, LARGEST_TOTAL)
        ranks = checked_ranks(self.ranks)
        if self.with_court:
            ranks = tuple(rank for rank in ranks if rank not in COURTS)
        object.__setattr__(self, "ranks", ranks)
        fewest, most = checked_sizes(*self.sizes)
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
        return replace(self, ranks=[rank for rank in deck if rank in self.ranks])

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
            return Fault("repeat", lambda: phrase("A set has only one jack, queen or king."))
        if self.different and (twice := _repeated(numbers)):
            return Fault(
                "repeat",
                lambda: phrase(
                    "The numbers must all be different, but {number} is there twice.", number=twice
                ),
            )
        if sum(numbers) > self.total:
            return Fault("over", lambda: self._too_much(numbers), lambda: self._too_much(None))
        if sum(numbers) < self.total and len(numbers) >= self.sizes[1]:
            return Fault("short", lambda: self._too_little(numbers), lambda: self._too_little(None))
        return None

    def _too_much(self, shown: list[int] | None) -> Text:
        if not shown:
            return phrase("Those cards make more than {total}.", total=self.total)
        return phrase("{sum}, which is more than {total}.", sum=sum_text(shown), total=self.total)

    def _too_little(self, shown: list[int] | None) -> Text:
        most = self.sizes[1]
        values = {"count": count_word(most), "total": self.total, "sum": sum_text(shown or ())}
        if self.size is None:
            return phrase(
                "A set has {count} cards at most, and these do not make {total}.", **values
            )
        if not shown:
            return phrase("That is too little. It takes {set}.", set=self.describe())
        return plural(
            "{sum}, but {count} number must make exactly {total}.",
            "{sum}, but {count} numbers must make exactly {total}.",
            most,
            **values,
        )

    def describe(self) -> Text:
        most, values = self.sizes[1], {"cards": self._cards(), "total": self.total}
        if _is_any_card(self.ranks):
            # Translators: {cards} is "two cards" or "any cards". The whole follows "Take away".
            text = plural("{cards} that makes {total}", "{cards} that make {total}", most, **values)
        else:
            # Translators: {ranks} is "ace to 9" or "J, Q or K".
            text = plural(
                "{cards} from {ranks} that makes {total}",
                "{cards} from {ranks} that make {total}",
                most,
                ranks=rank_span(self.ranks),
                **values,
            )
        return (
            phrase("{cards}, with one jack, queen or king", cards=text) if self.with_court else text
        )

    def _cards(self) -> Text:
        if self.size is None:
            return phrase("any different cards") if self.different else phrase("any cards")
        fewest, most = self.sizes
        count = count_word(most)
        if fewest == most - 1:
            count = listed([count_word(fewest), count], "or")
        elif fewest < most:
            # Translators: how many cards, as in "two to four".
            count = phrase("{fewest} to {most}", fewest=count_word(fewest), most=count)
        if self.different:
            return plural("{count} different card", "{count} different cards", most, count=count)
        return plural("{count} card", "{count} cards", most, count=count)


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
        spelt = {rank: rank for rank in deck}
        return OneOfEach([spelt.get(rank, rank) for rank in self.ranks])

    def sets(self, copies: int) -> Iterator[RankSet]:
        yield self.members

    def fault(self, ranks: Sequence[int]) -> Fault | None:
        if twice := _repeated(ranks):
            return Fault(
                "repeat",
                lambda: phrase(
                    "That is two {ranks}. It takes {set}.",
                    ranks=rank_plural(twice),
                    set=self.describe(),
                ),
            )
        return None

    def describe(self) -> Text:
        return phrase("one each of {ranks}", ranks=listed(map(rank_label, self.ranks)))


@dataclass(frozen=True)
class SameRank:
    """`size` cards of one rank, from among `ranks`."""

    size: int
    ranks: Sequence[int] = ALL_RANKS

    def __post_init__(self) -> None:
        whole_number(self.size, _THE_SIZE, 1, 8)
        object.__setattr__(self, "ranks", checked_ranks(self.ranks))

    @property
    def members(self) -> RankSet:
        return tuple(self.ranks)

    def within(self, deck: RankSet) -> "SameRank":
        return replace(self, ranks=[rank for rank in deck if rank in self.ranks])

    def sets(self, copies: int) -> Iterator[RankSet]:
        return ((rank,) * self.size for rank in self.ranks if self.size <= copies)

    def fault(self, ranks: Sequence[int]) -> Fault | None:
        other = next((rank for rank in ranks if rank != ranks[0]), None)
        if other is None:
            return None
        return Fault(
            "mixed",
            lambda: capitalised(
                phrase("{one} and {other} do not match.", one=a_rank(ranks[0]), other=a_rank(other))
            ),
        )

    def describe(self) -> Text:
        if self.size == 1:
            # Translators: {rank} is "a king" or "an ace or a 2".
            return phrase("{rank} by itself", rank=listed(map(a_rank, self.ranks), "or"))
        text = plural(
            "{count} of a kind", "{count} of a kind", self.size, count=count_word(self.size)
        )
        if _is_any_card(self.ranks):
            return text
        return phrase("{cards} ({ranks})", cards=text, ranks=rank_span(self.ranks))


Pattern = Total | OneOfEach | SameRank


def pattern_for(patterns: Iterable[Pattern], ranks: Sequence[int]) -> Pattern | None:
    """The pattern these ranks are heading for: one they fit, or else one they all belong to."""
    homes = [pattern for pattern in patterns if set(ranks) <= set(pattern.members)]
    return min(homes, key=lambda pattern: pattern.fault(ranks) is not None, default=None)


def _is_any_card(ranks: Sequence[int]) -> bool:
    return tuple(ranks) == ALL_RANKS or (tuple(ranks) == RANKS and is_court(ranks[-1]))


def _repeated(ranks: Sequence[int]) -> int | None:
    return next((rank for index, rank in enumerate(ranks) if rank in ranks[:index]), None)
