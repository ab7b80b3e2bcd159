"""The answer key."""

import re
from itertools import count, groupby

from ..teaching import SKILLS, Task
from ..text import phrase, phrase_for, said
from .document import BODY, GREY, MARGIN, TITLE, Document, Style
from .layout import Section
from .sheet_contents import Subject

_SKILL = Style(10.5, bold=True)
_ANSWER = Style(10)
_NOTE = Style(9, shade=GREY)
_NUMBER_WIDTH, _QUESTION_WIDTH, _WIDEST_SHORT_ANSWER = 11.0, 48.0, 60.0
_ABOVE_A_SKILL, _ABOVE_AN_ANSWER = 5.0, 1.6


def write_answers(
    document: Document, lesson: Subject, footer: str, sections: list[Section]
) -> None:
    key, numbers, name = _Key(document, footer), count(1), lesson.title
    if isinstance(lesson.id, int):
        name = phrase("Lesson {number}: {title}", number=lesson.id, title=name)
    key.make_room(document.height)
    document.write(phrase_for("answer key", "Answers"), document.left, key.top, TITLE)
    document.write(name, document.left, key.top + TITLE.leading + 1, BODY)
    key.top += TITLE.leading + 1 + BODY.leading
    for _, group in groupby(sections, key=lambda section: section.skill):
        parts = list(group)
        tasks = [question.task for part in parts for row in part.rows for question in row]
        key.heading(parts[0].title, tasks[0])
        widest = max(document.width_of(each.short_answer or "00", _SKILL) for each in tasks)
        widest = min(max(widest, document.width_of("00", _SKILL)), _WIDEST_SHORT_ANSWER)
        for task in tasks:
            key.answer(next(numbers), task, widest)


class _Key:
    """Runs on to another page when one is full."""

    def __init__(self, document: Document, footer: str) -> None:
        self._document, self._footer = document, footer
        self.top = MARGIN

    def make_room(self, height: float) -> None:
        if self.top + height > self._document.height - MARGIN:
            self._document.new_page(self._footer, phrase("For the teacher"))
            self.top = MARGIN

    def heading(self, title: str, first: Task) -> None:
        document = self._document
        self.top += _ABOVE_A_SKILL
        self.make_room(_SKILL.leading + 3 * _ANSWER.leading)
        is_open = first.skill in SKILLS and not first.short_answer
        is_open &= first.answered_by != "listing"
        note = phrase("Accept any other answer that works.") if is_open else ""
        room = document.right - document.left - document.width_of(note, _NOTE) - 4
        document.write(title, document.left, self.top, _SKILL, within=room)
        document.write(note, document.right, self.top + 0.5, _NOTE, "right")
        self.top += _SKILL.leading + 0.5
        document.line((document.left, self.top), (document.right, self.top))

    def answer(self, number: int, task: Task, short_width: float) -> None:
        document, left = self._document, self._document.left + _NUMBER_WIDTH
        columns = []
        if task.short_answer:
            columns.append((task.short_answer, left, short_width, _ANSWER._replace(bold=True)))
            left += short_width + 7
        if task.equation and document.width_of(task.equation, _ANSWER) < _QUESTION_WIDTH:
            columns.append((task.equation, left, _QUESTION_WIDTH, _ANSWER))
            left += _QUESTION_WIDTH
        columns.append((_spaced(task.worked), left, document.right - left, _ANSWER))
        lines = max(len(document.lines_of(text, width, style)) for text, _, width, style in columns)
        self.top += _ABOVE_AN_ANSWER
        self.make_room(lines * _ANSWER.leading)
        margin = document.left + _NUMBER_WIDTH - 3
        document.write(f"{number}.", margin, self.top, _ANSWER._replace(shade=GREY), "right")
        for text, x, width, style in columns:
            document.paragraph(text, x, self.top, width, style)
        self.top += lines * _ANSWER.leading


def _spaced(working: str) -> str:
    """No sum is broken, and "9. 6" is not taken for a decimal."""
    apart = re.sub(r"(?<=\d\.) ", "\xa0\xa0\xa0 ", said(working))
    return re.sub(r" ([+−×=]) ", "\xa0\\1\xa0", apart)
