"""A pupil's own drawing."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypedDict

from ...engine import FifteensError
from ...engine.errors import quoted
from ...protocol import Session, Visit
from ...text import joined, phrase
from .calling import NotYetError, briefly, guarded
from .frames import HEIGHT, WIDTH
from .prints import Prints
from .sketch import Palette, Sketch, description_of, svg_of
from .surface import WIDEST, Pen, SurfaceSession

_PATIENCE = 2.5
"""One call may draw thousands of shapes, so it gets longer than one that tests a pile."""


class EaselView(TypedDict):
    """The drawing itself is the part called "surface"."""

    width: int
    height: int
    mistake: str | None


class EaselSession(Session[EaselView]):
    """A function is tried on a sketch first, so that its mistakes never reach a real canvas."""

    def __init__(
        self,
        draw: Callable[..., object],
        inputs: tuple[object, ...],
        size: tuple[int, int],
        description: str | None,
        pen: Pen | None,
        visit: Visit | None = None,
    ) -> None:
        if not callable(draw):
            raise FifteensError(
                phrase(
                    "Give the name of your function with no brackets, as in Easel(ten_frame, 7)."
                )
            )
        for side in size:
            if type(side) is not int or not 1 <= side <= WIDEST:
                raise FifteensError(f"An easel’s sides are 1 to {WIDEST}, not {quoted(side)}.")
        super().__init__(visit)
        self.inputs = inputs
        self._draw, self._size, self._description = draw, size, description
        self._surface = SurfaceSession(self, pen, visit)
        self.repaint()

    def repaint(self) -> None:
        self.mistake: str | None = None
        self._sketch, prints = Sketch(*self._size), Prints()
        self._try(self._sketch, prints)
        if prints.first:
            print(prints.first)
        self._surface.repaint()
        self.changed()

    @property
    def description(self) -> str:
        return self._description or description_of(self._sketch)

    @property
    def still(self) -> str | None:
        """None after a mistake, since a notebook would show it in place of the words."""
        return None if self.mistake else svg_of(self._sketch, self.description)

    def size_in(self, width: float, height: float) -> tuple[float, float]:
        return self._size

    def paint(self, canvas: Any, width: float, height: float, palette: Palette) -> None:
        if not self.mistake:
            self._try(canvas, Prints())

    def describe(self) -> EaselView:
        return {"width": self._size[0], "height": self._size[1], "mistake": self.mistake}

    def parts(self) -> Mapping[str, Session[Any]]:
        return {} if self.mistake else {"surface": self._surface}

    def _try(self, canvas: Any, prints: Prints) -> None:
        try:
            guarded(partial(self._draw, canvas, *self.inputs), prints, patience=_PATIENCE)
        except NotYetError as error:
            self.mistake = error.text


class Easel:
    """Shows `draw(canvas, *inputs)`, where `canvas` is an ipycanvas Canvas or draws like one.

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
        with briefly():
            self._show(partial(EaselSession, draw, inputs, (width, height), description))

    def _show(self, make: Callable[[Pen | None, Visit | None], EaselSession]) -> None:
        self.session = make(None, None)

    def repaint(self) -> None:
        """Call `draw` again, as when something that it reads has changed."""
        self.session.repaint()

    def __repr__(self) -> str:
        mistake = self.session.mistake
        return joined(["✎", mistake]) if mistake else self.session.description

    def _repr_svg_(self) -> str | None:
        return self.session.still
