"""A PDF with the project's font, and the few kinds of mark that printables use. Units are mm."""

import html
import io
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from fpdf import FPDF
from fpdf.line_break import Fragment

from ..engine import FifteensError
from ..engine.errors import quoted
from ..pictures.sums import Pen
from ..pictures.sums.pen import Figure
from ..text import language, phrase, said
from ..text.direction import has_right_to_left, sums_in_order, without_isolates
from .paper_pen import FONT
from .picture_words import lift_words

MARGIN = 13.0
BLACK, GREY, PALE, WHITE = 0, 85, 150, 255

_FONTS = Path(__file__).parent / "fonts"
_MM_PER_POINT = 25.4 / 72
# A real date would make each copy of a sheet a different file.
_CREATED = datetime(2000, 1, 1, tzinfo=UTC)


def unprintable(text: str) -> list[str]:
    """The letters that the sheets' font lacks."""
    letters = unicodedata.normalize("NFC", without_isolates(text))
    return [each for each in letters if ord(each) not in _letters()]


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


class _Pdf(FPDF):
    """fpdf2 takes a vowel mark for another script, and would part an Arabic word at each one."""

    def _parse_chars(self, text: str, markdown: bool, **options: Any) -> Iterator[Fragment]:
        pieces = list(super()._parse_chars(text, markdown, **options))
        for piece in pieces[1:]:
            pieces[0].characters += piece.characters
        return iter(pieces[:1])


class Document:
    """Everything is placed by hand, and said in the language being spoken as it is written.

    Lay a page out from left to right. In a language that runs the other way it is mirrored.
    """

    def __init__(self, size: tuple[float, float], title: str, lang: str = "en") -> None:
        self.width, self.height = size
        self.lang = lang
        self._direction = language(lang).direction
        self._is_mirrored, self._shift = self._direction == "rtl", 0.0
        self.left, self.right = MARGIN, self.width - MARGIN
        self._pdf = pdf = _Pdf(format=size)
        pdf.set_auto_page_break(False)
        pdf.c_margin = 0
        pdf.set_creation_date(_CREATED)
        pdf.set_title(without_isolates(said(title)))
        pdf.set_lang("en-GB" if lang == "en" else lang)
        pdf.add_font(FONT, "", _FONTS / "regular.ttf")
        pdf.add_font(FONT, "B", _FONTS / "bold.ttf")

    def new_page(self, footer: str = "", corner: str = "") -> None:
        self._pdf.add_page()
        top = self.height - MARGIN + 1
        self.write(corner, self.right, top, SMALL, "right")
        room = self.right - self.left - self.width_of(corner, SMALL) - 4
        self.write(footer, self.left, top, SMALL, within=room)

    @contextmanager
    def unmirrored(self, x: float, width: float) -> Iterator[None]:
        """For a sum or a row of numbers: this strip changes sides, but keeps its own order."""
        before = self._is_mirrored, self._shift
        self._is_mirrored, self._shift = False, self._across(x, width) - x
        try:
            yield
        finally:
            self._is_mirrored, self._shift = before

    def _across(self, x: float, width: float = 0) -> float:
        """Where on the paper something of this width begins."""
        return self.width - x - width if self._is_mirrored else x + self._shift

    def can_write(self, text: str) -> bool:
        return not unprintable(said(text))

    def _checked(self, text: str) -> str:
        """A letter that the font lacks would be left out without a word."""
        text = re.sub(r"[\t\r\n]", " ", unicodedata.normalize("NFC", said(text)))
        if lacking := unprintable(text):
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
        return self._pdf.get_string_width(self._prepared(text))

    def _prepared(self, text: str) -> str:
        """Shaping is slow, so it is switched on only for a line that needs it."""
        text = self._checked(text)
        if not (has_right_to_left(text) or (self._is_mirrored and text.endswith("."))):
            self._pdf.set_text_shaping(False)
            return without_isolates(text)
        self._pdf.set_text_shaping(True, direction=self._direction)
        return sums_in_order(text)

    def _put(self, text: str, left: float, baseline: float) -> None:
        text = self._prepared(text)
        if self._pdf.text_shaping:
            # Only a cell is shaped. Its baseline is 0.3 of the type's size below its middle.
            self._pdf.set_xy(left, baseline - 0.8 * self._pdf.font_size)
            self._pdf.cell(text=text)
        elif text:
            self._pdf.text(left, baseline, text)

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
        width = self.width_of(text, style)
        left = x - width * {"left": 0, "centre": 0.5, "right": 1}[align]
        self._pdf.set_text_color(style.shade)
        self._put(text, self._across(left, width), baseline)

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
            self._pdf.line(self._across(start[0]), start[1], self._across(end[0]), end[1])

    def outline(self, box: Box, *, shade: int = PALE, weight: float = 0.3) -> None:
        with self._pdf.local_context(draw_color=shade, line_width=weight):
            self._pdf.rect(*self._placed(box), round_corners=True, corner_radius=2.5)

    def badge(self, number: int, x: float, y: float) -> None:
        """A question's number in a ring, centred on (x, y)."""
        style = Style(8.5, bold=True)
        with self._pdf.local_context(draw_color=BLACK, fill_color=232, line_width=0.25):
            self._pdf.circle(self._across(x), y, 3, "DF")
        self.write(str(number), x, y - style.leading / 2, style, "centre")

    def picture(self, svg: str, box: Box) -> None:
        for words in re.findall(r">([^<]+)</text>", svg):
            self._checked(html.unescape(words))
        box = self._placed(box)
        svg, lifted = lift_words(svg, box.width)
        self._pdf.image(io.BytesIO(without_isolates(svg).encode()), *box)
        self._pdf.set_text_color(BLACK)
        for words in lifted:
            width = self.width_of(words.text, Style(words.size / _MM_PER_POINT, words.is_bold))
            left = words.x - width * {"start": 0, "middle": 0.5, "end": 1}[words.anchor]
            self._put(words.text, box.x + left, box.y + words.baseline)

    def _placed(self, box: Box) -> Box:
        return box._replace(x=self._across(box.x, box.width))

    def drawing(self, pen: Pen, figure: Figure, middle: float, top: float, scale: float) -> None:
        """A figure made with `pen`, with `scale` millimetres to its unit."""
        svg = pen.cards.svg(figure.body, figure.width, figure.height, figure.title, for_pdf=True)
        width, height = figure.width * scale, figure.height * scale
        self.picture(svg, Box(middle - width / 2, top, width, height))

    def to_bytes(self) -> bytes:
        return bytes(self._pdf.output())
