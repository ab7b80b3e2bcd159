"""Where a teacher's hand-ins lie: each child's latest, and the pieces of any not yet whole."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Literal

from ...engine import FifteensError
from ...text import number, phrase
from .codes import TooBigError
from .hand_in import HandIn, Piece, codes_in, read_hand_in

LONGEST_TEXT = 1_000_000
MOST_AT_ONCE = 200

Outcome = Literal["new", "later", "known", "unfinished"]


class Tray(ABC):
    """The same hand-in twice counts once, and a later one replaces an earlier."""

    def __init__(self) -> None:
        self.pieces: dict[str, Piece] = {}

    @abstractmethod
    def hand_ins(self) -> dict[str, HandIn]:
        """By key, in the order in which they came."""

    @abstractmethod
    def keep(self, hand_in: HandIn) -> bool:
        """False if it cannot be counted yet."""

    @abstractmethod
    def remove(self, key: str) -> None: ...

    def find(self, key: str) -> HandIn | None:
        return self.hand_ins().get(key)

    def take(self, text: str) -> Iterator[tuple[Outcome, HandIn | Piece] | FifteensError]:
        """What became of each link in a text. One that is refused changes nothing."""
        try:
            codes = _codes(text)
        except FifteensError as error:
            yield error
            return
        for code in codes:
            try:
                yield self._take(read_hand_in(code))
            except FifteensError as error:
                yield error

    def keep_piece(self, key: str, piece: Piece | None) -> None:
        if piece:
            self.pieces[key] = piece
        else:
            self.pieces.pop(key, None)

    def _take(self, read: HandIn | Piece) -> tuple[Outcome, HandIn | Piece]:
        if isinstance(read, Piece):
            return self._join(read)
        known = self.find(read.key)
        is_same = known and (known.edition, known.name) == (read.edition, read.name)
        if known and (known.edition > read.edition or is_same):
            return "known", known
        if not self.keep(read):
            return "unfinished", read
        return "later" if known else "new", read

    def _join(self, piece: Piece) -> tuple[Outcome, HandIn | Piece]:
        keys = [piece._replace(piece=n + 1).key for n in range(piece.pieces)]
        found = self.pieces | {piece.key: piece}
        if not all(key in found for key in keys):
            self.keep_piece(piece.key, piece)
            return "unfinished", piece
        outcome = self._take(read_hand_in("".join(found[key].text for key in keys)))
        for key in keys:
            self.keep_piece(key, None)
        return outcome


def _codes(text: str) -> list[str]:
    if len(text) > LONGEST_TEXT:
        raise TooBigError
    codes = codes_in(text)
    if len(codes) > MOST_AT_ONCE:
        most = number(MOST_AT_ONCE)
        raise FifteensError(phrase("Add {most} hand-ins at a time, at most.", most=most))
    if codes:
        return codes
    if "assignment=" in text:
        raise FifteensError(phrase("This link is an assignment, not a hand-in."))
    raise FifteensError(phrase("There is no hand-in here. Check that all of the link was copied."))
