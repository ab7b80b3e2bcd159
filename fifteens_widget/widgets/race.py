"""Strategies racing over the same deals, on a chart that ipycanvas draws as they play."""

from collections.abc import Callable

from IPython.display import display

from ..frontend import bundle
from ..protocol import Visit
from ..teaching import races
from ..teaching.coding.surface import Pen
from ..teaching.races import RaceSession
from ..teaching.races.chart import chart_svg
from .canvas import CanvasPen
from .claim import has_reader
from .screen import Screen
from .visit import current_visit


class _RaceScreen(Screen[RaceSession]):
    _esm = bundle.script("race/main.js")
    _css = bundle.styles("race/main.css")


class _RaceStep(races.RaceStep):
    def __call__(self, done: Callable[[], None]) -> _RaceScreen:
        """For a step that puts the race inside a widget of its own."""
        session = self.session(current_visit().embedded())
        session.watch(lambda: done() if session.done else None)
        return _RaceScreen(session)


class Race(races.Race, _RaceScreen):
    """Up to four strategies, by name or as functions, each playing `games` games.

    Shown in a cell, it plays from deal 1. `lesson.widget(prompt, race.step)` makes it a step.
    """

    _is_wanted = False

    def _show(self, make: Callable[[Pen | None, Visit | None], RaceSession]) -> None:
        self._pen = CanvasPen()
        _RaceScreen.__init__(self, make(self._pen, current_visit().embedded()))

    @property
    def step(self) -> _RaceStep:
        return _RaceStep(self._experiment, CanvasPen())

    def preview(self) -> None:
        if has_reader():
            experiment = self._experiment()
            experiment.target = experiment.goal
            experiment.play(experiment.goal)
            experiment.conclude()
            still = {"text/plain": experiment.description, "image/svg+xml": chart_svg(experiment)}
            display(still, raw=True)  # type: ignore[no-untyped-call]

    def open(self) -> None:
        """A race that only gives a lesson its step sends the browser nothing."""
        if self._is_wanted:
            super().open()

    @property
    def model_id(self) -> str:
        if not self._is_wanted:
            self._is_wanted = True
            self.open()
        return str(super().model_id)

    def close(self) -> None:
        if self.comm is not None:
            self._pen.close()
        super().close()
