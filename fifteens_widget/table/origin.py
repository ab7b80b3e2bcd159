"""How a game came to be on the table, which decides its address and whether it counts."""

from datetime import date
from typing import Literal, NamedTuple

from ..analysis import Grade
from ..engine import Move

Wanted = Literal["anything", "game", "unfinished", "deal", "today", "today's puzzle"]
"""How much of the game on the table was asked for. A kept game may stand in for the rest."""


class Origin(NamedTuple):
    """With nothing set, a deal that was picked at random."""

    is_named: bool = False
    day: date | None = None
    """It is this day's challenge."""
    head_start: tuple[Move, ...] = ()
    """Moves that came in a link. They are someone else's, so the game does not count."""
    grade: Grade | None = None
    """It was asked for by grade, and so is the next deal."""
    puzzle: str | None = None
    """The name of the puzzle that it is."""
    is_guided: bool = False

    @property
    def is_a_deal(self) -> bool:
        """A puzzle or the guided game is left out of statistics and class records."""
        return not (self.puzzle or self.is_guided)
