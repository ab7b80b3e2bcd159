"""A game as a value: a layout, what may leave, a pile rule, a refill rule and a goal."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice
from typing import Literal, get_args

from . import tally
from .cards import RANKS, rank_label
from .errors import RulesError, quoted
from .layouts import Columns, Grid, Layout
from .patterns import Pattern, RankSet, checked_ranks, whole_number
from .tally import Tally

LONGEST_TITLE = 60
MOST_DECKS = 2
MOST_PASSES = 3
MOST_PATTERNS = 6
MOST_SETS = 1000
LARGEST_DIRECT_SET = 4

Refill = Literal["waits", "at once", "never"]
PileRefuses = Literal["nothing", "over", "misfits"]


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Everything that makes one adding patience differ from another."""

    title: str
    layout: Layout = field(default_factory=lambda: Grid(4, 4))
    direct: Sequence[Pattern] = ()
    """What leaves straight from the board, in one move."""
    pile: Sequence[Pattern] = ()
    """What is gathered on the pile, a card at a time. Empty if there is no pile."""
    pile_refuses: PileRefuses = "nothing"
    refill: Refill = "waits"
    """When gaps are filled from the talon: once the pile is empty, at once, or never."""
    passes: int = 0
    """How often the player may go through the talon, turning it card by card onto a waste."""
    stays: Sequence[int] = ()
    """Ranks that may be left over in a win."""
    ranks: Sequence[int] = RANKS
    decks: int = 1
    foundations: bool = False
    """Cleared cards are shown sorted by suit."""
    practises: str = ""
    id: str = "custom"

    def __post_init__(self) -> None:
        deck = checked_ranks(self.ranks)
        object.__setattr__(self, "ranks", deck)
        object.__setattr__(self, "stays", checked_ranks(self.stays))
        object.__setattr__(self, "direct", _checked_patterns(self.direct, deck))
        object.__setattr__(self, "pile", _checked_patterns(self.pile, deck))
        self._check_settings()
        self._check_talon()
        self._check_sets()

    @property
    def copies(self) -> int:
        """How many cards there are of each rank."""
        return 4 * self.decks

    @cached_property
    def direct_sets(self) -> dict[Tally, RankSet]:
        return self._sets(self.direct)

    @cached_property
    def pile_sets(self) -> dict[Tally, RankSet]:
        return self._sets(self.pile)

    def _sets(self, patterns: Sequence[Pattern]) -> dict[Tally, RankSet]:
        every = chain.from_iterable(pattern.sets(self.copies) for pattern in patterns)
        found = list(islice(every, MOST_SETS + 1))
        if len(found) > MOST_SETS:
            raise RulesError(
                f"More than {MOST_SETS} different sets could leave, which is past the limit. "
                "Use a smaller total, or say how many cards make a set."
            )
        playable = sorted(ranks for ranks in found if set(ranks) <= set(self.ranks))
        return {tally.of_ranks(ranks): ranks for ranks in playable}

    def _check_settings(self) -> None:
        if not isinstance(self.title, str) or not 0 < len(self.title.strip()) <= LONGEST_TITLE:
            raise RulesError(f"A game needs a title of 1 to {LONGEST_TITLE} characters.")
        if not isinstance(self.layout, Layout):
            raise RulesError(f"A layout is a Grid, Columns or Pyramid, not {quoted(self.layout)}.")
        whole_number(self.decks, "The number of decks", 1, MOST_DECKS)
        whole_number(self.passes, "The number of passes", 0, MOST_PASSES)
        for name, choices in (("refill", Refill), ("pile_refuses", PileRefuses)):
            if (value := getattr(self, name)) not in get_args(choices):
                allowed = ", ".join(map(quoted, get_args(choices)))
                raise RulesError(f"{name} is one of {allowed}, not {quoted(value)}.")

    def _check_talon(self) -> None:
        if not isinstance(self.layout, Grid) and (self.pile or self.refill != "never"):
            raise RulesError('Only a grid has a pile or is refilled. Use refill="never".')
        if self.passes and (
            self.pile or self.refill != "never" or isinstance(self.layout, Columns)
        ):
            raise RulesError("A talon that is turned over needs no pile, no refill and no columns.")

    def _check_sets(self) -> None:
        if not self.direct and not self.pile:
            raise RulesError("Nothing can leave: give at least one direct or pile pattern.")
        for pattern in (*self.direct, *self.pile):
            if not pattern.members:
                raise RulesError("A pattern has no ranks that are in the deck.")
            if not self._sets([pattern]):
                raise RulesError(f"This deck does not have {pattern.describe()}.")
        if any(len(ranks) > LARGEST_DIRECT_SET for ranks in self.direct_sets.values()):
            raise RulesError(
                f"At most {LARGEST_DIRECT_SET} cards leave straight from the board. "
                "Give that pattern a size, or build it on the pile."
            )
        for patterns, sets in ((self.direct, self.direct_sets), (self.pile, self.pile_sets)):
            if len(patterns) > 1:  # One pattern's sets never hold each other.
                _check_none_inside_another(sets)


def _checked_patterns(patterns: Sequence[Pattern], deck: RankSet) -> tuple[Pattern, ...]:
    given = [patterns] if isinstance(patterns, Pattern) else patterns
    if not isinstance(given, list | tuple) or not all(isinstance(p, Pattern) for p in given):
        raise RulesError(f"Patterns are Total, OneOfEach or SameRank, not {quoted(patterns)}.")
    if len(given) > MOST_PATTERNS:
        raise RulesError(f"Direct and pile each take {MOST_PATTERNS} patterns at most.")
    return tuple(pattern.within(deck) for pattern in given)


def _check_none_inside_another(sets: dict[Tally, RankSet]) -> None:
    """A set leaves the moment it is complete, so one inside another would be ambiguous."""
    for part, small in sets.items():
        for whole, large in sets.items():
            if len(small) < len(large) and tally.contains(whole, part):
                inner, outer = (" ".join(map(rank_label, ranks)) for ranks in (small, large))
                raise RulesError(f"{inner} would leave before {outer} could be finished.")
