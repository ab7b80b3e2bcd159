"""What every mat has: places for cards, and aids to counting."""

from ..pictures.sums import Picture
from ..pictures.sums.pen import WIDTH
from .document import GREY, Box, Document, Style
from .paper_pen import PaperPen

WATERMARK = Style(44, shade=220)

_PLACE = Style(16, bold=True, shade=GREY)
_ADVICE = Style(9.5, shade=GREY)


def place(document: Document, box: Box, name: str = "", advice: str = "") -> None:
    document.outline(box, shade=GREY, weight=0.5)
    middle, room = box.y + box.height / 2, box.width - 4
    document.write(name, box.middle, middle - _PLACE.leading, _PLACE, "centre", within=room)
    document.write(advice, box.middle, middle, _ADVICE, "centre", within=room)


def counting_aid(document: Document, picture: Picture, top: float) -> float:
    """As wide as the page allows, so that real counters fit. Returns where it ends."""
    pen = PaperPen()
    figure = picture.draw(pen)
    scale = (document.right - document.left) / max(figure.width, WIDTH)
    document.drawing(pen, figure, document.width / 2, top, scale)
    return top + figure.height * scale
