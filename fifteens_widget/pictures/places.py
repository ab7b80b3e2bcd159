"""Where a layout's cards lie, measured in card widths from the board's top left corner."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine import Columns, Grid, Layout
from .drawing import CARD_RATIO

GAP = 0.12
ACROSS = 1 + GAP
DOWN = CARD_RATIO + GAP
COLUMN_STEP = CARD_RATIO / 4
"""How much of a covered card shows in a column: enough for its rank and suit."""

_PYRAMID_STEP = CARD_RATIO / 2


class Place(NamedTuple):
    """A card's top left corner."""

    x: float
    y: float


def slot_places(layout: Layout) -> list[Place]:
    """The place of each slot's bottom card. A row shorter than the longest is centred."""
    rows = row_lengths(layout)
    step = DOWN if isinstance(layout, Grid) else _PYRAMID_STEP
    return [
        Place((column + (max(rows) - length) / 2) * ACROSS, row * step)
        for row, length in enumerate(rows)
        for column in range(length)
    ]


def row_lengths(layout: Layout) -> list[int]:
    if isinstance(layout, Columns):
        return [layout.slots]
    if isinstance(layout, Grid):
        full_rows = layout.rows - 1
        return [layout.columns] * full_rows + [layout.slots - full_rows * layout.columns]
    return list(range(1, layout.rows + 1))


def stacked(place: Place, depth: float) -> Place:
    """The place of the card that has `depth` cards under it."""
    return Place(place.x, place.y + depth * COLUMN_STEP)


def extent(places: Sequence[Place]) -> tuple[float, float]:
    """The width and height that hold a card at each place."""
    return max(x for x, _ in places) + 1, max(y for _, y in places) + CARD_RATIO
