"""What a pupil has achieved in practice, and the form in which their browser keeps it.

Each entry has a `stamp`, one more than any that its tab had seen when it last changed. Two tabs'
documents merge entry by entry: the higher stamp wins, and no star is ever taken away.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, Self, TypeVar

from ...engine import FifteensError
from ...protocol.commands import conforms, fields_of
from ..tasks.activity import Given
from ..tasks.marking import Fact
from ..tasks.skills import LARGEST_ADDEND, LEVELS

VERSION = 2
RUN_FOR_A_STAR = 3
MISSES_TO_STEP_DOWN = 2
RETURNS_OWED = 2
MOST_FACTS = 40
MOST_GAMES = 30
MOST_ROUNDS = 8

Mark = Literal["first time", "got there", "skipped"]


class DamagedProgressError(FifteensError):
    """Stored progress that no release up to this one wrote."""


@dataclass(kw_only=True)
class _Stamped:
    stamp: int = 0

    def is_sound(self) -> bool:
        return True


@dataclass
class Standing(_Stamped):
    """A pupil's place in one skill. `stars` is the highest level that they have passed."""

    level: int = 1
    stars: int = 0
    run: int = 0
    """Tasks in a row that were right first time or, if negative, that were not."""

    def succeed(self) -> None:
        self.run = max(self.run, 0) + 1
        if self.run >= RUN_FOR_A_STAR:
            self.stars = max(self.stars, self.level)
            self.move_to(self.level + 1)

    def miss(self) -> None:
        self.run = min(self.run, 0) - 1
        if -self.run >= MISSES_TO_STEP_DOWN:
            self.move_to(self.level - 1)

    def move_to(self, level: int) -> None:
        self.level, self.run = min(max(level, LEVELS[0]), LEVELS[-1]), 0

    def is_sound(self) -> bool:
        return self.level in LEVELS and self.stars in (0, *LEVELS)


@dataclass
class Debt(_Stamped):
    """A missed fact. It stays once it is paid, so that an older tab cannot bring it back."""

    parts: list[int]
    owed: int

    def is_sound(self) -> bool:
        return _is_fact(self.parts) and 0 <= self.owed <= RETURNS_OWED


@dataclass
class Bookmark(_Stamped):
    """How far a round has got: all that it takes to carry on."""

    game: str
    subject: str
    owed: list[list[int]] = field(default_factory=list)
    """The facts to ask, in a round of tricky sums."""
    marks: list[Mark] = field(default_factory=list)
    missed: list[list[int]] = field(default_factory=list)
    returned: list[list[int]] = field(default_factory=list)
    met: list[list[int]] = field(default_factory=list)
    just_met: list[list[int]] = field(default_factory=list)
    """The facts that have come up in the open task, and in the one before."""
    stars_won: int = 0
    place: int = 0
    skill: str = ""
    level: int = 1
    seed: int = 0
    fact: list[int] | None = None
    """Set if the open task is here because this was missed before."""
    history: list[Given] = field(default_factory=list)

    def is_sound(self) -> bool:
        facts = [*self.owed, *self.missed, *filter(None, [self.fact])]
        return all(map(_is_fact, facts)) and 0 <= self.place <= len(self.marks) <= self.place + 1


_Entry = TypeVar("_Entry", bound=_Stamped)
_Key = TypeVar("_Key")


@dataclass
class Progress:
    """Standings and bookmarks are by game and subject. A fact belongs to no game."""

    standings: dict[tuple[str, str], Standing] = field(default_factory=dict)
    debts: dict[frozenset[int], Debt] = field(default_factory=dict)
    bookmarks: dict[tuple[str, str], Bookmark] = field(default_factory=dict)

    @property
    def facts(self) -> list[Fact]:
        """Those that are still to be asked again. The longest waiting comes first."""
        return [(debt.parts[0], debt.parts[1]) for debt in _in_order(self.debts) if debt.owed]

    @property
    def games(self) -> list[str]:
        """The game practised last comes last."""
        keys = sorted(self.standings, key=lambda key: self.standings[key].stamp)
        return list(dict.fromkeys(game for game, _ in reversed(keys)))[::-1]

    def standing(self, game: str, skill: str) -> Standing:
        return self.standings.get((game, skill)) or Standing()

    def change(self, game: str, skill: str) -> Standing:
        """The standing, stamped for a change."""
        self.standings[game, skill] = standing = self.stamped(self.standing(game, skill))
        self._trim()
        return standing

    def miss_fact(self, fact: Fact) -> None:
        """9 + 6 and 6 + 9 are one fact."""
        if _is_fact(list(fact)):
            self.debts[frozenset(fact)] = self.stamped(Debt(list(fact), RETURNS_OWED))
            self._trim()

    def know_fact(self, fact: Fact) -> None:
        if (debt := self.debts.get(frozenset(fact))) and debt.owed:
            self.stamped(debt).owed -= 1

    def keep(self, bookmark: Bookmark) -> None:
        self.bookmarks[bookmark.game, bookmark.subject] = self.stamped(bookmark)
        self._trim()

    def stamped(self, entry: _Entry) -> _Entry:
        entry.stamp = 1 + max((each.stamp for each in self._entries()), default=0)
        return entry

    def merge(self, other: "Progress") -> None:
        """A tie goes to `other`, which is the browser's copy, so that two tabs come to agree."""
        stars = {key: standing.stars for key, standing in self.standings.items()}
        stars |= {key: max(each.stars, stars.get(key, 0)) for key, each in other.standings.items()}
        self.standings = _merged(self.standings, other.standings)
        self.debts = _merged(self.debts, other.debts)
        self.bookmarks = _merged(self.bookmarks, other.bookmarks)
        for key, standing in self.standings.items():
            standing.stars = stars[key]
        self._trim()

    def to_text(self) -> str:
        games: dict[str, dict[str, object]] = {game: {} for game in self.games}
        for (game, skill), standing in self.standings.items():
            games[game][skill] = asdict(standing)
        document = {
            "version": VERSION,
            "games": [{"id": game, "skills": skills} for game, skills in games.items()],
            "facts": [asdict(debt) for debt in _in_order(self.debts)],
            "rounds": [asdict(bookmark) for bookmark in _in_order(self.bookmarks)],
        }
        return json.dumps(document, separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Version 1 had no stamps and no rounds."""
        data: Any = None
        with suppress(ValueError, TypeError, RecursionError):
            data = {"rounds": []} | json.loads(text)
        match data:
            case {"games": list(games), "facts": list(facts), "rounds": list(rounds)} if conforms(
                data.get("version"), Literal[1, 2]
            ):
                debts = [_read(Debt, each) for each in facts]
                bookmarks = [_read(Bookmark, each) for each in rounds]
                return cls(
                    dict(standing for game in games for standing in _read_game(game)),
                    {frozenset(debt.parts): debt for debt in debts},
                    {(each.game, each.subject): each for each in bookmarks},
                )
        raise DamagedProgressError

    def _entries(self) -> list[_Stamped]:
        return [*self.standings.values(), *self.debts.values(), *self.bookmarks.values()]

    def _trim(self) -> None:
        games = self.games[-MOST_GAMES:]
        self.standings = {key: each for key, each in self.standings.items() if key[0] in games}
        paid_first = sorted(_in_order(self.debts), key=lambda debt: debt.owed > 0)
        self.debts = {frozenset(debt.parts): debt for debt in paid_first[-MOST_FACTS:]}
        latest = _in_order(self.bookmarks)[-MOST_ROUNDS:]
        self.bookmarks = {(each.game, each.subject): each for each in latest}


def _in_order(entries: dict[_Key, _Entry]) -> list[_Entry]:
    return sorted(entries.values(), key=lambda entry: entry.stamp)


def _merged(ours: dict[_Key, _Entry], theirs: dict[_Key, _Entry]) -> dict[_Key, _Entry]:
    return theirs | {
        key: entry
        for key, entry in ours.items()
        if key not in theirs or entry.stamp > theirs[key].stamp or entry == theirs[key]
    }


def _read_game(data: object) -> Iterator[tuple[tuple[str, str], Standing]]:
    match data:
        case {"id": str(game), "skills": dict(skills)}:
            return (((game, skill), _read(Standing, each)) for skill, each in skills.items())
    raise DamagedProgressError


def _read(kind: type[_Entry], data: Any) -> _Entry:
    shape: Any = kind
    if isinstance(data, dict):
        data = {name: ({"stamp": 0} | data).get(name) for name in fields_of(shape)}
        is_shaped = all(conforms(data[name], each.kind) for name, each in fields_of(shape).items())
        if is_shaped and (entry := kind(**data)).is_sound():
            return entry
    raise DamagedProgressError


def _is_fact(parts: list[int]) -> bool:
    return len(parts) == 2 and all(1 <= part <= LARGEST_ADDEND for part in parts)
