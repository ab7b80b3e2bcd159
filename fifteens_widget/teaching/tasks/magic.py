"""The magic square: 1 to 9, with every row, column and diagonal making 15."""

from collections.abc import Hashable, Sequence
from functools import cache
from itertools import permutations

from ...engine.words import sum_text
from ...pictures.sums import BLANK, Equation, Picture, Square, Star, Sum, numeral_cards
from ...text import joined, phrase
from .activity import Command, Controls, Group, Item, Note, card_group, named_card
from .brief import Brief
from .marking import Help, Task
from .slips import Diagnosis
from .wording import TAP_CHECK, added

TOTAL = 15
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
_DIGITS = numeral_cards(range(1, 10))

Cells = tuple[int | None, ...]


@cache
def magic_squares() -> list[tuple[int, ...]]:
    """All of them. The top two corners and the middle settle every other cell."""
    squares: list[tuple[int, ...]] = []
    for a, c, e in permutations(range(1, 10), 3):
        b, g, i = TOTAL - a - c, TOTAL - c - e, TOTAL - a - e
        cells = (a, b, c, TOTAL - a - g, e, TOTAL - c - i, g, TOTAL - b - e, i)
        if sorted(cells) == list(range(1, 10)) and not _wrong_lines(cells):
            squares.append(cells)
    return squares


class MagicSquare(Task):
    """Tap a box, then a card to go in it. Any square that is magic is right."""

    kind = "square"
    answered_by = "filling"

    def __init__(self, given: Cells) -> None:
        super().__init__(
            phrase("Tap a card for the gold box. Rows, columns and diagonals make 15."),
            phrase("Use 1 to 9 once each. Every row, column and diagonal must make 15."),
        )
        self._given, self._cells = given, list(given)
        self._cursor: int | None = given.index(None)

    @property
    def question(self) -> str:
        return phrase("Finish the magic square {rows}", rows=_rows(self._given))

    @property
    def worked(self) -> str:
        return phrase("Row by row: {rows}.", rows=_rows(self._nearest()))

    def worked_id(self) -> Hashable:
        return self._given

    def help(self) -> Help:
        square, cells = self._nearest(), tuple(self._cells)
        if misplaced := [at for at, value in enumerate(cells) if value not in (None, square[at])]:
            return Help(
                phrase("Is every card in the right box?"),
                phrase("Look at the shaded box."),
                [Square(cells, (misplaced[0],))],
                phrase(
                    "Tap the box in row {row}, column {column} to empty it.", **_at(misplaced[0])
                ),
            )
        if None not in cells:
            return Help(phrase("Are you ready to check?"), TAP_CHECK, (), TAP_CHECK)
        open_lines = [line for line in LINES if any(cells[at] is None for at in line)]
        line = max(
            open_lines,
            key=lambda line: (sum(cells[at] is not None for at in line), self._cursor in line),
        )
        known = [value for at in line if (value := cells[at])]
        gap = next(at for at in sorted(line, key=lambda at: at != self._cursor) if not cells[at])
        put = phrase("Put {number} in row {row}, column {column}.", number=square[gap], **_at(gap))
        equation = f"{added([*known, *[BLANK] * (3 - len(known))])} = {TOTAL}"
        return Help(
            phrase("Is there a line with only one box to fill?"),
            phrase("Look at this line: {sum}.", sum=equation),
            [Square(cells, line), Sum(*known, target=TOTAL, views="bar")],
            put if gap == self._cursor else joined([put, phrase("Tap that box first.")]),
        )

    def respond(self, command: Command) -> None:
        boxes = {f"box-{at}": at for at, value in enumerate(self._given) if value is None}
        if command.get("do") == "check":
            self._check()
        if command.get("do") != "tap":
            return
        card = named_card(command, _DIGITS)
        if (box := boxes.get(str(command.get("id")))) is not None:
            self._cells[box], self._cursor = None, box
        elif card and card.rank not in self._cells and self._cursor is not None:
            self._cells[self._cursor] = card.rank
            self._cursor = self._cells.index(None) if None in self._cells else None
        self.shown = ()
        if self.note and self.note.tone != "help":
            self.note = None

    def _check(self) -> None:
        cells = tuple(value for value in self._cells if value)
        if len(cells) < len(self._cells):
            self.note = Note("info", phrase("Fill every box first."), "empty-box")
        elif wrong := _wrong_lines(cells):
            made = sum_text([cells[at] for at in wrong[0]])
            text = phrase("{sum}, not 15. Tap a box to change it.", sum=made)
            self.mark(_rows(cells), cells, Diagnosis("wrong-line", text, [Square(cells, wrong[0])]))
        else:
            self.mark(_rows(cells), cells, None)
            self.finish(phrase("All 8 lines make 15."))

    def pictures(self) -> Sequence[Picture]:
        if self.shown or self.done:
            return self.shown or [Star()]
        at = len(self._cells) - 1 if self._cursor is None else self._cursor
        lines = (line for line in LINES if at in line)
        return [
            Equation(f"{added([self._cells[n] or BLANK for n in line])} = {TOTAL}")
            for line in lines
        ]

    def controls(self) -> Controls:
        boxes: list[Item] = [
            {
                "id": f"box-{at}",
                "name": phrase("Row {row}, column {column}: {number}", number=value, **_at(at))
                if value
                else phrase("Row {row}, column {column}: empty", **_at(at)),
                "text": str(value or ""),
                "given": self._given[at] is not None,
                "lit": at == self._cursor,
                "off": self.done or self._given[at] is not None,
            }
            for at, value in enumerate(self._cells)
        ]
        spare = [card for card in _DIGITS if card.rank not in self._given]
        used = [card.id for card in spare if card.rank in self._cells]
        cards = card_group(spare, gone=used, locked=self.done)
        label = phrase("Magic square")
        square: Group = {"style": "square", "label": label, "items": boxes, "columns": 3}
        return {"groups": [square] if self.done else [square, cards]}

    def on_paper(self) -> Sequence[Picture]:
        return [Square(self._given)]

    def _nearest(self) -> tuple[int, ...]:
        """The answer that agrees most with what the pupil has put in."""
        possible = [
            square
            for square in magic_squares()
            if all(given in (None, value) for given, value in zip(self._given, square, strict=True))
        ]
        return max(possible, key=lambda s: sum(a == b for a, b in zip(s, self._cells, strict=True)))


def magic_square(brief: Brief) -> Task:
    square = brief.rng.choice(magic_squares())
    shown = brief.by_level((0, 1, 4, 5, 6), (0, 2, 4), (1, 4))
    return MagicSquare(tuple(value if at in shown else None for at, value in enumerate(square)))


def _at(cell: int) -> dict[str, int]:
    return {"row": cell // 3 + 1, "column": cell % 3 + 1}


def _wrong_lines(cells: Sequence[int]) -> list[tuple[int, int, int]]:
    return [line for line in LINES if sum(cells[at] for at in line) != TOTAL]


def _rows(cells: Sequence[int | None]) -> str:
    return " / ".join(" ".join(str(v or BLANK) for v in cells[at : at + 3]) for at in (0, 3, 6))
