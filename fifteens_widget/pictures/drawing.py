"""The parts that pictures are composed from: cards, text, felt and the enclosing SVG."""

import re
from collections.abc import Sequence
from html import escape
from numbers import Real
from typing import Literal, get_args

from ..engine import Card, FifteensError
from ..engine.cards import rank_label
from ..engine.errors import quoted
from ..text import said
from ..text.direction import in_a_picture
from .art import Shapes, art, number, palette

CARD_RATIO = 1.4
"""A card's height over its width."""

FELT = "#0f5c4d"
CHALK = "#e4f3ec"
NARROWEST_CARD, WIDEST_CARD = 10, 2000

Face = Literal["classic", "numerals"]

_COURTS = {11: "jack", 12: "queen", 13: "king"}
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Drawing:
    """Makes fragments of markup for one picture, then wraps them with the shapes they share.

    `ink` is black and white for printing, and keeps full detail however narrow the card.
    """

    def __init__(
        self, *, face: Face = "classic", four_colour: bool = False, ink: bool = False
    ) -> None:
        if face not in get_args(Face):
            raise FifteensError(f"A card face is “classic” or “numerals”, not {quoted(face)}.")
        self._face, self._four_colour, self._ink = face, four_colour, ink
        self._shapes = Shapes()

    def card(self, card: Card, x: float, y: float, width: float) -> str:
        """A face-up card with its top left corner at (x, y)."""
        is_small = checked_width(width) < art()["smallBelow"] and not self._ink
        shape = "small" if is_small and self._face == "classic" else self._face
        return self.shape(shape, card, _centre(x, y, width))

    def back(self, x: float, y: float, width: float) -> str:
        """A face-down card with its top left corner at (x, y)."""
        return self.shape("back", None, _centre(x, y, width))

    def shape(self, name: str, card: Card | None, at: Sequence[float]) -> str:
        """A shape of the art, in this card's rank and suit, centred at [x, y, scale, degrees]."""
        colours = palette(card.suit if card else None, four_colour=self._four_colour, ink=self._ink)
        return self._shapes.place(name, at, colours, _names(card) if card else {})

    def svg(
        self, body: str, width: float, height: float, title: str, *, for_pdf: bool = False
    ) -> str:
        """The finished picture. `body` is markup; `title` is plain text that describes it.

        fpdf2 logs a warning at a title element, so `for_pdf` makes the title a label instead.
        """
        name = (
            f' aria-label="{escaped(title)}">' if for_pdf else f"><title>{escaped(title)}</title>"
        )
        wide, high = number(width), number(height)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{wide}" height="{high}" '
            f'viewBox="0 0 {wide} {high}" role="img" style="max-width:100%;height:auto"'
            f"{name}{self._shapes.with_definitions(body)}</svg>"
        )


def checked_width(width: float) -> float:
    if not isinstance(width, Real) or not NARROWEST_CARD <= width <= WIDEST_CARD:
        raise FifteensError(
            f"A card's width is a number from {NARROWEST_CARD} to {WIDEST_CARD}, "
            f"not {quoted(width)}."
        )
    return width


def escaped(words: str) -> str:
    """Text for the present reader, that stays text. XML cannot hold control characters at all."""
    return escape(_NOT_IN_XML.sub("\ufffd", said(words)))


def felt(width: float, height: float) -> str:
    return f'<rect width="{number(width)}" height="{number(height)}" rx="12" fill="{FELT}"/>'


def chalk(words: str, x: float, y: float, size: float = 13, anchor: str = "middle") -> str:
    """Writing on the felt, with its baseline at y."""
    return (
        f'<text x="{number(x)}" y="{number(y)}" font-family="system-ui,sans-serif" '
        f'font-size="{number(size)}" font-weight="600" text-anchor="{anchor}" fill="{CHALK}">'
        f"{escaped(in_a_picture(said(words)))}</text>"
    )


def _centre(x: float, y: float, width: float) -> tuple[float, float, float]:
    scale = checked_width(width) / art()["width"]
    return x + width / 2, y + width * CARD_RATIO / 2, scale


def _names(card: Card) -> dict[str, str]:
    rank = f"n{card.rank}" if card.rank > 10 and not card.is_court else str(card.rank)
    letter = rank_label(card.rank)
    return {
        "letter": said(letter) if f"letter-{said(letter)}" in art()["shapes"] else str(letter),
        "suit": card.suit,
        "rank": rank,
        "index": "A" if card.rank == 1 else rank,
        "kind": _COURTS[card.rank] if card.is_court else "number",
    }
