"""Static pictures as SVG text: cards, positions and games. Equal arguments give equal text."""

from .card_pictures import back_svg, card_svg, cards_svg
from .drawing import CARD_RATIO, Drawing, Face
from .position_picture import position_svg
from .thumbnail import thumbnail_svg

__all__ = [
    "CARD_RATIO",
    "Drawing",
    "Face",
    "back_svg",
    "card_svg",
    "cards_svg",
    "position_svg",
    "thumbnail_svg",
]
