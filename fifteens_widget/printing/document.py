"""A PDF with the project's font, and the few kinds of mark that printables use. Units are mm."""

import io
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple

from fpdf import FPDF

from ..pictures.sums import Pen
from ..pictures.sums.pen import Figure
from .pen import FONT

MARGIN = 13.0
BLACK, GREY, PALE, WHITE = 0, 85, 150, 255

_FONTS = Path(__file__).parent / "fonts"
_MM_PER_POINT = 25.4 / 72
# A real date would make each copy of a sheet a different file.
_CREATED = datetime(2000, 1, 1, tzinfo=UTC)


class Style(NamedTuple):
    """A size in points, a weight and a shade of grey."""

    size: float
    bold: bool = False
    shade: int = BLACK

    @property
    def leading(self) -> float:
        return 1.3 * self.size * _MM_PER_POINT


TITLE = Style(21, bold=True)
HEADING = Style(12.5, bold=True)
BODY = Style(11)
SMALL = Style(8.5, shade=GREY)


class Box(NamedTuple):
    """A rectangle on the page."""

    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> float:
        return self.x + self.width / 2


class Document:
    """Everything is placed by hand: nothing flows onto a new page by itself."""

    def __init__(self, size: tuple[float, float], title: str) -> None:
        self.width, self.height = size
        self.left, self.right = MARGIN, self.width - MARGIN
        self._pdf = pdf = FPDF(format=size)
        pdf.set_auto_page_break(False)
        pdf.set_creation_date(_CREATED)
        pdf.set_title(title)
        pdf.set_lang("en-GB")
        pdf.add_font(FONT, "", _FONTS / "regular.ttf")
        pdf.add_font(FONT, "B", _FONTS / "bold.ttf")

    def new_page(self, footer: str = "", corner: str = "") -> None:
        self._pdf.add_page()
        top = self.height - MARGIN + 1
        self.write(footer, self.left, top, SMALL)
        self.write(corner, self.right, top, SMALL, "right")

    def can_write(self, text: str) -> bool:
        return all(ord(letter) in self._pdf.fonts[FONT].cmap for letter in text)  # type: ignore[union-attr]

    def width_of(self, text: str, style: Style) -> float:
        self._pdf.set_font(FONT, "B" if style.bold else "", style.size)
        return self._pdf.get_string_width(text)

    def lines_of(self, text: str, width: float, style: Style) -> list[str]:
        lines: list[str] = []
        for word in text.split(" ") if text else ():
            if lines and self.width_of(f"{lines[-1]} {word}", style) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def write(
        self,
        text: str,
        x: float,
        top: float,
        style: Style,
        align: Literal["left", "centre", "right"] = "left",
    ) -> None:
        shift = self.width_of(text, style) * {"left": 0, "centre": 0.5, "right": 1}[align]
        self._pdf.set_text_color(style.shade)
        if text:
            self._pdf.text(x - shift, top + 0.78 * style.leading, text)

    def paragraph(self, text: str, x: float, top: float, width: float, style: Style) -> float:
        """Returns where it ends."""
        for line in self.lines_of(text, width, style):
            self.write(line, x, top, style)
            top += style.leading
        return top

    def line(
        self, start: tuple[float, float], end: tuple[float, float], *, dashed: bool = False
    ) -> None:
        with self._pdf.local_context(draw_color=PALE, line_width=0.25):
            self._pdf.set_dash_pattern(1.5 * dashed, 1.5 * dashed)
            self._pdf.line(*start, *end)

    def outline(self, box: Box, *, shade: int = PALE, weight: float = 0.3) -> None:
        with self._pdf.local_context(draw_color=shade, line_width=weight):
            self._pdf.rect(*box, round_corners=True, corner_radius=2.5)

    def badge(self, number: int, x: float, y: float) -> None:
        """A question's number in a ring, centred on (x, y)."""
        style = Style(8.5, bold=True)
        with self._pdf.local_context(draw_color=BLACK, fill_color=232, line_width=0.25):
            self._pdf.circle(x, y, 3, "DF")
        self.write(str(number), x, y - style.leading / 2, style, "centre")

    def picture(self, svg: str, box: Box) -> None:
        self._pdf.image(io.BytesIO(svg.encode()), *box)

    def drawing(self, pen: Pen, figure: Figure, middle: float, top: float, scale: float) -> None:
        """A figure made with `pen`, with `scale` millimetres to its unit."""
        svg = pen.cards.svg(figure.body, figure.width, figure.height, figure.title, for_pdf=True)
        width, height = figure.width * scale, figure.height * scale
        self.picture(svg, Box(middle - width / 2, top, width, height))

    def to_bytes(self) -> bytes:
        return bytes(self._pdf.output())
