"""What a pupil has achieved in practice, and the form in which their browser keeps it."""

from dataclasses import asdict, dataclass, field

from ...engine import FifteensError
from ..tasks.activity import Json
from ..tasks.marking import Fact
from ..tasks.skills import LARGEST_ADDEND, LEVELS

VERSION = 1
RUN_FOR_A_STAR = 3
MISSES_TO_STEP_DOWN = 2
RETURNS_OWED = 2
MOST_FACTS = 40
MOST_GAMES = 30
_MOST_SKILLS = 100
_LONGEST_NAME = 40


class DamagedProgressError(FifteensError):
    """Stored progress that this version did not write."""


@dataclass
class Standing:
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


@dataclass
class Progress:
    """Standings are by game and skill. A fact belongs to no game."""

    games: dict[str, dict[str, Standing]] = field(default_factory=dict)
    """The game practised last comes last."""
    facts: dict[Fact, int] = field(default_factory=dict)
    """How many more times each missed fact is to be asked. The longest waiting comes first."""

    def standing(self, game: str, skill: str) -> Standing:
        """The standing to change. Its game becomes the latest."""
        self.games[game] = skills = self.games.pop(game, {})
        if len(self.games) > MOST_GAMES:
            del self.games[next(iter(self.games))]
        return skills.setdefault(skill, Standing())

    def miss_fact(self, fact: Fact) -> None:
        if _is_fact(*fact):
            self._take(fact)
            self.facts[fact] = RETURNS_OWED
            if len(self.facts) > MOST_FACTS:
                del self.facts[next(iter(self.facts))]

    def know_fact(self, fact: Fact) -> None:
        if (owed := self._take(fact)) > 1:
            self.facts[fact] = owed - 1

    def _take(self, fact: Fact) -> int:
        """9 + 6 and 6 + 9 are one fact."""
        return max(self.facts.pop(fact, 0), self.facts.pop((fact[1], fact[0]), 0))

    def to_data(self) -> Json:
        return {
            "version": VERSION,
            "games": [
                {"id": game, "skills": {name: asdict(each) for name, each in skills.items()}}
                for game, skills in self.games.items()
            ],
            "facts": [{"parts": list(fact), "owed": owed} for fact, owed in self.facts.items()],
        }

    @classmethod
    def from_data(cls, data: object) -> "Progress":
        match data:
            case {"version": version, "games": list(games), "facts": list(facts)} if (
                _within(version, VERSION, VERSION)
                and len(games) <= MOST_GAMES
                and len(facts) <= MOST_FACTS
            ):
                return cls(dict(map(_read_game, games)), dict(map(_read_fact, facts)))
        raise DamagedProgressError


def _read_game(data: object) -> tuple[str, dict[str, Standing]]:
    match data:
        case {"id": str(game), "skills": dict(skills)} if len(skills) <= _MOST_SKILLS and all(
            len(name) <= _LONGEST_NAME for name in (game, *skills)
        ):
            return game, {name: _read_standing(each) for name, each in skills.items()}
    raise DamagedProgressError


def _read_standing(data: object) -> Standing:
    match data:
        case {"level": level, "stars": stars, "run": run} if (
            _within(level, LEVELS[0], LEVELS[-1])
            and _within(stars, 0, LEVELS[-1])
            and _within(run, -MISSES_TO_STEP_DOWN, RUN_FOR_A_STAR)
        ):
            return Standing(level, stars, run)
    raise DamagedProgressError


def _read_fact(data: object) -> tuple[Fact, int]:
    match data:
        case {"parts": [first, second], "owed": owed} if _is_fact(first, second) and _within(
            owed, 1, RETURNS_OWED
        ):
            return (first, second), owed
    raise DamagedProgressError


def _is_fact(*parts: object) -> bool:
    return all(_within(part, 1, LARGEST_ADDEND) for part in parts)


def _within(value: object, lowest: int, highest: int) -> bool:
    return type(value) is int and lowest <= value <= highest
