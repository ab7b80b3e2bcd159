"""A bond diagram, and the dots that let a number be seen without counting."""

from dataclasses import dataclass

from ...text import listed, phrase, phrase_for
from ..art import number
from .pen import WHOLE, Figure, Pen, Picture, placed

MOST_DOTS = 10

_FACE = 140
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")
"""The places of a die's pips, on a grid of three by three."""


@dataclass(frozen=True)
class Bond(Picture):
    """A whole joined to its parts. None is a number to find. `dots` shows each number as dots."""

    whole: int | None
    parts: tuple[int | None, ...]
    dots: bool = False

    @classmethod
    def of_parts(
        cls, parts: tuple[int, ...], target: int | None, *, show_total: bool = True
    ) -> "Bond":
        """The whole is the target until the parts pass it, and what they lack is to be found."""
        if target is None or sum(parts) > target:
            return cls(sum(parts) if show_total else None, parts)
        lacking = max(2 - len(parts), 1) if sum(parts) < target else 0
        return cls(target, (*parts, *[None] * lacking))

    def identity(self) -> str:
        return f"Bond {self.whole} {self.parts}"

    def draw(self, pen: Pen) -> Figure:
        radius = 56 if self.dots else 36
        across = 2 * radius + (40 if len(self.parts) < 3 else 14)
        width = (max(len(self.parts), 1) - 1) * across + 2 * radius + 4
        top, low = radius + 2, 3 * radius + 16
        marks = []
        for tone, part in enumerate(self.parts):
            x = radius + 2 + tone * across
            dx, dy = x - width / 2, low - top
            rim = radius / (dx**2 + dy**2) ** 0.5
            ends = (width / 2 + dx * rim, top + dy * rim, x - dx * rim, low - dy * rim)
            marks.append(pen.line("M{} {}L{} {}".format(*map(number, ends)), 3))
            marks.append(placed(self._node(pen, part, radius, tone), x, low, f"part-{tone}"))
        marks.append(placed(self._node(pen, self.whole, radius, WHOLE), width / 2, top, "whole"))
        unknown = phrase_for("bar", "how many")
        whole, *parts = (unknown if n is None else n for n in (self.whole, *self.parts))
        title = phrase(
            "A number bond: {whole} is {parts}.", whole=whole, parts=listed(parts or [0])
        )
        return Figure("".join(marks), width, low + radius + 2, title)

    def _node(self, pen: Pen, value: int | None, radius: float, tone: int) -> str:
        if value is None:
            return pen.disc(radius, None) + pen.unknown(0, 0, 34)
        if not self.dots or value > MOST_DOTS:
            return pen.disc(radius, tone) + pen.text(value, 0, 0, 34, on="tint")
        left = (min(value, 5) - 1) * -8.5
        dots = (pen.dot(left + n % 5 * 17, 9 + n // 5 * 18, 7, tone) for n in range(value))
        return pen.disc(radius, tone) + pen.text(value, 0, -23, 34, on="tint") + "".join(dots)


@dataclass(frozen=True)
class Dice(Picture):
    """Faces of 1 to 6, side by side."""

    faces: tuple[int, ...]

    def identity(self) -> str:
        return f"Dice {self.faces}"

    def draw(self, pen: Pen) -> Figure:
        marks = []
        for tone, face in enumerate(self.faces):
            places = (divmod(int(pip), 3) for pip in _PIPS[face])
            pips = (pen.dot(31 + 39 * x, 31 + 39 * y, 14, tone) for y, x in places)
            die = pen.box(0, 0, _FACE, _FACE) + "".join(pips)
            marks.append(placed(die, 2 + tone * (_FACE + 16), 2, f"die-{tone}"))
        title = phrase("Dots: {numbers}.", numbers=listed(self.faces))
        return Figure("".join(marks), len(self.faces) * (_FACE + 16) - 12, _FACE + 4, title)


def dice_for(count: int) -> Dice:
    """Past five, as five and some more."""
    return Dice((count,) if count <= 5 else (5, count - 5))
