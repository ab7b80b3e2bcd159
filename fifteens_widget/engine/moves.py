"""Moves, and their text: `3+7`, `x3`, `p3`, `27+t`, `d`."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from ..text import phrase
from .errors import UnreadableMoveError, quoted

# A source is a slot number or one of these two, which sort after every slot.
TALON, WASTE = 1000, 1001

_LETTERS = {TALON: "t", WASTE: "w"}
_SOURCES = {"t": TALON, "w": WASTE}
_SOURCE = r"(?:[0-9]{1,3}|t|w)"
_MOVE = re.compile(rf"d|[xp]{_SOURCE}|{_SOURCE}(?:\+{_SOURCE})+")
_LONGEST_TEXT = 100


class Move(NamedTuple):
    """Remove the cards at `sources`, put one on the pile, or draw from the talon."""

    kind: Literal["remove", "pile", "draw"]
    sources: tuple[int, ...] = ()

    def __str__(self) -> str:
        places = "+".join(_LETTERS.get(source, str(source)) for source in self.sources)
        if self.kind == "remove":
            return places if len(self.sources) > 1 else f"x{places}"
        return f"p{places}" if self.kind == "pile" else "d"

    def __repr__(self) -> str:
        return f"<Move {self}>"

    @classmethod
    def remove(cls, *sources: int) -> "Move":
        return cls("remove", tuple(sorted(sources)))

    @classmethod
    def to_pile(cls, source: int) -> "Move":
        return cls("pile", (source,))

    @staticmethod
    def parse(text: "str | Move") -> "Move":
        """Read a move's text, in any case and with any spaces."""
        if isinstance(text, Move):
            return text
        move = _read(text) if isinstance(text, str) and len(text) <= _LONGEST_TEXT else None
        if move is None:
            raise UnreadableMoveError(
                phrase(
                    "{given} is not a move. Write 3+7 to remove the cards in two slots, "
                    "x3 to remove one, p3 to put one on the pile, or d to draw.",
                    given=quoted(text),
                )
            )
        return move


DRAW = Move("draw")


@lru_cache(maxsize=4096)
def _read(text: str) -> Move | None:
    text = "".join(text.lower().split())
    if not _MOVE.fullmatch(text):
        return None
    if text == "d":
        return DRAW
    sources = [_SOURCES.get(name) or int(name) for name in text.lstrip("xp").split("+")]
    return Move.to_pile(*sources) if text[0] == "p" else Move.remove(*sources)
