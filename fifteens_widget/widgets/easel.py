"""A pupil's own ipycanvas drawing."""

from collections.abc import Callable
from typing import Any

from ..engine import FifteensError
from ..engine.errors import quoted
from ..teaching.coding.frames import HEIGHT, WIDTH
from ..teaching.races.sketch import Sketch
from .canvas import WIDEST, LiveCanvas


class Easel(LiveCanvas):
    """Shows `draw(canvas, *inputs)`, where `canvas` is an ipycanvas Canvas.

    `description` is for people who cannot see it. By default it counts the shapes.
    """

    def __init__(
        self,
        draw: Callable[..., object],
        *inputs: object,
        width: int = WIDTH,
        height: int = HEIGHT,
        description: str | None = None,
    ) -> None:
        if not callable(draw):
            raise FifteensError(
                "Give the name of your function with no brackets, as in Easel(ten_frame, 7)."
            )
        for side in (width, height):
            if type(side) is not int or not 1 <= side <= WIDEST:
                raise FifteensError(f"An easel’s sides are 1 to {WIDEST}, not {quoted(side)}.")

        def paint(canvas: Any, *_size_and_colours: object) -> None:
            draw(canvas, *inputs)

        super().__init__(paint, "", width, height)
        self.repaint()  # A mistake is reported in the cell that made it, not when a browser asks.
        sketch = Sketch(width, height)
        paint(sketch)
        self._description = description or sketch.description()
        self._svg = sketch.svg(self._description)
        self.show(self._description)

    def __repr__(self) -> str:
        return getattr(self, "_description", "An easel.")

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """The widget, with a picture and text for where widgets do not run."""
        still = {"text/plain": repr(self), "image/svg+xml": self._svg}
        return {**super()._repr_mimebundle_(**options), **still}
