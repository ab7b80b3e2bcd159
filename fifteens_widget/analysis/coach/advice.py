"""What the coach decides, before it is put into words."""

from typing import Literal, NamedTuple

from ...engine import Move
from .choices import Option

Grounds = Literal["safe", "certain", "strands", "practised", "tested", "habit"]
"""Why: it can do no harm; a win follows for sure; every other set leaves cards that cannot go;
it has the best estimate; it did best on shuffled talons; or nothing is against it."""


class Advice(NamedTuple):
    """A set to take, or else one move that turns up a new card."""

    choice: Option | Move
    grounds: Grounds = "habit"

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.choice.moves if isinstance(self.choice, Option) else (self.choice,)
