"""Linked pictures of a sum: cards, ten frames, a number line, a bar, a bond and an equation."""

from .bars import Bars, Beside, Block
from .bond import Bond, Dice, dice_for
from .card_rows import CardRow, Checks, numeral_cards
from .difference import Difference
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
    "Beside",
    "Blanks",
    "Block",
    "Bond",
    "CardRow",
    "Checks",
    "Dice",
    "Difference",
    "Equation",
    "Frames",
    "NumberLine",
    "Pen",
    "Picture",
    "Square",
    "Star",
    "Sum",
    "Words",
    "dice_for",
    "numeral_cards",
    "picture_svg",
]
