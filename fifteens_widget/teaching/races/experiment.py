"""Strategies playing the same deals, and what their results show."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from ...analysis import exact_chance, is_luck_only, outcomes, wilson_interval
from ...analysis.simulation.own_strategy import Strategy
from ...analysis.simulation.players import player_for
from ...engine import FifteensError, Rules, find_rules
from ...engine.errors import quoted
from ...text import joined, percent, phrase, phrase_for, plural
from ..coding.calling import guarded
from ..coding.prints import Prints

MOST_RUNNERS = 4
MOST_GAMES = 10_000

_LABELS = {
    "random": phrase_for("strategy", "Any set"),
    "most": phrase_for("strategy", "Most cards"),
    "fewest": phrase_for("strategy", "Fewest cards"),
    "coach": phrase_for("strategy", "Coach"),
}


@dataclass
class Runner:
    """One strategy's record. `wins[n]` counts its wins in the first n games."""

    strategy: str | Strategy
    name: str
    wins: list[int] = field(default_factory=lambda: [0])
    guess: int | None = None
    reported: int = 0
    pooled: tuple[int, int] | None = None
    """The wins and games of the whole class."""

    @property
    def label(self) -> str:
        return self.name if callable(self.strategy) else _LABELS[self.name]

    @property
    def games(self) -> int:
        return len(self.wins) - 1

    @property
    def rate(self) -> float:
        return self.wins[-1] / max(self.games, 1)

    @property
    def won(self) -> list[bool]:
        return [self.wins[game + 1] > self.wins[game] for game in range(self.games)]

    @property
    def interval_in_words(self) -> str:
        low, high = self.interval()
        return phrase_for("range", "{low} to {high}", low=percent(low, 1), high=percent(high, 1))

    def interval(self, games: int | None = None) -> tuple[float, float]:
        games = self.games if games is None else games
        return wilson_interval(self.wins[games], games)


class Experiment:
    """Plays on from `first_deal`, as far as `target`. It has an answer after `goal` games."""

    def __init__(
        self,
        game: str | Rules,
        strategies: Sequence[str | Strategy],
        goal: int,
        first_deal: int = 1,
    ) -> None:
        if not 1 <= len(strategies) <= MOST_RUNNERS:
            raise FifteensError(f'Give 1 to {MOST_RUNNERS} strategies, such as "random".')
        if type(goal) is not int or not 1 <= goal <= MOST_GAMES:
            raise FifteensError(f"A race is 1 to {MOST_GAMES:,} games, not {quoted(goal)}.")
        self.rules = find_rules(game)
        self.runners = [Runner(each, player_for(self.rules, each)[0]) for each in strategies]
        self.goal, self.first_deal, self.target = goal, first_deal, 0
        self.exact: float | None = None
        self.prints = Prints()

    @property
    def games(self) -> int:
        return self.runners[0].games

    def play(self, games: int, seconds: float = float("inf")) -> None:
        """Play until there have been this many games. A strategy that fails raises NotYetError."""
        due = time.monotonic() + seconds
        deals = range(self.first_deal + self.games, self.first_deal + games)
        playing = [outcomes(self.rules, runner.strategy, deals) for runner in self.runners]
        for _ in deals:
            row = []
            for runner, results in zip(self.runners, playing, strict=True):
                is_own = callable(runner.strategy)
                row.append(guarded(results.__next__, self.prints) if is_own else next(results))
            for runner, (_, won) in zip(self.runners, row, strict=True):
                runner.wins.append(runner.wins[-1] + won)
            if time.monotonic() > due:
                break

    def conclude(self) -> None:
        """The exact chance is kept back until the goal is reached."""
        if self.games >= self.goal and self.exact is None and is_luck_only(self.rules):
            with suppress(FifteensError):  # Some games have too many positions to count.
                self.exact = float(exact_chance(self.rules))

    @property
    def description(self) -> str:
        """The chart in words."""
        game = self.rules.title
        if not self.games:
            return phrase(
                "A chart of win rates in {game}. No games have been played yet.", game=game
            )
        heading = plural(
            "Win rates after {count} game of {game}.",
            "Win rates after {count} games of {game}.",
            self.games,
            game=game,
        )
        results = (
            phrase(
                "{strategy} won {rate} (95% interval {interval}).",
                strategy=runner.label,
                rate=percent(runner.rate, 1),
                interval=runner.interval_in_words,
            )
            for runner in self.runners
        )
        return joined([heading, *results])

    @property
    def finding(self) -> str:
        best, *others = sorted(self.runners, key=lambda runner: -runner.rate)
        low, high = best.interval()
        if others and all(other.wins == best.wins for other in others):
            return phrase("Every strategy has won exactly the same deals.")
        if others and any(other.interval()[1] >= low for other in others):
            return phrase("The top intervals overlap, so it is too close to call.")
        if others:
            name = best.label
            return phrase("“{name}” is clearly ahead: no other interval reaches it.", name=name)
        if self.exact is None:
            bounds = {"low": percent(low, 1), "high": percent(high, 1)}
            return phrase("The true chance is probably between {low} and {high}.", **bounds)
        exact = percent(self.exact, 1)
        if low <= self.exact <= high:
            return phrase(
                "The exact chance is {exact}, which is inside your interval.", exact=exact
            )
        return phrase(
            "The exact chance is {exact}, which is outside your interval. "
            "That happens about 1 time in 20.",
            exact=exact,
        )
