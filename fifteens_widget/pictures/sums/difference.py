"""One subtraction, seen in several linked ways."""

from collections.abc import Iterable

from ...engine import FifteensError
from .bars import Bars, Block
from .bond import Bond
from .line import Hops
from .pen import Figure, Pen, Picture, stacked
from .sum import check_numbers, read_views
from .ten_frames import CrossedOut
from .writing import BLANK, Equation

_VIEWS = ("frames", "line", "bar", "bond", "equation")


class Difference(Picture):
    """A part taken from a whole, as in `Difference(15, 9, views="frames equation")`.

    The line hops back from the whole or, with `up`, on from the part. `ones` makes the hops single
    ones, and `show_answer=False` leaves the work to the pupil.
    """

    def __init__(
        self,
        whole: int,
        part: int,
        *,
        views: str | Iterable[str] = _VIEWS,
        show_answer: bool = True,
        up: bool = False,
        ones: bool = False,
    ) -> None:
        check_numbers((whole, part))
        if part > whole:
            raise FifteensError(f"{part} cannot be taken from {whole}. Give the whole first.")
        self.whole, self.part, self.views = whole, part, read_views(views, _VIEWS)
        self._show_answer, self._up, self._ones = show_answer, up, ones

    def panels(self) -> list[Picture]:
        whole, part, is_shown = self.whole, self.part, self._show_answer
        rest = whole - part
        back = Hops(whole, rest, self._ones)
        panels: dict[str, Picture] = {
            "frames": CrossedOut(whole, part),
            "line": Hops(part, whole, self._ones, is_shown) if self._up else back,
            "bar": Bars(((Block(whole),), (Block(part, 0), Block(rest, 1, is_shown)))),
            "bond": Bond(whole, (part, rest if is_shown else None)),
            "equation": Equation(f"{whole} − {part} = {rest if is_shown else BLANK}"),
        }
        return [panels[view] for view in self.views]

    def draw(self, pen: Pen) -> Figure:
        return stacked([panel.draw(pen) for panel in self.panels()])

    def identity(self) -> str:
        return f"Difference {self.whole} {self.part}"

    def __repr__(self) -> str:
        return f"<Difference {self.whole} − {self.part}>"
