"""Linked pictures of a sum: cards, ten frames, a number line, a part-whole bar and an equation."""

from .bars import Bars, Block
from .card_rows import CardRow, Checks, numeral_cards
from .line import NumberLine
from .pen import Pen, Picture, picture_svg
from .sum import MOST_PARTS, VIEWS, Sum
from .ten_frames import Frames
from .writing import BLANK, Blanks, Equation, Square, Star, Words

__all__ = [
    "BLANK",
    "MOST_PARTS",
    "VIEWS",
    "Bars",
    "Blanks",
    "Block",
    "CardRow",
    "Checks",
    "Equation",
    "Frames",
    "NumberLine",
    "Pen",
    "Picture",
    "Square",
    "Star",
    "Sum",
    "Words",
    "numeral_cards",
    "picture_svg",
]
