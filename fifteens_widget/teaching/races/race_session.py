"""A race on the page: guess, play, and hear what it shows."""

import re
from collections.abc import Mapping
from itertools import accumulate
from typing import Any, ClassVar, Literal, TypedDict

from ...engine import FifteensError
from ...protocol import Command, MalformedError, NotSavedError, Session, Visit, conforms
from ...protocol.events import ResultsEvent, Where
from ...text import joined, number, percent, phrase, plural
from ..coding.sketch import Palette
from ..coding.surface import Pen, SurfaceSession
from .chart import Chart
from .experiment import MOST_GAMES, Experiment, Runner

RUNS = (10, 100, 1000)
OWN_DEALS = (10**6, 10**15)

_FRAMES_IN_A_RUN = 20
_LONGEST_FRAME_SECONDS = 0.2
_CHART_WIDTHS = (300, 720)
"""Outside these the whole chart shrinks or grows, words and all."""

Tone = Literal["help", "good", "warn"]


class Row(TypedDict):
    """One strategy's figures."""

    label: str
    is_own: bool
    guess: str | None
    wins: str
    rate: str
    interval: str
    pooled: str | None


class Run(TypedDict):
    """A button that plays more games."""

    games: int
    is_suggested: bool


class RaceView(TypedDict):
    """The chart is the part called "surface"."""

    caption: str
    games: int
    is_guessing: bool
    is_running: bool
    is_done: bool
    has_room: bool
    rows: list[Row]
    runs: list[Run]
    tone: Tone
    note: str
    printed: str


class SavedRace(TypedDict):
    """All that a reload needs. Each list has an entry for each strategy."""

    first_deal: int
    guesses: list[int]
    games: int
    won: list[str]
    """In hexadecimal, with one bit a game, the first game's lowest."""
    reported: list[int]


class RaceSession(Session[RaceView]):
    """As a lesson's step, it asks for guesses first and reports each run.

    The view asks for each frame, so a slow tablet is never flooded and a closed step costs nothing.
    """

    def __init__(
        self,
        experiment: Experiment,
        pen: Pen | None = None,
        visit: Visit | None = None,
        *,
        is_step: bool = False,
    ) -> None:
        super().__init__(visit)
        self.experiment = experiment
        self.where: Where = {}
        self.is_running = False
        self._is_step = is_step
        self._frame = 1
        self.trouble: str | None = None
        self._surface = SurfaceSession(self, pen, visit)
        self._painted: object = None

    @property
    def is_guessing(self) -> bool:
        return self._is_step and self.experiment.runners[0].guess is None

    @property
    def done(self) -> bool:
        return self.experiment.games >= self.experiment.goal and not self.is_running

    def start(self, games: int) -> None:
        experiment = self.experiment
        experiment.target = min(experiment.target + games, MOST_GAMES)
        self._frame = max(1, (experiment.target - experiment.games) // _FRAMES_IN_A_RUN)
        self.is_running, self.trouble = True, None

    def advance(self, games: int, seconds: float = _LONGEST_FRAME_SECONDS) -> None:
        experiment = self.experiment
        try:
            experiment.play(min(experiment.games + games, experiment.target), seconds)
        except FifteensError as error:
            experiment.target, self.trouble = experiment.games, error.text

    def saved(self) -> SavedRace | None:
        experiment, runners = self.experiment, self.experiment.runners
        if self.is_guessing:
            return None
        # A run is stored as reported one frame before it is, so no reload can report it again.
        is_ending = self.is_running and experiment.games == experiment.target
        return {
            "first_deal": experiment.first_deal,
            "guesses": [runner.guess or 0 for runner in runners],
            "games": experiment.games,
            "won": [f"{sum(won << n for n, won in enumerate(each.won)):x}" for each in runners],
            "reported": [each.games if is_ending else each.reported for each in runners],
        }

    def restore(self, saved: Any) -> None:
        """Take up what `saved()` gave, if that is further on. Anything else is passed over."""
        experiment = self.experiment
        if not _is_sound(saved, len(experiment.runners)):
            return
        is_same = saved["first_deal"] == experiment.first_deal
        theirs, ours = (
            (saved["games"], saved["first_deal"]),
            (experiment.games, experiment.first_deal),
        )
        with self.changing():
            if self.is_guessing or theirs > ours:
                self._become(saved, is_same)
            if saved["first_deal"] == experiment.first_deal and saved != self.saved():
                for runner, reported in zip(experiment.runners, saved["reported"], strict=True):
                    runner.reported = max(runner.reported, reported)

    def describe(self) -> RaceView:
        experiment, (tone, note) = self.experiment, self._note()
        suggested = next((n for n in RUNS if experiment.target < min(n, experiment.goal)), None)
        return {
            "caption": phrase(
                "Games of {game} played: {games}",
                game=experiment.rules.title,
                games=number(experiment.games),
            ),
            "games": experiment.games,
            "is_guessing": self.is_guessing,
            "is_running": self.is_running,
            "is_done": self.done,
            "has_room": experiment.target < MOST_GAMES,
            "rows": [_row(runner) for runner in experiment.runners],
            "runs": [{"games": games, "is_suggested": games == suggested} for games in RUNS],
            "tone": tone,
            "note": note,
            "printed": experiment.prints.latest if self.trouble else experiment.prints.first,
        }

    def parts(self) -> Mapping[str, Session[Any]]:
        return {"surface": self._surface}

    def settle(self) -> None:
        experiment = self.experiment
        shown = (experiment.first_deal, experiment.games, experiment.target, experiment.exact)
        if (shown, self.is_guessing) != self._painted:
            self._painted = shown, self.is_guessing
            self._surface.repaint()

    @property
    def description(self) -> str:
        return self.experiment.description

    def size_in(self, width: float, height: float) -> tuple[float, float]:
        across = min(max(width, _CHART_WIDTHS[0]), _CHART_WIDTHS[1])
        return across, height * across / width

    def paint(self, canvas: Any, width: float, height: float, palette: Palette) -> None:
        Chart(self.experiment, canvas, width, height, palette).draw()

    def _guess(self, *, percents: list[int]) -> None:
        if not _are_guesses(percents, len(self.experiment.runners)):
            raise MalformedError
        if self.is_guessing:
            for runner, guess in zip(self.experiment.runners, percents, strict=True):
                runner.guess = guess

    def _play(self, *, games: int) -> None:
        if games not in RUNS:
            raise MalformedError
        if not self.is_guessing:
            self.start(games)

    def _next_frame(self, *, after: int, is_rushed: bool = False) -> None:
        experiment = self.experiment
        if not self.is_running or after != experiment.games:
            return
        if experiment.games < experiment.target:
            self.advance(MOST_GAMES if is_rushed else self._frame)
        else:
            self._end_run()

    def _stop(self) -> None:
        self.experiment.target = self.experiment.games

    def _end_run(self) -> None:
        self.is_running = False
        self.experiment.conclude()
        try:
            for runner in self.experiment.runners if self._is_step else ():
                self._report(runner)
        except NotSavedError:
            self.trouble = phrase(
                "These games have not reached your teacher. Play more to try again."
            )

    def _report(self, runner: Runner) -> None:
        """The class adds up what it is told, so each game is told once."""
        if games := runner.games - runner.reported:
            event: ResultsEvent = {
                "type": "results",
                "game": self.experiment.rules.id,
                "strategy": runner.name,
                "wins": runner.wins[-1] - runner.wins[runner.reported],
                "games": games,
                "title": str(self.experiment.rules.title),
                **self.where,
            }
            totals = self.visit.report(event)
            runner.reported = runner.games
            if isinstance(totals, dict):
                runner.pooled = (totals["wins"], totals["games"])

    def _become(self, saved: SavedRace, is_same_race: bool) -> None:
        experiment = self.experiment
        experiment.first_deal, experiment.target = saved["first_deal"], saved["games"]
        for runner, guess, won in zip(
            experiment.runners, saved["guesses"], saved["won"], strict=True
        ):
            bits = int(won, 16)
            runner.wins = [*accumulate((bits >> n & 1 for n in range(saved["games"])), initial=0)]
            runner.guess, runner.reported = guess, runner.reported if is_same_race else 0
        self.is_running, self.trouble = False, None
        experiment.conclude()

    def _note(self) -> tuple[Tone, str]:
        experiment, goal = self.experiment, self.experiment.goal
        if self.trouble:
            return "warn", self.trouble
        if self.is_guessing:
            return "help", phrase("Guess first. Out of 100 games, how many will be won?")
        if self.is_running:
            return "help", phrase("Playing…")
        if not experiment.games:
            return "help", plural(
                "Now find out. Start small, then go on to {count} game.",
                "Now find out. Start small, then go on to {count} games.",
                goal,
            )
        if not self.done:
            onward = plural("Go on to {count} game.", "Go on to {count} games.", goal)
            return "help", joined([experiment.finding, onward])
        limit = plural("A race ends at {count} game.", "A race ends at {count} games.", MOST_GAMES)
        return "good", joined([experiment.finding, limit if experiment.games == MOST_GAMES else ""])

    commands: ClassVar = {
        "guess": Command(_guess),
        "play": Command(_play),
        "frame": Command(_next_frame),
        "stop": Command(_stop),
    }


def _are_guesses(percents: list[int], runners: int) -> bool:
    return len(percents) == runners and all(0 <= each <= 100 for each in percents)


def _is_sound(saved: Any, runners: int) -> bool:
    return (
        conforms(saved, SavedRace)
        and 1 <= saved["first_deal"] <= OWN_DEALS[-1]
        and 0 <= saved["games"] <= MOST_GAMES
        and _are_guesses(saved["guesses"], runners)
        and len(saved["won"]) == len(saved["reported"]) == runners
        and all(re.fullmatch("[0-9a-f]{1,2500}", won) for won in saved["won"])
        and all(0 <= games <= saved["games"] for games in saved["reported"])
    )


def _row(runner: Runner) -> Row:
    wins, games = runner.pooled or (0, 0)
    pooled = None
    if games:
        # Translators: the share of the whole class's games that were won, as in "5.5% of 2,000".
        pooled = phrase("{rate} of {games}", rate=percent(wins / games, 1), games=number(games))
    return {
        "label": runner.label,
        "is_own": callable(runner.strategy),
        "guess": None if runner.guess is None else percent(runner.guess / 100),
        "wins": number(runner.wins[-1]),
        "rate": percent(runner.rate, 1) if runner.games else "?",
        "interval": runner.interval_in_words if runner.games else "?",
        "pooled": pooled,
    }
