"""A PDF with the project's font, and the few kinds of mark that printables use. Units are mm."""

import html
import io
import re
import unicodedata
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from fpdf import FPDF

from ..engine import FifteensError
from ..engine.errors import quoted
from ..pictures.sums import Pen
from ..pictures.sums.pen import Figure
from ..text import phrase, said
from .paper_pen import FONT

MARGIN = 13.0
BLACK, GREY, PALE, WHITE = 0, 85, 150, 255

_FONTS = Path(__file__).parent / "fonts"
_MM_PER_POINT = 25.4 / 72
# A real date would make each copy of a sheet a different file.
_CREATED = datetime(2000, 1, 1, tzinfo=UTC)


def unprintable(text: str) -> list[str]:
    """The letters that the sheets' font lacks."""
    return [each for each in unicodedata.normalize("NFC", text) if ord(each) not in _letters()]


@cache
def _letters() -> frozenset[int]:
    pdf = FPDF()
    pdf.add_font(FONT, "", _FONTS / "regular.ttf")
    return frozenset(pdf.fonts[FONT].cmap)  # type: ignore[union-attr]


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
    """Everything is placed by hand, and said in the language being spoken as it is written."""

    def __init__(self, size: tuple[float, float], title: str, lang: str = "en") -> None:
        self.width, self.height = size
        self.lang = lang
        self.left, self.right = MARGIN, self.width - MARGIN
        self._pdf = pdf = FPDF(format=size)
        pdf.set_auto_page_break(False)
        pdf.set_creation_date(_CREATED)
        pdf.set_title(said(title))
        pdf.set_lang("en-GB" if lang == "en" else lang)
        pdf.add_font(FONT, "", _FONTS / "regular.ttf")
        pdf.add_font(FONT, "B", _FONTS / "bold.ttf")

    def new_page(self, footer: str = "", corner: str = "") -> None:
        self._pdf.add_page()
        top = self.height - MARGIN + 1
        self.write(corner, self.right, top, SMALL, "right")
        room = self.right - self.left - self.width_of(corner, SMALL) - 4
        self.write(footer, self.left, top, SMALL, within=room)

    def can_write(self, text: str) -> bool:
        return not self._lacking(said(text))

    def _lacking(self, text: str) -> list[str]:
        return [letter for letter in text if ord(letter) not in self._pdf.fonts[FONT].cmap]  # type: ignore[union-attr]

    def _checked(self, text: str) -> str:
        """A letter that the font lacks would be left out without a word."""
        text = re.sub(r"[\t\r\n]", " ", unicodedata.normalize("NFC", said(text)))
        if lacking := self._lacking(text):
            raise FifteensError(
                phrase(
                    "The sheets’ font has no {letter}, which is in {text}.",
                    letter=quoted(lacking[0]),
                    text=quoted(text),
                )
            )
        return text

    def width_of(self, text: str, style: Style) -> float:
        self._pdf.set_font(FONT, "B" if style.bold else "", style.size)
        return self._pdf.get_string_width(self._checked(text))

    def lines_of(self, text: str, width: float, style: Style) -> list[str]:
        lines: list[str] = []
        for word in self._checked(text).split(" ") if text else ():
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
        *,
        within: float | None = None,
    ) -> None:
        """One line, in smaller type if it would be wider than `within`, or than the page."""
        baseline, room = top + 0.78 * style.leading, within or self.right - self.left
        if (width := self.width_of(text, style)) > room:
            style = style._replace(size=style.size * room / width)
        shift = self.width_of(text, style) * {"left": 0, "centre": 0.5, "right": 1}[align]
        self._pdf.set_text_color(style.shade)
        if text:
            self._pdf.text(x - shift, baseline, self._checked(text))

    def paragraph(self, text: str, x: float, top: float, width: float, style: Style) -> float:
        """Returns where it ends."""
        for line in self.lines_of(text, width, style):
            self.write(line, x, top, style, within=width)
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
        for words in re.findall(r">([^<]+)</text>", svg):
            self._checked(html.unescape(words))
        self._pdf.image(io.BytesIO(svg.encode()), *box)

    def drawing(self, pen: Pen, figure: Figure, middle: float, top: float, scale: float) -> None:
        """A figure made with `pen`, with `scale` millimetres to its unit."""
        svg = pen.cards.svg(figure.body, figure.width, figure.height, figure.title, for_pdf=True)
        width, height = figure.width * scale, figure.height * scale
        self.picture(svg, Box(middle - width / 2, top, width, height))

    def to_bytes(self) -> bytes:
        return bytes(self._pdf.output())
