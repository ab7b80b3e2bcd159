"""CSV that a spreadsheet reads as it was written.

Programs find a column by its heading, so the headings are the same in every language.
"""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import lru_cache

from ...text import said
from ..tasks.skills import skill_label
from .counting import Answer
from .naming import Labeller, lesson_label, question_and_answer, slip_label
from .periods import EVER
from .work import Work

Cells = Sequence[object]

MARK_OF_UTF8 = "\ufeff"
"""Excel knows the encoding by this."""
ANSWER_HEADINGS = (
    *("Pupil", "Time", "Lesson", "Step", "Skill", "Level", "Question", "Answer", "Right"),
    *("Slip", "Help used", "First addend", "Second addend"),
)

_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
# Text that Excel would turn into a date or a time, round, or strip of its leading zeros.
_MISREAD = re.compile(r"\d+([-/:]\d+)+|\d{12,}|0\d+|\d+e\d+", re.IGNORECASE)


def answers_csv(works: Iterable[Work], label: Labeller = lesson_label) -> str:
    """Every answer, pupil by pupil, in the language being spoken. Save it as UTF-8."""
    rows = (
        answer_cells(work.name, answer, label)
        for work in works
        for answer in reversed([*work.answers(EVER)])
    )
    return MARK_OF_UTF8 + csv_lines([ANSWER_HEADINGS, *rows])


def answer_cells(pupil: str, answer: Answer, label: Labeller) -> Cells:
    step = answer.get("step")
    return (
        pupil,
        time_cell(answer["at"]),
        label(answer.get("lesson") or "practice"),
        None if step is None else step + 1,
        skill_label(answer["skill"]),
        answer["level"],
        *question_and_answer(answer),
        int(answer["right"]),
        slip_label(answer["slip"]),
        answer["help"],
        *(answer["fact"] or (None, None)),
    )


def time_cell(at: float) -> datetime:
    return datetime.fromtimestamp(int(at))


def csv_lines(rows: Iterable[Cells]) -> str:
    text = io.StringIO()
    written = (
        [_kept(said(cell)) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(written)
    return text.getvalue()


@lru_cache(maxsize=4096)
def _kept(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) or _MISREAD.fullmatch(text) else text
