"""The answer key."""

import re
from itertools import groupby

from ..pictures.sums import BLANK
from ..teaching import LessonInfo, Task
from .document import BODY, GREY, MARGIN, TITLE, Document, Style
from .figures import is_a_listing

_SKILL = Style(10.5, bold=True)
_ANSWER = Style(10)
_NOTE = Style(9, shade=GREY)
_NUMBER_WIDTH, _QUESTION_WIDTH = 11.0, 48.0


def write_answers(document: Document, lesson: LessonInfo, every_task: list[Task]) -> None:
    document.write("Answers", document.left, MARGIN, TITLE)
    top = MARGIN + TITLE.leading + 1
    document.write(f"Lesson {lesson.number}: {lesson.title}", document.left, top, BODY)
    top += BODY.leading
    number = 0
    for title, group in groupby(every_task, key=lambda task: task.title):
        tasks = list(group)
        top += 5
        document.write(title, document.left, top, _SKILL)
        if not tasks[0].short_answer and not is_a_listing(tasks[0]):
            note = "Accept any other answer that works."
            document.write(note, document.right, top + 0.5, _NOTE, "right")
        top += _SKILL.leading + 0.5
        document.line((document.left, top), (document.right, top))
        shorts = ("00", *(task.short_answer for task in tasks))
        short_width = 7 + max(document.width_of(short, _SKILL) for short in shorts)
        for task in tasks:
            number += 1
            top = _answer(document, number, task, top + 1.6, short_width)


def _answer(document: Document, number: int, task: Task, top: float, short_width: float) -> float:
    left = document.left + _NUMBER_WIDTH
    document.write(f"{number}.", left - 3, top, _ANSWER._replace(shade=GREY), "right")
    if short := task.short_answer:
        document.write(short, left, top, _ANSWER._replace(bold=True))
        left += short_width
    if BLANK in task.question and document.width_of(task.question, _ANSWER) < _QUESTION_WIDTH:
        document.write(task.question, left, top, _ANSWER)
        left += _QUESTION_WIDTH
    worked = re.sub(r"\bA(?=[,.:]| and)", "1", task.worked)  # As a numeral card shows the ace.
    worked = re.sub(r"(?<=\d\.) ", "\xa0\xa0\xa0 ", worked)  # Or "9. 6" would read as a decimal.
    unbroken_sums = re.sub(r" ([+−×=]) ", "\xa0\\1\xa0", worked)
    return document.paragraph(unbroken_sums, left, top, document.right - left, _ANSWER)
