"""A lesson's worksheet: two sides for the pupil, then the answers on a page of their own."""

from collections.abc import Iterator
from itertools import count

from ..teaching import LessonInfo
from .answers import write_answers
from .document import BODY, HEADING, MARGIN, SMALL, TITLE, Box, Document
from .layout import BADGE, GAP, HEADERS, PADDING, WRITING_LINE, Question, Section, height_of, plan
from .options import read_lesson, read_level, read_paper, read_seed

_MOST_STRETCH = 40.0
_MOST_ZOOM = 1.3


def worksheet_pdf(
    lesson: int | str, *, seed: int | str = 1, level: int | str = 2, paper: str = "a4"
) -> bytes:
    """Equal arguments give the same bytes, and both papers have the same questions."""
    info, seed, level = read_lesson(lesson), read_seed(seed), read_level(level)
    document = Document(read_paper(paper), f"{info.title}: level {level}, sheet {seed}")
    sides = plan(document, info, level, seed)
    # The level is in small print, so that a pupil does not compare it with a neighbour's.
    footer = f"Fifteens · lesson {info.number} · level {level} · sheet {seed}"
    numbers = count(1)

    document.new_page(footer, "Turn over →")
    _front_header(document, info)
    _side(document, sides[0], MARGIN + HEADERS[0], numbers)
    document.new_page(footer)
    document.write(info.title, document.left, MARGIN, SMALL)
    _side(document, sides[1], MARGIN + HEADERS[1], numbers)
    document.new_page(footer, "For the teacher")
    rows = (row for side in sides for section in side for row in section.rows)
    write_answers(document, info, [question.task for row in rows for question in row])
    return document.to_bytes()


def _front_header(document: Document, lesson: LessonInfo) -> None:
    document.write(lesson.title, document.left, MARGIN, TITLE)
    document.write(lesson.aim, document.left, MARGIN + TITLE.leading + 1, BODY)
    for label, top in (("Name", MARGIN + 2), ("Date", MARGIN + 11)):
        document.write(label, document.right - 54, top, BODY, "right")
        document.line((document.right - 52, top + 4.5), (document.right, top + 4.5))


def _side(document: Document, sections: list[Section], top: float, numbers: Iterator[int]) -> None:
    """Room to spare is shared among the boxes, as space for working out."""
    used = sum(section.height for section in sections)
    rows = sum(len(section.rows) for section in sections)
    spare = document.height - MARGIN - top - used
    between = min(spare / 2, 3.0 * len(sections)) / len(sections)
    stretch = min((spare - between * (len(sections) - 1)) / rows, _MOST_STRETCH)
    for section in sections:
        document.write(section.title, document.left, top, HEADING)
        for index, line in enumerate(section.instruction):
            document.write(line, document.left, top + HEADING.leading + index * BODY.leading, BODY)
        top += section.heading_height
        width = (document.right - document.left + GAP) / len(section.rows[0]) - GAP
        zoom = min(_zoom(question, width, stretch) for row in section.rows for question in row)
        for row in section.rows:
            height = height_of(row) + stretch
            for index, question in enumerate(row):
                box = Box(document.left + index * (width + GAP), top, width, height)
                _question(document, question, next(numbers), box, zoom)
            top += height + GAP
        top += between


def _zoom(question: Question, width: float, stretch: float) -> float:
    """How far a picture can grow into its box, leaving some of the spare room spare."""
    figure = question.picture.figure
    return min(_MOST_ZOOM, (width - 2 * PADDING) / figure.width, 1 + 0.7 * stretch / figure.height)


def _question(document: Document, question: Question, number: int, box: Box, zoom: float) -> None:
    document.outline(box)
    document.badge(number, box.x + 1.5, box.y + 1.5)
    for index, line in enumerate(question.prompt):
        top = box.y + PADDING + index * BODY.leading
        document.write(line, box.x + PADDING + BADGE / 2, top, BODY)
    pen, figure = question.picture
    spare = box.height - question.height - (zoom - 1) * figure.height
    document.drawing(pen, figure, box.middle, box.y + question.picture_top + spare / 2, zoom)
    if question.asks_why:
        left, bottom = box.x + PADDING, box.y + box.height - PADDING
        document.write("Why?", left, bottom - WRITING_LINE / 2, BODY)
        document.line((left + 12, bottom - 0.5), (box.x + box.width - PADDING, bottom - 0.5))
