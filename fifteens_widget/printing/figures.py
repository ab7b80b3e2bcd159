"""A task's pictures, arranged to fit a box on paper. Units are mm."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..pictures.sums import BLANK, Blanks, CardRow, Equation, Pen, Picture, Words
from ..pictures.sums.pen import Figure, placed
from ..teaching import Task
from ..text import phrase, reading, said
from .paper_pen import PaperPen

_SCALE = 0.19
_WRITING_SCALE = 0.235
"""Bigger, since a child's digits have to fit in the boxes."""
_ACROSS, _DOWN = 7.0, 2.5
_CARDS_IN_A_NARROW_BOX = 6
_LETTER_WIDTH = 8.6
_LETTERS_IN_A_LINE = 46


class Arranged(NamedTuple):
    """All of a task's pictures as one figure, and the pen that drew them."""

    pen: Pen
    figure: Figure

    def shrunk(self, scale: float) -> "Arranged":
        return Arranged(self.pen, _scaled(self.figure, scale))


class _AnswerBox(Picture):
    """For a question with no equation, where a box alone would not say what it is for."""

    def draw(self, pen: Pen) -> Figure:
        label = said(phrase("Answer"))
        x = 14 + _LETTER_WIDTH * len(label)
        words_at, box_at = (74, 2) if reading().direction == "rtl" else (2, x)
        marks = pen.text(label, words_at, 25, 15, left=True) + pen.blank(box_at, 2, 60, 46)
        return Figure(marks, x + 62, 50, "")


@dataclass(frozen=True)
class _Choices(Picture):
    """Answers with a box to tick: side by side if they are short."""

    options: tuple[str, ...]

    def draw(self, pen: Pen) -> Figure:
        options = [textwrap.wrap(said(option), _LETTERS_IN_A_LINE) for option in self.options]
        widths = [36 + _LETTER_WIDTH * max(map(len, lines)) for lines in options]
        is_a_row = sum(widths) + 20 * len(widths) < 380
        is_mirrored = reading().direction == "rtl"
        marks, x, y = [], 2.0, 2.0
        across = sum(widths) + 20 * len(widths) - 18 if is_a_row else max(widths)
        for lines, width in zip(options, widths, strict=True):
            marks.append(pen.box(across - x - 24 if is_mirrored else x, y, 24, 24))
            start = across - x - 33 if is_mirrored else x + 33
            for n, line in enumerate(lines):
                mark = pen.text(line, start, y + 12 + 19 * n, 15, left=True)
                marks.append(mark.replace('"start"', '"end"', is_mirrored))
            x, y = (x + width + 20, y) if is_a_row else (x, y + 13 + 19 * len(lines))
        return Figure("".join(marks), across, 28.0 if is_a_row else y - 4, "")


def arrange(task: Task, width: float) -> Arranged:
    """Pictures share a line while they fit, and what is to be written starts a new one."""
    pen = PaperPen(rings=task.level == 1)  # Counting the dashed places gives the answer.
    lines: list[list[Figure]] = []
    was_writing = False
    for picture in _pictures(task, width):
        is_writing = isinstance(picture, Equation | Blanks | _AnswerBox | _Choices)
        figure = picture.draw(pen)
        scale = _WRITING_SCALE if is_writing else _SCALE
        figure = _scaled(figure, min(scale, width / figure.width))
        if lines and is_writing == was_writing and _width_of([*lines[-1], figure]) <= width:
            lines[-1].append(figure)
        else:
            lines.append([figure])
        was_writing = is_writing
    body, top, width = "", 0.0, max(map(_width_of, lines))
    for line in lines:
        left, height = (width - _width_of(line)) / 2, max(figure.height for figure in line)
        for figure in line:
            body += placed(figure.body, left, top + (height - figure.height) / 2)
            left += figure.width + _ACROSS
        top += height + _DOWN
    return Arranged(pen, Figure(body, width, top - _DOWN, ""))


def _pictures(task: Task, width: float) -> Iterator[Picture]:
    groups = (group for group in task.controls().get("groups", ()) if group["style"] == "options")
    options = tuple(item["text"] for group in groups for item in group["items"])
    is_written_in = task.answered_by == "filling"
    for picture in (panel for each in task.on_paper() for panel in each.panels()):
        if picture == Equation(BLANK):
            yield _AnswerBox()
        elif isinstance(picture, CardRow):
            most = _CARDS_IN_A_NARROW_BOX * (1 + (width > 100))
            rows = -(-len(picture.cards) // most) or 1
            yield replace(picture, columns=-(-len(picture.cards) // rows) or 1)
        elif not (options and isinstance(picture, Words)):
            yield picture
    if options and not is_written_in:
        yield _Choices(options)


def _scaled(figure: Figure, scale: float) -> Figure:
    body = f'<g transform="scale({scale:.4f})">{figure.body}</g>'
    return Figure(body, figure.width * scale, figure.height * scale, figure.title)


def _width_of(line: list[Figure]) -> float:
    return sum(figure.width for figure in line) + _ACROSS * (len(line) - 1)
