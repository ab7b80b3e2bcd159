"""A pupil's own ipycanvas drawing."""

from collections.abc import Callable

from ..frontend import bundle
from ..protocol import Visit
from ..teaching.coding import own_drawing
from ..teaching.coding.own_drawing import EaselSession
from ..teaching.coding.surface import Pen
from .canvas import CanvasPen
from .screen import Screen
from .visit import current_visit


class Easel(own_drawing.Easel, Screen[EaselSession]):
    """Shows `draw(canvas, *inputs)`, where `canvas` is an ipycanvas Canvas.

    `description` is for people who cannot see it. By default it counts the shapes.
    """

    _esm = bundle.script("easel/main.js")
    _css = bundle.styles("easel/main.css")

    def _show(self, make: Callable[[Pen | None, Visit | None], EaselSession]) -> None:
        self._pen = CanvasPen()
        Screen.__init__(self, make(self._pen, current_visit().embedded()))

    def _still(self) -> str | None:
        return self.session.still

    def close(self) -> None:
        if self.comm is not None:
            self._pen.close()
        super().close()
