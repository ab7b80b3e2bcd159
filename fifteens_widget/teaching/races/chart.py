"""Win rates settling as games are played, drawn on an ipycanvas Canvas or on a Sketch."""

from typing import Any

from ...text import number, percent, phrase, phrase_for, said
from ...text.direction import in_a_picture
from ..coding.sketch import LETTER_WIDTH, LIGHT, Palette, Point, Sketch, svg_of
from .experiment import Experiment, Runner

_DASHES: tuple[list[int], ...] = ([], [11, 7], [3, 5], [14, 4, 3, 4])
"""Lines differ by more than colour, and all show when they lie on one another."""

_MOST_POINTS = 120
_LABEL_HEIGHT = 32
_CLOSE_UP = 0.25
_LOWEST_WITH_TITLES = 240


def chart_svg(
    experiment: Experiment, width: int = 640, height: int = 340, *, notice: str | None = None
) -> str:
    """A `notice` is written across the middle, and is the picture's name."""
    sketch = Sketch(width, height)
    Chart(experiment, sketch, width, height, LIGHT).draw(notice)
    return svg_of(sketch, notice or experiment.description)


class Chart:
    """One frame. It is laid out for its width, so its words are as large on a phone."""

    def __init__(
        self, experiment: Experiment, canvas: Any, width: float, height: float, palette: Palette
    ) -> None:
        self._experiment, self._canvas, self._palette = experiment, canvas, palette
        self._width, self._size = width, 14 if width >= 480 else 12
        self._has_titles = height >= _LOWEST_WITH_TITLES
        labels = max(self._room_for(runner.label) for runner in experiment.runners)
        self._left = self._size * 4.1
        self._right = width - min(max(labels * 1.1, self._size * 6.2) + 20, width * 0.3)
        self._top, self._bottom = (64.0, height - 48) if self._has_titles else (36.0, height - 28)
        self._most_games = max(experiment.target, 10)
        self._least_rate, self._most_rate = _range_of_rates(experiment)

    def draw(self, notice: str | None = None) -> None:
        experiment = self._experiment
        runners = list(zip(experiment.runners, self._palette.lines, _DASHES, strict=False))
        if self._has_titles:
            self._titles()
        self._axes()
        self._key()
        if experiment.games:
            for runner, colour, _ in runners:
                self._band(runner, colour)
            if experiment.exact is not None:
                y = self._y(experiment.exact)
                self._line([(self._left, y), (self._right, y)], self._palette.ink, 1.5, [2, 3])
            for runner, colour, dash in runners:
                self._rates(runner, colour, dash)
            self._labels()
        drawn: list[float] = []
        for runner, colour, _ in runners:
            if (guess := self._guess_in_sight(runner)) is not None:
                self._diamond(self._right - 15 * drawn.count(guess), self._y(guess), colour)
                drawn.append(guess)
        if notice:
            x, y = (self._left + self._right) / 2, self._y(0.5) + 6
            room = self._right - self._left
            self._text(notice, x, y, self._palette.ink, "center", bold=True, larger=2, room=room)

    def _guess_in_sight(self, runner: Runner) -> float | None:
        if runner.guess is None or not self._least_rate <= runner.guess / 100 <= self._most_rate:
            return None
        return runner.guess / 100

    def _x(self, games: int) -> float:
        return round(self._left + (self._right - self._left) * games / self._most_games, 1)

    def _y(self, rate: float) -> float:
        height = (rate - self._least_rate) / (self._most_rate - self._least_rate)
        return round(self._bottom - (self._bottom - self._top) * min(max(height, 0), 1), 1)

    def _axes(self) -> None:
        palette = self._palette
        for tick in range(6):
            rate = self._least_rate + (self._most_rate - self._least_rate) * tick / 5
            y = self._y(rate)
            self._line([(self._left, y), (self._right, y)], palette.grid if tick else palette.soft)
            self._text(percent(rate), self._left - 8, y + 5, palette.soft, "right")
        step = _round_step(self._most_games / (5 if self._width >= 480 else 2))
        for games in range(0, self._most_games + 1, step):
            x = self._x(games)
            self._line([(x, self._bottom), (x, self._bottom + 5)], palette.soft)
            self._text(number(games), x, self._bottom + 21, palette.soft, "center")

    def _titles(self) -> None:
        title = phrase("{game}: win rate so far", game=self._experiment.rules.title)
        self._text(title, 16, 26, self._palette.ink, bold=True, larger=3, room=self._width - 32)
        middle = (self._left + self._right) / 2
        self._text(phrase("Games played"), middle, self._bottom + 39, self._palette.soft, "center")

    def _key(self) -> None:
        experiment, soft, x, y = self._experiment, self._palette.soft, 16.0, self._top - 21
        entries = {"band": phrase("95% interval")}
        if experiment.exact is not None:
            # Translators: in a chart's key, the line that shows the exact chance of winning.
            entries["exact"] = phrase_for("chart", "exact")
        if any(self._guess_in_sight(runner) is not None for runner in experiment.runners):
            entries["guess"] = phrase_for("chart", "your guess")
        wanted = sum(map(self._room_for, entries.values()))
        squeeze = min(1, (self._width - 20 - 30 * len(entries)) / wanted)
        for sign, words in entries.items():
            if sign == "band":
                self._fill([(x, y - 6), (x + 16, y - 6), (x + 16, y + 6), (x, y + 6)], soft, 0.3)
            elif sign == "exact":
                self._line([(x, y), (x + 17, y)], self._palette.ink, 1.5, [2, 3])
            else:
                self._diamond(x + 7, y, soft)
            room = self._room_for(words) * squeeze
            self._text(words, x + 21, y + 5, soft, room=room + 1)
            x += 30 + room

    def _room_for(self, words: str) -> float:
        return len(said(words)) * self._size * LETTER_WIDTH

    def _samples(self) -> list[int]:
        games = self._experiment.games
        # The gaps widen with the count, since a rate jumps about only at first.
        spread = (round(games * (n / _MOST_POINTS) ** 2) for n in range(_MOST_POINTS + 1))
        return sorted({*spread, 1} - {0})

    def _band(self, runner: Runner, colour: str) -> None:
        bounds = [(self._x(games), *runner.interval(games)) for games in self._samples()]
        upper = [(x, self._y(high)) for x, _, high in bounds]
        lower = [(x, self._y(low)) for x, low, _ in reversed(bounds)]
        if len(bounds) > 1:
            self._fill(upper + lower, colour, 0.18)

    def _rates(self, runner: Runner, colour: str, dash: list[int]) -> None:
        points = [(self._x(n), self._y(runner.wins[n] / n)) for n in self._samples()]
        if len(points) > 1:
            self._line(points, colour, 3, dash)
        self._canvas.fill_style = colour
        self._canvas.fill_circle(*points[-1], 4.5)

    def _labels(self) -> None:
        """Each beside the end of its line, moved apart where they would touch."""
        coloured = zip(self._experiment.runners, self._palette.lines, _DASHES, strict=False)
        ordered = sorted(coloured, key=lambda each: -each[0].rate)
        x, y = self._right + 13, self._top - _LABEL_HEIGHT
        for place, (runner, colour, dash) in enumerate(ordered):
            lowest = self._bottom - 8 - (len(ordered) - 1 - place) * _LABEL_HEIGHT
            y = min(max(self._y(runner.rate), y + _LABEL_HEIGHT), lowest)
            self._text(runner.label, x, y - 2, colour, bold=True, room=self._width - x - 6)
            self._line([(x, y + 9), (x + 28, y + 9)], colour, 3, dash)
            self._text(percent(runner.rate, 1), x + 34, y + 14, colour)

    def _diamond(self, x: float, y: float, colour: str) -> None:
        corners = [(x, y - 7), (x + 7, y), (x, y + 7), (x - 7, y)]
        self._fill(corners, self._palette.paper, 1)
        self._line([*corners, *corners[:2]], colour, 2)

    def _fill(self, points: list[Point], colour: str, alpha: float) -> None:
        canvas = self._canvas
        canvas.fill_style, canvas.global_alpha = colour, alpha
        canvas.fill_polygon(points)
        canvas.global_alpha = 1

    def _line(
        self, points: list[Point], colour: str, width: float = 1, dash: list[int] | None = None
    ) -> None:
        canvas = self._canvas
        canvas.stroke_style, canvas.line_width = colour, width
        canvas.set_line_dash(dash or [])
        canvas.stroke_lines(points)

    def _text(
        self,
        words: str,
        x: float,
        y: float,
        colour: str,
        align: str = "left",
        *,
        bold: bool = False,
        larger: int = 0,
        room: float | None = None,
    ) -> None:
        canvas = self._canvas
        canvas.fill_style, canvas.text_align = colour, align
        canvas.font = f"{'bold ' * bold}{self._size + larger}px system-ui, sans-serif"
        canvas.fill_text(in_a_picture(said(words)), x, y, room)


def _range_of_rates(experiment: Experiment) -> tuple[float, float]:
    """Rates all near one end get a close-up, judged every 100 games so that it does not flicker."""
    games = experiment.games // 100 * 100
    bounds = [bound for runner in experiment.runners for bound in runner.interval(games)]
    if max(bounds) < _CLOSE_UP:
        return 0, _CLOSE_UP
    return (1 - _CLOSE_UP if min(bounds) > 1 - _CLOSE_UP else 0), 1


def _round_step(least: float) -> int:
    steps = (digit * 10**power for power in range(5) for digit in (1, 2, 5))
    return int(next(step for step in steps if step >= least * 0.75))
