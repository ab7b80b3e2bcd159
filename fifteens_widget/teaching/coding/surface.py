"""A drawing on show. Its view says how much room there is, and a pen paints it to fit."""

from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple, Protocol, TypedDict

from ...protocol import Command, Session, Visit
from ...text import speaking
from .sketch import DARK, LIGHT, Palette, Sketch, svg_of

WIDEST, HIGHEST_RATIO = 1600, 4

Paint = Callable[[Any, float, float, Palette], None]
"""Draws everything, given a Canvas or a Sketch, its width and height, and its colours."""


class Paper(NamedTuple):
    """What a drawing is painted on."""

    width: float
    height: float
    scale: float
    """The screen's dots to one unit of the drawing."""
    palette: Palette


class Pen(Protocol):
    """Paints in a widget of its own, which the view takes in."""

    def open(self) -> str | None:
        """The widget's id, or None if there can be no such widget here."""

    def paint(self, paint: Paint, paper: Paper) -> None: ...


class Subject(Protocol):
    """What is drawn."""

    def size_in(self, width: float, height: float) -> tuple[float, float]:
        """Its own width and height, when it is shown in this many CSS pixels."""

    def paint(self, canvas: Any, width: float, height: float, palette: Palette) -> None: ...

    @property
    def description(self) -> str: ...


class SurfaceView(TypedDict):
    """Until a view has said how big it is, there is neither a widget nor a picture."""

    description: str
    widget: str | None
    svg: str | None


class SurfaceSession(Session[SurfaceView]):
    """Painted again for each browser, size and theme: with `pen` where it works, or as SVG."""

    def __init__(self, subject: Subject, pen: Pen | None, visit: Visit | None = None) -> None:
        super().__init__(visit)
        self._subject, self._pen = subject, pen
        self._paper: Paper | None = None
        self._widget: str | None = None
        self._svg: str | None = None

    def describe(self) -> SurfaceView:
        return {"description": self._subject.description, "widget": self._widget, "svg": self._svg}

    def repaint(self) -> None:
        if not (paper := self._paper):
            return
        with speaking(self.visit.language):
            if self._pen and self._widget:
                self._svg = None
                self._pen.paint(self._subject.paint, paper)
            else:
                sketch = Sketch(paper.width, paper.height, paper.palette)
                self._subject.paint(sketch, paper.width, paper.height, paper.palette)
                self._svg = svg_of(sketch, self._subject.description)

    def _fit(
        self, *, width: float, height: float, ratio: float, is_dark: bool, takes_widgets: bool
    ) -> None:
        if not (width >= 1 and height >= 1 and ratio > 0):
            return
        width, ratio = min(width, WIDEST), min(max(ratio, 0.5), HIGHEST_RATIO)
        across, down = self._subject.size_in(width, min(height, WIDEST))
        self._paper = Paper(across, down, width * ratio / across, DARK if is_dark else LIGHT)
        self._widget = self._pen.open() if self._pen and takes_widgets else None
        self.repaint()

    commands: ClassVar = {"fit": Command(_fit, keyed=False)}
