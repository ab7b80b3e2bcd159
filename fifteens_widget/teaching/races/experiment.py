"""Strategies playing the same deals, a few at a time: command in, snapshot out."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from ...analysis import exact_chance, is_luck_only, outcomes, wilson_interval
from ...analysis.simulation.own_strategy import Strategy
from ...analysis.simulation.players import player_for
from ...engine import FifteensError, Rules, find_rules
from ...engine.errors import quoted
from .. import reporting
from ..tasks.activity import Json, Note, button

MOST_RUNNERS = 4
MOST_GAMES = 10_000
RUNS = (10, 100, 1000)

_FRAMES_IN_A_RUN = 20
_LONGEST_FRAME_SECONDS = 0.2
_LABELS = {"random": "Any set", "most": "Most cards", "fewest": "Fewest cards", "coach": "Coach"}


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

    def interval(self, games: int | None = None) -> tuple[float, float]:
        games = self.games if games is None else games
        return wilson_interval(self.wins[games], games)


class Experiment:
    """Done after `goal` games. For a `pupil`, it asks for guesses first and reports each run.

    The view asks for each frame, so a slow tablet is never flooded and a closed step costs nothing.
    """

    def __init__(
        self,
        game: str | Rules,
        strategies: Sequence[str | Strategy],
        *,
        goal: int = 1000,
        first_deal: int = 1,
        pupil: bool = False,
    ) -> None:
        if not 1 <= len(strategies) <= MOST_RUNNERS:
            raise FifteensError(f'Give 1 to {MOST_RUNNERS} strategies, such as "random".')
        if type(goal) is not int or not 1 <= goal <= MOST_GAMES:
            raise FifteensError(f"A race is 1 to {MOST_GAMES:,} games, not {quoted(goal)}.")
        self.rules = find_rules(game)
        self.runners = [Runner(each, player_for(self.rules, each)[0]) for each in strategies]
        self.goal, self.is_guessing = goal, pupil
        self.target = 0
        """How many games will have been played when this run ends."""
        self.exact: float | None = None
        self._first_deal, self._reports = first_deal, pupil
        self._frame = 1
        self._problem: str | None = None

    @property
    def games(self) -> int:
        return self.runners[0].games

    @property
    def is_running(self) -> bool:
        return self.games < self.target

    @property
    def done(self) -> bool:
        return self.games >= self.goal and not self.is_running

    def handle(self, command: object) -> None:
        """A command that makes no sense now is ignored."""
        match command:
            case {"do": "guess", "percents": list(percents)} if self.is_guessing:
                self._guess(percents)
            case {"do": str(do)} if do in self._runs() and not self.is_guessing:
                self.start(self._runs()[do])
            case {"do": "frame", "after": self.games} if self.is_running:
                self._advance(self._frame)
            case {"do": "rush", "after": self.games} if self.is_running:
                self._advance(MOST_GAMES)
            case {"do": "stop"} if self.is_running:
                self._end_run()

    def start(self, games: int) -> None:
        self.target = min(max(self.target, self.games) + games, MOST_GAMES)
        self._frame = max(1, (self.target - self.games) // _FRAMES_IN_A_RUN)
        self._problem = None

    def play(self, games: int, seconds: float = float("inf")) -> None:
        """Play up to this many games of the run. A strategy that fails raises StrategyError."""
        first, due = self._first_deal + self.games, time.monotonic() + seconds
        deals = range(first, first + min(games, self.target - self.games))
        for row in zip(
            *(outcomes(self.rules, each.strategy, deals) for each in self.runners), strict=True
        ):
            for runner, outcome in zip(self.runners, row, strict=True):
                runner.wins.append(runner.wins[-1] + outcome.won)
            if time.monotonic() > due:
                break
        if not self.is_running:
            self._end_run()

    def snapshot(self) -> Json:
        note = self._note()
        return {
            "game": self.rules.title,
            "games": self.games,
            "guessing": self.is_guessing,
            "running": self.is_running,
            "done": self.done,
            "rows": [_row(runner) for runner in self.runners],
            "buttons": self._buttons(),
            "note": note._asdict(),
        }

    def __str__(self) -> str:
        """The chart in words."""
        if not self.games:
            return f"A chart of win rates in {self.rules.title}. No games have been played yet."
        rows = (
            "{label} won {rate} (95% interval {interval}).".format(**_row(runner))
            for runner in self.runners
        )
        return f"Win rates after {_games(self.games)} of {self.rules.title}. {' '.join(rows)}"

    def _guess(self, percents: list[object]) -> None:
        guesses = [each for each in percents if type(each) is int and 0 <= each <= 100]
        if len(guesses) == len(percents) == len(self.runners):
            self.is_guessing = False
            for runner, guess in zip(self.runners, guesses, strict=True):
                runner.guess = guess

    def _advance(self, games: int) -> None:
        try:
            self.play(games, _LONGEST_FRAME_SECONDS)
        except FifteensError as error:
            self.target, self._problem = self.games, str(error)

    def _end_run(self) -> None:
        self.target = self.games
        if self.done and self.exact is None and is_luck_only(self.rules):
            with suppress(FifteensError):  # Some games have too many positions to count.
                self.exact = float(exact_chance(self.rules))
        try:
            for runner in self.runners if self._reports else ():
                self._report(runner)
        except reporting.NotSavedError:
            self._problem = "These games have not reached your teacher. Play more to try again."

    def _report(self, runner: Runner) -> None:
        """The class adds up what it is told, so each game is told once."""
        if games := runner.games - runner.reported:
            event = {"type": "results", "game": self.rules.id, "strategy": runner.name}
            wins = runner.wins[-1] - runner.wins[runner.reported]
            totals = reporting.report({**event, "wins": wins, "games": games})
            runner.reported = runner.games
            if isinstance(totals, dict):
                runner.pooled = (totals["wins"], totals["games"])

    def _runs(self) -> dict[str, int]:
        return {f"play-{games}": games for games in RUNS}

    def _buttons(self) -> list[Json]:
        if self.is_guessing:
            label = "That’s my guess" if len(self.runners) == 1 else "Those are my guesses"
            return [button("guess", label, main=True)]
        enough = (games for games in RUNS if games > self.games and not self.done)
        suggested, has_room = next(enough, None), self.target < MOST_GAMES
        plays = [
            button(do, f"Play {games:,}", main=games == suggested, enabled=has_room)
            for do, games in self._runs().items()
        ]
        return [*plays, button("stop", "Stop", enabled=self.is_running)]

    def _note(self) -> Note:
        if self._problem:
            return Note("retry", self._problem)
        if self.is_guessing:
            return Note("help", "Guess first. Out of 100 games, how many will be won?")
        if self.is_running:
            return Note("info", "Playing…")
        if not self.games:
            return Note("info", f"Now find out. Start small, then go on to {_games(self.goal)}.")
        if not self.done:
            return Note("info", f"{self._finding()} Go on to {_games(self.goal)}.")
        limit = f" A race ends at {MOST_GAMES:,} games." * (self.games == MOST_GAMES)
        return Note("right", self._finding() + limit)

    def _finding(self) -> str:
        best, *others = sorted(self.runners, key=lambda runner: -runner.rate)
        low, high = best.interval()
        if others and all(other.wins == best.wins for other in others):
            return "Every strategy has won exactly the same deals."
        if others and any(other.interval()[1] >= low for other in others):
            return "The top intervals overlap, so it is too close to call."
        if others:
            return f"“{best.label}” is clearly ahead: no other interval reaches it."
        if self.exact is None:
            return f"The true chance is probably between {low:.1%} and {high:.1%}."
        place = "inside your interval"
        if not low <= self.exact <= high:
            place = "outside your interval. That happens about 1 time in 20"
        return f"The exact chance is {self.exact:.1%}, which is {place}."


def _games(count: int) -> str:
    return f"{count:,} game{'s' * (count != 1)}"


def _row(runner: Runner) -> Json:
    low, high = runner.interval()
    wins, games = runner.pooled or (0, 0)
    return {
        "label": runner.label,
        "guess": None if runner.guess is None else f"{runner.guess}%",
        "wins": f"{runner.wins[-1]:,}",
        "rate": f"{runner.rate:.1%}" if runner.games else "?",
        "interval": f"{low:.1%} to {high:.1%}" if runner.games else "?",
        "pooled": f"{wins / games:.1%} of {games:,}" if games else None,
    }
