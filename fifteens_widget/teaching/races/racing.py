"""A race as a notebook describes it."""

from collections.abc import Callable
from functools import partial
from random import SystemRandom

from ...analysis.simulation.own_strategy import Strategy
from ...analysis.simulation.win_rate import Row
from ...engine import Rules
from ...protocol import Visit
from ...text import joined, listed, phrase
from ..coding.calling import briefly
from ..coding.surface import Pen
from .chart import chart_svg
from .experiment import Experiment
from .race_session import OWN_DEALS, RaceSession


class RaceStep:
    """Each pupil guesses first, and gets deals of their own, so a class can pool its games."""

    def __init__(self, experiment: Callable[..., Experiment], pen: Pen | None = None) -> None:
        self._experiment, self._pen = experiment, pen
        sample = experiment()
        names = (runner.name for runner in sample.runners)
        self.id = "-".join([sample.rules.id, *names, str(sample.goal)])

    def session(self, visit: Visit | None = None) -> RaceSession:
        if visit:
            visit.give_way()
        experiment = self._experiment(first_deal=SystemRandom().randint(*OWN_DEALS))
        return RaceSession(experiment, self._pen, visit, is_step=True)


class Race:
    """Up to four strategies, by name or as functions, each playing `games` games.

    Shown in a cell, it plays from deal 1. `lesson.widget(prompt, race.step)` makes it a step.
    """

    def __init__(self, game: str | Rules, *strategies: str | Strategy, games: int = 1000) -> None:
        self._experiment = partial(Experiment, game, strategies, games)
        with briefly():
            self._show(partial(RaceSession, self._experiment()))
        self.session.start(games)
        if any(map(callable, strategies)):
            self.session.advance(1)  # So that a mistake is told even where widgets do not run.
        self.session.changed()

    def _show(self, make: Callable[[Pen | None, Visit | None], RaceSession]) -> None:
        self.session = make(None, None)

    @property
    def step(self) -> RaceStep:
        return RaceStep(self._experiment)

    def preview(self) -> None:
        """Show how it ends from deal 1, where there is someone to see it."""

    def rows(self) -> list[Row]:
        """A row for each strategy and deal, as `pandas.DataFrame` takes them.

        Games that are still to come are played first.
        """
        experiment = self.session.experiment
        with briefly(), self.session.changing():
            experiment.play(max(experiment.target, experiment.goal))
            experiment.target = experiment.games
        return [
            {"game": experiment.rules.title, "strategy": runner.name, "deal": deal, "won": won}
            for runner in experiment.runners
            for deal, won in enumerate(runner.won, experiment.first_deal)
        ]

    def __repr__(self) -> str:
        """A notebook keeps this long after the race has moved on, so it gives no result."""
        if self.session.trouble:
            return joined(["✎", self.session.trouble])
        experiment = self.session.experiment
        return phrase(
            "A race at {game}: {strategies}. Run this cell to see it.",
            game=experiment.rules.title,
            strategies=listed(runner.label for runner in experiment.runners),
        )

    def _still(self) -> str | None:
        if self.session.trouble:
            return None
        return chart_svg(self._experiment(), notice=phrase("Run this cell to see the race."))
