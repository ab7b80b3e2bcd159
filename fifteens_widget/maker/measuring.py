"""How often some rules are won, measured a moment at a time so that the form stays lively."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

from ..analysis import QUICK_BUDGET, outcomes, solve, wilson_interval
from ..engine import Position, Rules, shuffled_deck

PLAYED_DEALS = 1000
SOLVED_DEALS = 200

_MOMENT_SECONDS = 0.15
_MOST_SECONDS = 3.0
"""For each player. A slow game is measured on fewer deals, and its interval shows that."""


@dataclass
class Tally:
    """One player's results so far, on deals 1, 2, 3…"""

    label: str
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

    def summary(self) -> dict[str, object]:
        counts = {name: getattr(self, name) for name in ("label", "wins", "games", "undecided")}
        most = wilson_interval(self.wins + self.undecided, self.games)[1]
        return counts | {"interval": (wilson_interval(self.wins, self.games)[0], most)}


class Measurement:
    """Three players, from careless to perfect."""

    def __init__(self, rules: Rules) -> None:
        self.tallies = (
            Tally("Taking any set", _played(rules, "random")),
            Tally("Taking the fewest cards", _played(rules, "fewest")),
            Tally("Seeing every card", _solved(rules)),
        )

    @property
    def is_done(self) -> bool:
        return all(tally.is_done for tally in self.tallies)

    def advance(self) -> None:
        end = time.perf_counter() + _MOMENT_SECONDS
        while not self.is_done and time.perf_counter() < end:
            waiting = (tally for tally in self.tallies if not tally.is_done)
            min(waiting, key=lambda tally: tally.seconds).play_one()

    @property
    def found_no_win(self) -> bool:
        return self.is_done and not any(tally.wins for tally in self.tallies)


def _played(rules: Rules, strategy: str) -> Iterator[bool]:
    return (outcome.won for outcome in outcomes(rules, strategy, PLAYED_DEALS))


def _solved(rules: Rules) -> Iterator[bool | None]:
    for deal in range(1, SOLVED_DEALS + 1):
        position = Position.dealt(rules, shuffled_deck(rules, deal))
        yield solve(position, budget=QUICK_BUDGET).winnable
