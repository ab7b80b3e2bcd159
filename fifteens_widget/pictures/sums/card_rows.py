"""Cards in a row, and the tests that a pile of them passes or fails."""

import textwrap
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from ...engine import Card, Cards
from ...text import joined, listed, phrase, phrase_for, said
from ..drawing import CARD_RATIO
from .pen import WIDTH, Figure, Pen, Picture, placed

_CARD = 64
_ACROSS = _CARD + 8
_LABEL = 32


def numeral_cards(ranks: Iterable[int], beside: Iterable[Card] = ()) -> Cards:
    """A card of each rank. Suits take turns, and none repeats a card that it lies `beside`."""
    seen = Counter(card.rank for card in beside)
    cards = []
    for rank in ranks:
        copy, turn = divmod(seen[rank], 4)
        cards.append(Card(rank, "HSDC"[(rank + turn) % 4], copy))
        seen[rank] += 1
    return tuple(cards)


@dataclass(frozen=True)
class CardRow(Picture):
    """Cards side by side. None is a card lying face down."""

    cards: tuple[Card | None, ...]
    caption: str = ""
    labels: tuple[str, ...] = ()
    """Written under the cards, such as the total so far."""
    columns: int = 6

    def draw(self, pen: Pen) -> Figure:
        top = 26 if self.caption else 1
        down = _CARD * CARD_RATIO + 8 + (_LABEL if self.labels else 0)
        count = max(len(self.cards), 1)
        rows = -(-count // self.columns)
        columns = -(-count // rows)
        row_width = columns * _ACROSS - 6
        width = max(row_width, len(said(self.caption)) * 10)
        left = (width - row_width) / 2 + 1
        marks = [pen.text(self.caption, width / 2, 10, 16)] if self.caption else []
        if not self.cards:
            marks.append(pen.blank(left, top, _CARD, _CARD * CARD_RATIO))
        for index, card in enumerate(self.cards):
            row, column = divmod(index, columns)
            face = pen.cards.card(card, 0, 0, _CARD) if card else pen.cards.back(0, 0, _CARD)
            key = f"card-{card.id if card else index}"
            marks.append(placed(face, left + column * _ACROSS, top + row * down, key))
        for index, label in enumerate(self.labels):
            row, column = divmod(index, columns)
            x = left + column * _ACROSS + _CARD / 2
            marks.append(pen.text(label, x, top + (row + 1) * down - _LABEL / 2 - 4, 20))
        height = top + rows * down - 6
        return Figure("".join(marks), width, height, self._title())

    def identity(self) -> str:
        return f"Cards {[card and card.rank for card in self.cards]}"

    def _title(self) -> str:
        names = [card.name if card else phrase("a hidden card") for card in self.cards]
        cards = listed(names) if names else phrase_for("cards", "none")
        row = phrase("{caption}: {cards}.", caption=self.caption or phrase("Cards"), cards=cards)
        under = phrase("Under them: {numbers}.", numbers=joined(self.labels, ", "))
        return joined([row, under]) if self.labels else row


@dataclass(frozen=True)
class Checks(Picture):
    """Tests, each with a tick or a cross: (passed, the test, the reason)."""

    checks: tuple[tuple[bool, str, str], ...]

    def draw(self, pen: Pen) -> Figure:
        marks, top = [], 2
        for passed, test, reason in self.checks:
            lines = [(line, 17) for line in textwrap.wrap(said(test), 36)]
            lines += [(line, 14) for line in textwrap.wrap(said(reason), 44)]
            height = 22 * len(lines) + 14
            sign = "M-10 0l7 8l13 -16" if passed else "M-9 -9l18 18m0 -18l-18 18"
            marks.append(pen.box(2, top, WIDTH - 4, height))
            marks.append(placed(pen.line(sign, 5, 2 if passed else 0), 28, top + height / 2))
            for index, (line, size) in enumerate(lines):
                marks.append(pen.text(line, 54, top + 18 + 22 * index, size, left=True))
            top += height + 8
        yes, no = phrase("Yes."), phrase("No.")
        told = (joined([test, yes if ok else no, reason]) for ok, test, reason in self.checks)
        return Figure("".join(marks), WIDTH, top - 6, joined(told))
