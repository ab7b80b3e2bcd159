"""A deck of numeral cards to cut out. Cards share their edges, so five cuts each way do a page."""

from collections.abc import Sequence

from ..engine import Card, as_numerals
from ..engine.cards import HIGHEST_RANK, RANKS
from ..engine.patterns import whole_number
from ..pictures import CARD_RATIO, card_svg
from ..text import phrase, speaking
from .document import SMALL, Box, Document, Style
from .options import read_language, read_paper

CARD_WIDTH = 44.0
CARD_HEIGHT = CARD_WIDTH * CARD_RATIO
SIDE = 4
"""Cards along each side of a page."""

_FACE_WIDTH = 40.0
_OVERSHOOT = 3.0
_SIGN = Style(64, bold=True)
_SPARES = ("+", "+", "+", "+", "+", "−", "=", "=", "□", "□", "", "")


def cards_pdf(*, paper: str = "a4", lang: str | None = None, up_to: int | None = None) -> bytes:
    """Three pages of 1 to 9 with signs for writing sums, then a page of 10, J, Q and K.

    With `up_to`, the cards are numbers from 1 to that, and there is no jack, queen or king.
    """
    ranks = RANKS
    if up_to is not None:
        ranks = as_numerals(range(1, whole_number(up_to, "The highest card", 1, HIGHEST_RANK) + 1))
    deck = [Card(rank, suit) for rank in ranks for suit in "SHCD"]
    low = 9 * 4
    pieces: list[Card | str] = [*deck[:low], *_SPARES, *deck[low:]]
    with speaking(language := read_language(lang)):
        document = Document(read_paper(paper), phrase("Numeral cards"), language.tag)
        for start in range(0, len(pieces), SIDE * SIDE):
            _page(document, pieces[start : start + SIDE * SIDE])
    return document.to_bytes()


def _page(document: Document, pieces: Sequence[Card | str]) -> None:
    document.new_page()
    width, height = SIDE * CARD_WIDTH, SIDE * CARD_HEIGHT
    left, top = (document.width - width) / 2, (document.height - height) / 2 - 2
    for step in range(SIDE + 1):
        x, y = left + step * CARD_WIDTH, top + step * CARD_HEIGHT
        document.line((x, top - _OVERSHOOT), (x, top + height + _OVERSHOOT), dashed=True)
        document.line((left - _OVERSHOOT, y), (left + width + _OVERSHOOT, y), dashed=True)
    for index, piece in enumerate(pieces):
        row, column = divmod(index, SIDE)
        x, y = left + (column + 0.5) * CARD_WIDTH, top + (row + 0.5) * CARD_HEIGHT
        tall = _FACE_WIDTH * CARD_RATIO
        face = Box(x - _FACE_WIDTH / 2, y - tall / 2, _FACE_WIDTH, tall)
        if isinstance(piece, Card):
            document.picture(card_svg(piece, face="numerals", ink=True), face)
        else:
            document.outline(face, shade=0, weight=0.25)
            document.write(piece, x, y - _SIGN.leading / 2, _SIGN, "centre")
    advice = phrase("✂ Cut along the dashes. Print on thin card, at actual size, to fit the mat.")
    document.write(advice, document.width / 2, top + height + _OVERSHOOT + 1, SMALL, "centre")
