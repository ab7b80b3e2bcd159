"""The lessons' pictures, as they are drawn for paper."""

from ..pictures.sums import Pen
from ..pictures.sums.pen import PAPER

FONT = "sheet"

_SMALLEST_BOLD = 16
_NARROWER = 0.85
_INSET = 4


class PaperPen(Pen):
    """Black on white, in the embedded font. That runs wide, so small writing is not bold."""

    def __init__(self, *, rings: bool = True) -> None:
        super().__init__(ink=True)
        self._rings = rings

    def ring(self, x: float, y: float, radius: float) -> str:
        return super().ring(x, y, radius) if self._rings else ""

    def unknown(self, x: float, y: float, size: float) -> str:
        return ""

    def counter(self, x: float, y: float, radius: float, tone: int, key: str) -> str:
        """A white counter would pass for an empty cell."""
        return super().counter(x, y, radius, tone, key).replace(f'fill="{PAPER}"', 'fill="#aaaaaa"')

    def text(
        self,
        words: object,
        x: float,
        y: float,
        size: float,
        *,
        on: str = "page",
        left: bool = False,
    ) -> str:
        if size < _SMALLEST_BOLD and str(words).isdecimal():
            size *= _NARROWER  # Or a number line's labels would touch.
        mark = super().text(words, x, y, size, on=on, left=left).replace("sans-serif", FONT, 1)
        return mark if size >= _SMALLEST_BOLD else mark.replace('"bold"', '"normal"', 1)

    def blank(self, x: float, y: float, width: float, height: float) -> str:
        """Clear of the signs on either side."""
        inset = min(_INSET, width / 8)
        return super().blank(x + inset, y, width - 2 * inset, height)
