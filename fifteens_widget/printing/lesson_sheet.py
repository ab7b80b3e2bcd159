"""A lesson's worksheet: the pupil's sides, then the answers on a leaf of their own."""

from collections.abc import Iterator
from itertools import count

from ..text import phrase, phrase_for, speaking
from .answer_key import write_answers
from .document import BODY, HEADING, MARGIN, SMALL, TITLE, Box, Document
from .layout import BADGE, GAP, PADDING, WRITING_LINE, Question, Section, header_of, height_of, plan
from .options import read_language, read_level, read_paper, read_seed
from .sheet_contents import LessonLike, Subject, subject_of

_MOST_STRETCH = 40.0
_MOST_ZOOM = 1.3
_NAME_LINE = 52.0


def worksheet_pdf(
    lesson: LessonLike,
    *,
    seed: int | str = 1,
    level: int | str = 2,
    paper: str = "a4",
    lang: str | None = None,
) -> bytes:
    """Equal arguments give the same bytes, and all papers and languages the same questions."""
    return sheet_about(subject_of(lesson), read_level(level), read_seed(seed), paper, lang)


def sheet_about(subject: Subject, level: int, seed: int, paper: str, lang: str | None) -> bytes:
    which = {"title": subject.title, "number": subject.id, "level": level, "seed": seed}
    # The level is in small print, so that a pupil does not compare it with a neighbour's.
    if isinstance(subject.id, int):
        footer = phrase("Fifteens · lesson {number} · level {level} · sheet {seed}", **which)
    else:
        footer = phrase("Fifteens · {title} · level {level} · sheet {seed}", **which)
    with speaking(language := read_language(lang)):
        title = phrase("{title}: level {level}, sheet {seed}", **which)
        document = Document(read_paper(paper), title, language.tag)
        sides, numbers = plan(document, subject, level, seed), count(1)
        for index, side in enumerate(sides):
            is_a_front = index % 2 == 0 and index + 1 < len(sides)
            document.new_page(footer, phrase("Turn over →") if is_a_front else "")
            if index:
                document.write(subject.title, document.left, MARGIN, SMALL)
            else:
                _front_header(document, subject)
            _side(document, side, MARGIN + header_of(index), numbers)
        if len(sides) % 2:  # Or the answers would be printed on the back of the pupil's sheet.
            document.new_page(footer)
            document.write(phrase("Room for working out"), document.left, MARGIN, HEADING)
        write_answers(document, subject, footer, [each for side in sides for each in side])
    return document.to_bytes()


def _front_header(document: Document, lesson: Subject) -> None:
    line = document.right - _NAME_LINE
    for words, top, style, label, label_top in (
        (lesson.title, MARGIN, TITLE, phrase_for("worksheet", "Name"), MARGIN + 2),
        (lesson.aim, MARGIN + TITLE.leading + 1, BODY, phrase("Date"), MARGIN + 11),
    ):
        room = line - document.width_of(label, BODY) - 6 - document.left
        document.write(words, document.left, top, style, within=room)
        document.write(label, line - 2, label_top, BODY, "right")
        document.line((line, label_top + 4.5), (document.right, label_top + 4.5))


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
        width = (document.right - document.left + GAP) / section.across - GAP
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
    indent = PADDING + BADGE / 2
    for index, line in enumerate(question.prompt):
        top = box.y + PADDING + index * BODY.leading
        document.write(line, box.x + indent, top, BODY, within=box.width - indent - 1)
    pen, figure = question.picture
    spare = box.height - question.height - (zoom - 1) * figure.height
    document.drawing(pen, figure, box.middle, box.y + question.picture_top + spare / 2, zoom)
    if question.asks_why:
        left, bottom = box.x + PADDING, box.y + box.height - PADDING
        why = phrase("Why?")
        document.write(why, left, bottom - WRITING_LINE / 2, BODY)
        left += document.width_of(why, BODY) + 2
        document.line((left, bottom - 0.5), (box.x + box.width - PADDING, bottom - 0.5))
