"""Bars drawn to one scale: a whole above its parts, or the two sides of an equation."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from ...text import listed, phrase, phrase_for
from .pen import WHOLE, WIDTH, Figure, Pen, Picture, placed

_HEIGHT = 40
_STEP = _HEIGHT + 5


class Block(NamedTuple):
    """A length of bar. One that is not `known` shows a question mark."""

    size: int
    tone: int = WHOLE
    known: bool = True


@dataclass(frozen=True)
class Bars(Picture):
    """Rows of blocks, lined up on the left."""

    rows: tuple[tuple[Block, ...], ...]

    @classmethod
    def of_parts(
        cls, parts: tuple[int, ...], target: int | None, *, show_total: bool = True
    ) -> "Bars":
        """The whole is the target if there is one, and whatever the parts lack of it is unknown."""
        blocks = tuple(Block(part, tone) for tone, part in enumerate(parts))
        if target is None:
            return cls(((Block(sum(parts), known=show_total),), blocks))
        return cls(((Block(target),), (*blocks, Block(target - sum(parts), known=False))))

    def identity(self) -> str:
        return f"Bars {[[block.size for block in row] for row in self.rows]}"

    def draw(self, pen: Pen) -> Figure:
        rows = [[block for block in row if block.size > 0] for row in self.rows]
        unit = (WIDTH - 4) / max(1, *(sum(block.size for block in row) for row in rows))
        marks = []
        for index, row in enumerate(rows):
            left = 2.0
            for place, block in enumerate(row):
                key = f"block-{index}-{place if block.known else 'gap'}"
                marks.append(placed(_block(pen, block, unit), left, 2 + index * _STEP, key))
                left += block.size * unit
        return Figure("".join(marks), WIDTH, len(rows) * _STEP, _title(rows))


@dataclass(frozen=True)
class Beside(Picture):
    """A small sign for less than, equal to or more than: a bar beneath the target's own."""

    target: int
    side: Literal[-1, 0, 1]

    def draw(self, pen: Pen) -> Figure:
        length = 84 + 40 * self.side
        marks = pen.box(2, 2, 84, 24, WHOLE) + pen.text(self.target, 44, 14, 18, on="tint")
        marks += pen.box(2, 30, length, 24, 0)
        return Figure(marks, 128, 56, f"{self.target}")


def _title(rows: list[list[Block]]) -> str:
    unknown = phrase_for("bar", "how many")
    named = [listed(block.size if block.known else unknown for block in row) for row in rows if row]
    bars: str = named[0] if named else ""
    for lower in named[1:]:
        bars = phrase_for("bar", "{upper} above {lower}", upper=bars, lower=lower)
    return phrase("Bars: {bars}.", bars=bars)


def _block(pen: Pen, block: Block, unit: float) -> str:
    width = block.size * unit
    middle = (width / 2, _HEIGHT / 2, min(22, max(width, 11)))
    if block.known:
        return pen.box(1, 0, width - 2, _HEIGHT, block.tone) + pen.text(
            block.size, *middle, on="tint"
        )
    return pen.blank(1, 0, width - 2, _HEIGHT) + pen.text("?", *middle)
