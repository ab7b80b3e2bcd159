"""Pictures that are mostly writing: an equation, some words, a square of numbers."""

import re
import textwrap
from dataclasses import dataclass

from ...text import joined, phrase, phrase_for, said
from .pen import INK, WHOLE, WIDTH, Figure, Pen, Picture, placed

BLANK = "□"
"""Stands for the missing number in an equation."""

_OPERATORS = ("+", "−", "=")
_SIGNS = {
    "+": phrase_for("read aloud", "plus"),
    "−": phrase_for("read aloud", "minus"),
    "=": phrase_for("read aloud", "equals"),
    BLANK: phrase_for("read aloud", "what"),
}


@dataclass(frozen=True)
class Equation(Picture):
    """Numbers and signs with spaces between them. Added numbers take their parts' colours."""

    text: str

    def identity(self) -> str:
        return " ".join(re.findall(rf"\d+|[+=×−{BLANK}]", self.text))

    def draw(self, pen: Pen) -> Figure:
        tokens = said(self.text).split()
        marks, left, tone = [], 2.0, 0
        for index, token in enumerate(tokens):
            width = 26 if token in _OPERATORS else 28 + 16 * len(token)
            is_part = "+" in tokens[max(index - 1, 0) : index + 2] or len(tokens) == 1
            is_part |= "−" in tokens[:index]
            if token == BLANK:
                width = 56
                mark = pen.blank(0, 2, width, 46)
            elif token.isdigit() and not pen.ink:
                mark = pen.box(0, 2, width, 46, tone if is_part else WHOLE)
                mark += pen.text(token, width / 2, 25, 28, on="tint")
            else:
                mark = pen.text(token, width / 2, 25, 28)
            tone += is_part and token not in _OPERATORS
            marks.append(placed(mark, left, 0, f"term-{index}-{token}"))
            left += width + 4
        spoken = joined(_SIGNS.get(token, token) for token in tokens)
        return Figure("".join(marks), left, 50, phrase_for("sum", "{fact}.", fact=spoken))


@dataclass(frozen=True)
class Words(Picture):
    """Centred lines of text."""

    text: str
    size: int = 17

    def draw(self, pen: Pen) -> Figure:
        lines = textwrap.wrap(said(self.text), int(WIDTH / (self.size * 0.62)))
        step = self.size * 1.4
        marks = (
            pen.text(line, WIDTH / 2, (index + 0.5) * step, self.size)
            for index, line in enumerate(lines)
        )
        return Figure("".join(marks), WIDTH, len(lines) * step, self.text)


@dataclass(frozen=True)
class Square(Picture):
    """Three rows of three numbers. None is an empty cell; `lit` cells are tinted."""

    cells: tuple[int | None, ...]
    lit: tuple[int, ...] = ()

    def identity(self) -> str:
        return f"Square {self.cells}"

    def draw(self, pen: Pen) -> Figure:
        side, marks = 58, []
        for index, value in enumerate(self.cells):
            x, y, is_lit = 2 + index % 3 * side, 2 + index // 3 * side, index in self.lit
            marks.append(pen.box(x, y, side - 3, side - 3, WHOLE if is_lit else None))
            if value:
                middle = (x + side / 2 - 1.5, y + side / 2 - 1.5)
                marks.append(pen.text(value, *middle, 28, on="tint" if is_lit else "page"))
        cells = [value or phrase_for("box", "empty") for value in self.cells]
        rows = joined((joined(cells[at : at + 3], ", ") for at in (0, 3, 6)), "; ")
        title = phrase("A square: {rows}.", rows=rows)
        return Figure("".join(marks), 3 * side + 1, 3 * side + 1, title)


@dataclass(frozen=True)
class Blanks(Picture):
    """An equation to fill in, as many times as it has answers, in two columns."""

    equation: str
    count: int

    def draw(self, pen: Pen) -> Figure:
        body, width, height, title = Equation(self.equation).draw(pen)
        across, down = width + 40, height + 8
        marks = (placed(body, n % 2 * across, n // 2 * down) for n in range(self.count))
        size = (min(self.count, 2) * across - 40, -(-self.count // 2) * down)
        # Translators: an equation to fill in is drawn this many times.
        title = phrase("{count} times: {equation}", count=self.count, equation=title)
        return Figure("".join(marks), *size, title)


class Star(Picture):
    """The reward at the end of a lesson."""

    def draw(self, pen: Pen) -> Figure:
        outline = "M110 14l28 60 66 8-49 45 13 65-58-32-58 32 13-65-49-45 66-8z"
        body = (
            f'<path d="{outline}" fill="#ffc93c" stroke="#d99000" stroke-width="10" '
            'stroke-linejoin="round"/><path d="M90 98v8m40-8v8M88 126q22 22 44 0" fill="none" '
            f'stroke="{INK}" stroke-width="7" stroke-linecap="round"/>'
        )
        return Figure(body, 220, 204, phrase("A smiling gold star."))
