"""A game as a value: a layout, what may leave, a pile rule, a refill rule and a goal."""

import hashlib
import json
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from itertools import chain, islice
from typing import Any, Literal, get_args

from ..text import Text, joined, looked_up, phrase, phrase_for
from . import tally
from .cards import ALL_RANKS, JACK, KING, RANKS, Card, as_numerals, rank_label
from .errors import RulesError, TooManySetsError, quoted
from .layouts import Columns, Grid, Layout
from .patterns import Pattern, RankSet, Total, checked_ranks, whole_number
from .tally import Tally

LONGEST_TITLE = 60
MOST_DECKS = 2
MOST_PASSES = 3
MOST_PATTERNS = 6
MOST_SETS = 1000
LARGEST_DIRECT_SET = 4

Refill = Literal["waits", "at once", "never"]
PileRefuses = Literal["nothing", "over", "misfits"]

# Translators: these begin "… must be a whole number from 1 to 2".
_DECKS, _PASSES = phrase("The number of decks"), phrase("The number of passes")
# Translators: these begin "… is text of 60 characters at most".
_TITLE, _PRACTISES = phrase("A title"), phrase("What a game practises")
_LOOKS = ("title", "practises", "foundations")
_TEXT_DIRECTION_MARKS = {*map(chr, range(0x202A, 0x202F)), *map(chr, range(0x2066, 0x206A))}
_BUILT_IN_IDS: dict["Rules", str] = {}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Everything that makes one adding patience differ from another."""

    title: str = ""
    """Left out, it is made from the total: "Make 12"."""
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
    numbers: bool = False
    """11 to 13 are number cards, not jack to king. Always so in a deck that goes past 13."""
    decks: int = 1
    foundations: bool = False
    """Cleared cards are shown sorted by suit."""
    practises: str = ""

    def __post_init__(self) -> None:
        deck = checked_ranks(self.ranks)
        if not isinstance(self.numbers, bool):
            raise RulesError(f"numbers is True or False, not {quoted(self.numbers)}.")
        highest = max(deck, default=0)
        object.__setattr__(self, "numbers", highest > KING or (self.numbers and highest >= JACK))
        deck = tuple(rank for rank in self.possible_ranks if rank in deck)
        object.__setattr__(self, "ranks", deck)
        staying = checked_ranks(self.stays)
        stays = tuple(rank for rank in deck if rank in staying)
        object.__setattr__(self, "stays", stays)
        object.__setattr__(self, "direct", _checked_patterns(self.direct, deck))
        object.__setattr__(self, "pile", _checked_patterns(self.pile, deck))
        # A file holds our own titles in English. Read back, they can be translated again.
        title, plain = looked_up(_one_line(self.title, _TITLE), "game"), self._plain_title()
        object.__setattr__(self, "title", plain if title in ("", plain) else title)
        practises = looked_up(_one_line(self.practises, _PRACTISES), "practises")
        object.__setattr__(self, "practises", practises)
        self._check_settings()
        self._check_talon()
        self._check_sets()

    @cached_property
    def id(self) -> str:
        """A built-in game's name, or else a fingerprint of how the game is played.

        Nobody can choose it, so no game can pose as another. Statistics are kept under it.
        """
        if self.is_built_in:
            return _BUILT_IN_IDS[self]
        play = {name: value for name, value in _unusual(self).items() if name not in _LOOKS}
        for name in play.keys() & {"direct", "pile"}:  # Their order changes only the wording.
            play[name] = sorted(map(_as_json, getattr(self, name)))
        return f"own-{hashlib.sha256(_as_json(play).encode()).hexdigest()[:12]}"

    @property
    def is_built_in(self) -> bool:
        return self in _BUILT_IN_IDS

    @property
    def copies(self) -> int:
        """How many cards there are of each rank."""
        return 4 * self.decks

    @property
    def possible_ranks(self) -> RankSet:
        """Every rank that a deck of this kind may have."""
        return as_numerals(ALL_RANKS) if self.numbers else RANKS

    def own(self, card: Card) -> Card:
        """The card as this deck has it: among number cards, "12H" is not the queen."""
        rank = next((rank for rank in self.ranks if rank == card.rank), card.rank)
        return Card(rank, card.suit, card.copy)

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
            raise TooManySetsError(
                phrase(
                    "More than {most} different sets could leave, which is past the limit. "
                    "Use a smaller total, or say how many cards make a set.",
                    most=MOST_SETS,
                )
            )
        playable = sorted(ranks for ranks in found if set(ranks) <= set(self.ranks))
        return {tally.of_ranks(ranks): ranks for ranks in playable}

    def _plain_title(self) -> Text:
        totals = [each.total for each in (*self.pile, *self.direct) if isinstance(each, Total)]
        if not totals:
            return phrase_for("game", "Our own game")
        return phrase_for("game", "Make {total}", total=totals[0])

    def _check_settings(self) -> None:
        if self.stays == self.ranks:
            raise RulesError(phrase("The deck needs at least one rank that has to leave."))
        if not isinstance(self.foundations, bool):
            raise RulesError(f"foundations is True or False, not {quoted(self.foundations)}.")
        if not isinstance(self.layout, Layout):
            raise RulesError(f"A layout is a Grid, Columns or Pyramid, not {quoted(self.layout)}.")
        whole_number(self.decks, _DECKS, 1, MOST_DECKS)
        whole_number(self.passes, _PASSES, 0, MOST_PASSES)
        for name, choices in (("refill", Refill), ("pile_refuses", PileRefuses)):
            if (value := getattr(self, name)) not in get_args(choices):
                allowed = ", ".join(map(quoted, get_args(choices)))
                raise RulesError(f"{name} is one of {allowed}, not {quoted(value)}.")

    def _check_talon(self) -> None:
        if not isinstance(self.layout, Grid) and (self.pile or self.refill != "never"):
            raise RulesError(
                phrase(
                    "Only a grid has a pile or is refilled. Use {example}.",
                    example='refill="never"',
                )
            )
        if self.passes and (
            self.pile or self.refill != "never" or isinstance(self.layout, Columns)
        ):
            raise RulesError(
                phrase("A talon that is turned over needs no pile, no refill and no columns.")
            )

    def _check_sets(self) -> None:
        if not self.direct and not self.pile:
            raise RulesError(phrase("Nothing can leave: give at least one direct or pile pattern."))
        for pattern in (*self.direct, *self.pile):
            if not pattern.ranks:
                raise RulesError(phrase("A pattern has no ranks that are in the deck."))
            lacks_courts = self.numbers and isinstance(pattern, Total) and pattern.with_court
            if lacks_courts or not self._sets([pattern]):
                raise RulesError(phrase("This deck does not have {set}.", set=pattern.describe()))
        if any(len(ranks) > LARGEST_DIRECT_SET for ranks in self.direct_sets.values()):
            raise RulesError(
                phrase(
                    "At most {most} cards leave straight from the board. "
                    "Give that pattern a size, or build it on the pile.",
                    most=LARGEST_DIRECT_SET,
                )
            )
        for patterns, sets in ((self.direct, self.direct_sets), (self.pile, self.pile_sets)):
            if len(patterns) > 1:  # One pattern's sets never hold each other.
                _check_none_inside_another(sets)


def built_in(name: str, rules: Rules) -> Rules:
    """Give these rules, and any that equal them, a name for their id."""
    _BUILT_IN_IDS[rules] = name
    return rules


def _unusual(value: Any) -> dict[str, object]:
    """A dataclass's fields, less those at their default, so that a new field changes no id."""
    usual = {each.name: each.default for each in fields(value)}
    if usual.get("ranks") == ALL_RANKS:  # The first ids were made when ranks stopped at the king.
        usual["ranks"] = RANKS
    given = {name: getattr(value, name) for name in usual}
    return {"kind": type(value).__name__} | {k: v for k, v in given.items() if v != usual[k]}


def _as_json(value: object) -> str:
    return json.dumps(value, sort_keys=True, default=_unusual)


def _one_line(text: object, what: str) -> str:
    if not isinstance(text, str) or len(text) > LONGEST_TITLE:
        raise RulesError(
            phrase("{what} is text of {most} characters at most.", what=what, most=LONGEST_TITLE)
        )
    line = " ".join(text.split())
    for letter in line:
        if unicodedata.category(letter) in ("Cc", "Cs") or letter in _TEXT_DIRECTION_MARKS:
            code = f"U+{ord(letter):04X}"
            raise RulesError(
                phrase("{what} cannot hold the invisible character {code}.", what=what, code=code)
            )
    return line


def _checked_patterns(patterns: Sequence[Pattern], deck: RankSet) -> tuple[Pattern, ...]:
    given = [patterns] if isinstance(patterns, Pattern) else patterns
    if not isinstance(given, list | tuple) or not all(isinstance(p, Pattern) for p in given):
        raise RulesError(f"Patterns are Total, OneOfEach or SameRank, not {quoted(patterns)}.")
    if len(given) > MOST_PATTERNS:
        raise RulesError(
            phrase("Direct and pile each take {most} patterns at most.", most=MOST_PATTERNS)
        )
    return tuple(pattern.within(deck) for pattern in given)


def _check_none_inside_another(sets: dict[Tally, RankSet]) -> None:
    """A set leaves the moment it is complete, so one inside another would be ambiguous."""
    for part, small in sets.items():
        for whole, large in sets.items():
            if len(small) < len(large) and tally.contains(whole, part):
                inner, outer = (joined(map(rank_label, ranks)) for ranks in (small, large))
                raise RulesError(
                    phrase(
                        "{inner} would leave before {outer} could be finished.",
                        inner=inner,
                        outer=outer,
                    )
                )
