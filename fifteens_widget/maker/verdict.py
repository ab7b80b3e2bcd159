"""Whether some rules can be won: how often, or why not and what would help.

It is worked out a moment at a time, so that the form stays lively.
"""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypedDict

from ..analysis import QUICK_BUDGET, outcomes, solve, wilson_interval
from ..analysis.solver.obstacles import why_unwinnable
from ..engine import Position, Rules, shuffled_deck
from ..text import Text, joined, percent, phrase, plural
from .nearest import Suggestion, nearest_winnable

PLAYED_DEALS = 1000
SOLVED_DEALS = 200

_MOMENT_SECONDS = 0.1
_MOST_SECONDS = 3.0
"""For each player. A slow game is measured on fewer deals, and its interval shows that."""


class Rate(TypedDict):
    """How one player has done so far."""

    player: str
    share: float
    percent: str
    basis: str


class Verdict(TypedDict):
    """What the form says of its rules. Each suggestion is the id of its rules, and its words."""

    kind: Literal["good", "hopeless", "refused"]
    title: str
    text: str
    gist: str
    rates: list[Rate]
    suggestions: list[tuple[str, str]]
    is_working: bool


@dataclass
class _Player:
    """One player's results on deals 1, 2, 3…"""

    name: str
    results: Iterator[bool | None]
    wins: int = 0
    games: int = 0
    undecided: int = 0
    seconds: float = 0.0
    is_done: bool = False

    def play_one(self) -> None:
        start = time.perf_counter()
        try:
            won = next(self.results)
        except StopIteration:
            self.is_done = True
            return
        self.games += 1
        self.wins += won is True
        self.undecided += won is None
        self.seconds += time.perf_counter() - start
        self.is_done = self.seconds > _MOST_SECONDS

    def rate(self) -> Rate:
        low = _percent(wilson_interval(self.wins, self.games)[0])
        high = _percent(wilson_interval(self.wins + self.undecided, self.games)[1])
        likely = phrase("Likely {low} to {high}", low=low, high=high)
        share = self.wins / (self.games or 1)
        deals = plural("{count} deal", "{count} deals", self.games)
        if self.undecided:
            deals = plural(
                "{deals}, {count} undecided",
                "{deals}, {count} undecided",
                self.undecided,
                deals=deals,
            )
        return {
            "player": self.name,
            "share": share,
            "percent": _percent(share) if self.games else "…",
            "basis": joined([likely, deals], " · ") if self.games else phrase("Measuring"),
        }


class Trial:
    """Some rules, tried by three players from careless to perfect."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._obstacle = why_unwinnable(rules)
        self._players = [
            _Player(phrase("Taking any set"), _played(rules, "random")),
            _Player(phrase("Taking the fewest cards"), _played(rules, "fewest")),
            _Player(phrase("Seeing every card"), _solved(rules)),
        ]
        self.suggestions: list[Suggestion] | None = None

    def advance(self) -> None:
        if self._is_hopeless and self.suggestions is None:
            self.suggestions = nearest_winnable(self._rules)
        end = time.perf_counter() + _MOMENT_SECONDS
        while self._playing and time.perf_counter() < end:
            min(self._playing, key=lambda player: player.seconds).play_one()

    def verdict(self) -> Verdict:
        if not self._is_hopeless:
            rates = [player.rate() for player in self._players]
            good = _verdict("good", phrase("How often it is won"), "")
            gist = phrase("Taking the fewest cards wins {percent}", percent=rates[1]["percent"])
            return good | {"gist": gist, "rates": rates, "is_working": bool(self._playing)}
        if self._obstacle:
            hopeless = _verdict("hopeless", phrase("This game can never be won"), self._obstacle)
        else:
            deals = max(player.games for player in self._players)
            none = plural(
                "{count} deal was tried, and not won.", "None of {count} deals was won.", deals
            )
            why = phrase("The cards do add up, but the right ones seldom meet.")
            hopeless = _verdict(
                "hopeless", phrase("This game is hardly ever won"), joined([none, why])
            )
        suggestions = [(each.rules.id, each.change) for each in self.suggestions or ()]
        return hopeless | {"suggestions": suggestions, "is_working": self.suggestions is None}

    @property
    def _playing(self) -> list[_Player]:
        return [] if self._obstacle else [each for each in self._players if not each.is_done]

    @property
    def _is_hopeless(self) -> bool:
        return not self._playing and not any(player.wins for player in self._players)


def refusal(why: str) -> Verdict:
    return _verdict("refused", phrase("That does not work yet"), why) | {"gist": why}


def _verdict(kind: Literal["good", "hopeless", "refused"], title: str, text: str) -> Verdict:
    return Verdict(
        kind=kind, title=title, text=text, gist=title, rates=[], suggestions=[], is_working=False
    )


def _percent(share: float) -> Text:
    """With a decimal place where rounding would claim all or nothing."""
    return percent(share, 1 if 0 < min(share, 1 - share) < 0.01 else 0)


def _played(rules: Rules, strategy: str) -> Iterator[bool]:
    return (outcome.won for outcome in outcomes(rules, strategy, PLAYED_DEALS))


def _solved(rules: Rules) -> Iterator[bool | None]:
    for deal in range(1, SOLVED_DEALS + 1):
        position = Position.dealt(rules, shuffled_deck(rules, deal))
        yield solve(position, budget=QUICK_BUDGET).winnable
