"""Strategies racing over the same deals, on a chart that ipycanvas draws as they play."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import Any

import anywidget
import ipywidgets
import traitlets
from IPython.display import display

from ..analysis.simulation.own_strategy import Strategy
from ..engine import Rules
from ..frontend import bundle
from ..teaching.races.chart import Chart, chart_svg
from ..teaching.races.experiment import Experiment
from .canvas import LiveCanvas
from .claim import has_reader
from .visit import is_served

_CHART_HEIGHT = 380
_HEAD_START = 20
"""Games played before a race is shown, so that a static preview has something in it."""


class Race:
    """Up to four strategies, by name or as functions, each playing `games` games.

    Shown in a cell, it plays from deal 1. `lesson.widget(prompt, race.step)` makes it a step.
    """

    def __init__(self, game: str | Rules, *strategies: str | Strategy, games: int = 1000) -> None:
        self._experiment = partial(Experiment, game, strategies, goal=games)
        self._experiment()  # A mistake is reported in the cell that made it.

    def step(self, done: Callable[[], None]) -> ipywidgets.Widget:
        """Each pupil guesses first, and gets deals of their own, so a class can pool its games."""
        first_deal = 10**6 + secrets.randbelow(10**15)
        return RaceView(self._experiment(first_deal=first_deal, pupil=True), done)

    def preview(self) -> None:
        """Show how it ends from deal 1. A pupil's page under Voilà does without."""
        if has_reader():
            display(_still(self._started(None)), raw=True)  # type: ignore[no-untyped-call]

    def _started(self, games: int | None) -> Experiment:
        experiment = self._experiment()
        experiment.start(experiment.goal)
        experiment.play(experiment.goal if games is None else games)
        return experiment

    def _ipython_display_(self) -> None:
        experiment = self._started(0 if is_served() else _HEAD_START)
        shown = {**RaceView(experiment)._repr_mimebundle_(), **_still(experiment)}
        display(shown, raw=True)  # type: ignore[no-untyped-call]


def _still(experiment: Experiment) -> dict[str, str]:
    return {"text/plain": str(experiment), "image/svg+xml": chart_svg(experiment)}


class _Panel(anywidget.AnyWidget):
    _esm = bundle.script("race/race.js")
    _css = bundle.styles("race/race.css")

    snapshot = traitlets.Dict().tag(sync=True)


class RaceView(ipywidgets.Box):  # type: ignore[misc]
    """The chart, beside its figures and buttons."""

    def __init__(self, experiment: Experiment, done: Callable[[], None] | None = None) -> None:
        self._experiment, self._done = experiment, done
        self._chart = LiveCanvas(self._paint, str(experiment), None, _CHART_HEIGHT)
        self._panel = _Panel(snapshot=experiment.snapshot())
        self._panel.on_msg(self._receive)
        super().__init__([self._chart, self._panel], _dom_classes=["fc-race"])

    def _paint(self, *canvas_size_and_colours: Any) -> None:
        Chart(self._experiment, *canvas_size_and_colours).draw()

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        experiment = self._experiment
        experiment.handle(message)
        if (snapshot := experiment.snapshot()) != self._panel.snapshot:
            self._chart.show(str(experiment))
            self._panel.snapshot = snapshot
            if experiment.done and self._done:
                self._done()

    def close(self) -> None:
        for child in self.children:
            child.close()
        super().close()
