"""The marks that pictures of sums are made of, in colour or in black and white.

Marks carry a class, so that a dark page can recolour them, and a `data-key` where they should
glide to their new place when a view swaps one picture for the next.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ...text import joined, said
from ...text.direction import in_a_picture
from ..art import number
from ..drawing import Drawing, escaped

WIDTH = 440
"""How wide a picture is, unless it needs less."""

INK, FAINT, PAPER, PAGE = "#2b2622", "#8d8375", "#ffffff", "#fff9ee"
_STRONG = ("#e8552d", "#2a84dc", "#24a065", "#a463e0", "#d99000")
_TINTS = ("#ffcdb9", "#bfdfff", "#bdeed3", "#e4cffb", "#ffe3a1")
WHOLE = len(_TINTS) - 1
"""The colour of a whole, as opposed to its parts."""

_GAP = 18
_MARGIN = 16


class Figure(NamedTuple):
    """Markup with its top left corner at the origin, and what it shows in words."""

    body: str
    width: float
    height: float
    title: str


class Pen:
    """Draws marks for one picture. A `tone` is the index of a part of the sum."""

    def __init__(self, *, ink: bool = False) -> None:
        self.ink = ink
        self.cards = Drawing(face="numerals", ink=ink)
        self._dark = "#000000" if ink else INK
        self._faint = "#000000" if ink else FAINT

    def strong(self, tone: int) -> str:
        return self._dark if self.ink else _STRONG[tone % len(_STRONG)]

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
        """Writing centred on y. Writing `on` a tint stays dark on a dark page."""
        return (
            f'<text class="fp-on-{on}" x="{number(x)}" y="{number(y + size * 0.36)}" '
            f'font-family="sans-serif" font-size="{number(size)}" font-weight="bold" '
            f'text-anchor="{"start" if left else "middle"}" fill="{self._dark}">'
            f"{escaped(in_a_picture(said(words)))}</text>"
        )

    def box(self, x: float, y: float, width: float, height: float, tone: int | None = None) -> str:
        """A tinted box, or a plain one without a tone."""
        if tone is None:
            paint = f'class="fp-cell" fill="{PAPER}" stroke="{self._faint}" stroke-width="1.5"'
        else:
            fill = PAPER if self.ink else _TINTS[tone % len(_TINTS)]
            paint = f'fill="{fill}" stroke="{self.strong(tone)}" stroke-width="2"'
        return _rect(x, y, width, height, paint)

    def blank(self, x: float, y: float, width: float, height: float) -> str:
        """A dashed box for what is not known yet."""
        paint = f'fill="none" stroke="{self._faint}" stroke-width="2" stroke-dasharray="6 4"'
        return _rect(x, y, width, height, paint)

    def line(self, path: str, width: float = 2, tone: int | None = None) -> str:
        colour = self._dark if tone is None else self.strong(tone)
        kind = ' class="fp-line"' if tone is None else ""
        return (
            f'<path{kind} d="{path}" fill="none" stroke="{colour}" stroke-width="{number(width)}" '
            'stroke-linecap="round" stroke-linejoin="round"/>'
        )

    def counter(self, x: float, y: float, radius: float, tone: int, key: str) -> str:
        """Neighbouring parts differ in shape as well as in colour."""
        fill = PAPER if self.ink and tone % 2 else self.strong(tone)
        paint = f'fill="{fill}" stroke="{self.strong(tone)}" stroke-width="2"'
        side, reach = radius * 0.88, number(radius * 1.1)
        shapes = (
            f'<circle r="{number(radius)}" {paint}/>',
            _rect(-side, -side, 2 * side, 2 * side, paint),
            f'<path d="M0 -{reach}L{reach} 0L0 {reach}L-{reach} 0Z" {paint}/>',
        )
        return placed(shapes[tone % len(shapes)], x, y, key)

    def disc(self, radius: float, tone: int | None) -> str:
        """About the origin. Without a tone it is dashed, for what is not known yet."""
        paint = f'fill="none" stroke="{self._faint}" stroke-dasharray="7 5"'
        if tone is not None:
            fill = PAPER if self.ink else _TINTS[tone % len(_TINTS)]
            paint = f'fill="{fill}" stroke="{self.strong(tone)}"'
        return f'<circle r="{number(radius)}" {paint} stroke-width="2.5"/>'

    def dot(self, x: float, y: float, radius: float, tone: int) -> str:
        place = f'cx="{number(x)}" cy="{number(y)}" r="{number(radius)}"'
        return f'<circle {place} fill="{self.strong(tone)}"/>'

    def unknown(self, x: float, y: float, size: float) -> str:
        """The question mark in a place that a pupil might write in."""
        return self.text("?", x, y, size)

    def ring(self, x: float, y: float, radius: float) -> str:
        """The place of a counter that is still to come."""
        return (
            f'<circle cx="{number(x)}" cy="{number(y)}" r="{number(radius)}" fill="none" '
            f'stroke="{self._faint}" stroke-width="2" stroke-dasharray="4 4"/>'
        )


class Picture:
    """Something that can draw itself, alone in a notebook or stacked with others."""

    def draw(self, pen: Pen) -> Figure:
        raise NotImplementedError

    def panels(self) -> list["Picture"]:
        """The parts that a page may lay out side by side."""
        return [self]

    def identity(self) -> str:
        """The numbers and cards that it shows, and none of its words."""
        return type(self).__name__

    def svg(self, *, ink: bool = False) -> str:
        return picture_svg([self], ink=ink)

    def _repr_svg_(self) -> str:
        return picture_svg([self], page=True)


def picture_svg(pictures: Iterable[Picture], *, ink: bool = False, page: bool = False) -> str:
    """The pictures one above another. `page` lays them on paper, for a notebook of any theme."""
    pen = Pen(ink=ink)
    body, width, height, title = stacked([picture.draw(pen) for picture in pictures])
    if page:
        width, height = width + 2 * _MARGIN, height + 2 * _MARGIN
        body = _rect(0, 0, width, height, f'fill="{PAGE}"') + placed(body, _MARGIN, _MARGIN)
    return pen.cards.svg(body, width, height, said(title))


def stacked(figures: list[Figure]) -> Figure:
    width = max((figure.width for figure in figures), default=1)
    body, top = "", 0.0
    for figure in figures:
        body += placed(figure.body, (width - figure.width) / 2, top)
        top += figure.height + _GAP
    return Figure(body, width, max(top - _GAP, 1), joined(figure.title for figure in figures))


def placed(body: str, x: float, y: float, key: str = "") -> str:
    keyed = f' data-key="{key}"' if key else ""
    return f'<g{keyed} transform="translate({number(x)} {number(y)})">{body}</g>'


def _rect(x: float, y: float, width: float, height: float, paint: str) -> str:
    size = f'width="{number(width)}" height="{number(height)}"'
    return f'<rect x="{number(x)}" y="{number(y)}" {size} rx="5" {paint}/>'
