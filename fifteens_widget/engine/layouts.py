"""How the board's slots are arranged. Slots count from 0, row by row."""

from dataclasses import dataclass

from ..text import phrase
from .patterns import whole_number

LONGEST_SIDE = 6
MOST_COLUMNS = 13
TALLEST_PYRAMID = 7

# Translators: these begin "… must be a whole number from 1 to 6".
_ROWS, _COLUMNS = phrase("The number of rows"), phrase("The number of columns")
_SLOTS = phrase("The number of slots")


@dataclass(frozen=True)
class Grid:
    """One card a slot. `slots` is less than rows × columns where the last row is short."""

    rows: int
    columns: int
    slots: int = 0

    def __post_init__(self) -> None:
        whole_number(self.rows, _ROWS, 1, LONGEST_SIDE)
        whole_number(self.columns, _COLUMNS, 1, LONGEST_SIDE)
        full = self.rows * self.columns
        object.__setattr__(self, "slots", self.slots or full)
        whole_number(self.slots, _SLOTS, full - self.columns + 1, full)

    def covering(self, slot: int) -> tuple[int, ...]:
        return ()


@dataclass(frozen=True)
class Columns:
    """The whole deck, dealt round `slots` columns. Each column's top card is free."""

    slots: int

    def __post_init__(self) -> None:
        whole_number(self.slots, _COLUMNS, 2, MOST_COLUMNS)

    def covering(self, slot: int) -> tuple[int, ...]:
        return ()


@dataclass(frozen=True)
class Pyramid:
    """Rows of one, two, three… cards. A card is free when both cards below it have gone."""

    rows: int

    def __post_init__(self) -> None:
        whole_number(self.rows, _ROWS, 2, TALLEST_PYRAMID)

    @property
    def slots(self) -> int:
        return self.rows * (self.rows + 1) // 2

    def covering(self, slot: int) -> tuple[int, ...]:
        """The slots that must be empty before this one is free."""
        row = _PYRAMID_ROWS[slot]
        return () if row == self.rows - 1 else (slot + row + 1, slot + row + 2)


Layout = Grid | Columns | Pyramid

_PYRAMID_ROWS = tuple(row for row in range(TALLEST_PYRAMID) for _ in range(row + 1))
