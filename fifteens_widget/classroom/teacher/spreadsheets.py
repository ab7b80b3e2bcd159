"""A class's records as CSV or as an Excel workbook, a little at a time."""

import heapq
import sqlite3
from collections.abc import Callable, Generator, Iterator, Sequence
from datetime import datetime
from functools import lru_cache, partial
from itertools import chain, count, islice, repeat
from pathlib import Path
from tempfile import TemporaryDirectory

from xlsxwriter import Workbook

from fifteens_widget.classroom.records.recorded import Recorded, answer_from
from fifteens_widget.classroom.teacher import labels
from fifteens_widget.teaching import skill_label
from fifteens_widget.teaching.reports import Period
from fifteens_widget.teaching.reports.naming import Labeller, in_course_order, standing_label
from fifteens_widget.teaching.reports.pupil_report import at_the_table
from fifteens_widget.teaching.reports.spreadsheet import (
    ANSWER_HEADINGS,
    MARK_OF_UTF8,
    Cells,
    answer_cells,
    csv_lines,
    time_cell,
)
from fifteens_widget.teaching.reports.standing import standing
from fifteens_widget.text import said

ROWS_IN_A_SHEET = 1_048_575
"""Excel's limit, less the headings."""
HEADINGS = {
    "skills": ("Pupil", "Skill", "Standing", "Questions", "Unaided", "Answers", "Right"),
    "answers": ANSWER_HEADINGS,
    "games": ("Pupil", "Time", "Game", "Deal", "Strategy", "Wins", "Games"),
    "play": ("Pupil", "Games", "Won", "Sets made", "Overshoots", "Mixed piles", "Hints"),
}

_ROWS_AT_ONCE = 1000
_WIDTHS = {"Question": 40} | dict.fromkeys(("Time", "Lesson", "Skill", "Slip", "Strategy"), 24)

Chunks = Generator[bytes, None, None]


class Sheets:
    """The rows of each sheet, for some pupils in a period."""

    def __init__(self, works: Sequence[Recorded], period: Period, label: Labeller) -> None:
        self._works, self._period, self._label = works, period, lru_cache(256)(label)

    def rows(self, sheet: str) -> Iterator[Cells]:
        makers: dict[str, Callable[[], Iterator[Cells]]] = {
            "skills": self._skills,
            "answers": self._answers,
            "games": self._games,
            "play": self._play,
        }
        return makers[sheet]()

    def _skills(self) -> Iterator[Cells]:
        for work in self._works:
            counts = work.totals("skill", self._period)
            for skill in in_course_order(counts):
                found, done = standing(work, ("skill", skill), self._period.as_of), counts[skill]
                figures = done.questions, done.unaided, done.tried, done.right
                yield work.name, skill_label(skill), standing_label(found), *figures

    def _answers(self) -> Iterator[Cells]:
        for name, row in self._in_order("attempts"):
            yield answer_cells(name, answer_from(row), self._label)

    def _games(self) -> Iterator[Cells]:
        for name, row in self._in_order("games"):
            game = labels.game_label(row["game"], row["title"])
            strategy = labels.strategy_label(row["strategy"])
            yield name, time_cell(row["at"]), game, row["deal"], strategy, row["wins"], row["games"]

    def _play(self) -> Iterator[Cells]:
        return ((work.name, *at_the_table(work, self._period).values()) for work in self._works)

    def _in_order(self, table: str) -> Iterator[tuple[str, sqlite3.Row]]:
        each = (zip(repeat(work.name), work.rows(table, self._period)) for work in self._works)
        return heapq.merge(*each, key=lambda pair: (pair[1]["at"], pair[1]["place"]))


def as_csv(sheets: Sheets, sheet: str) -> Chunks:
    yield (MARK_OF_UTF8 + csv_lines([HEADINGS[sheet]])).encode()
    rows = sheets.rows(sheet)
    while lines := csv_lines(islice(rows, _ROWS_AT_ONCE)):
        yield lines.encode()


def as_workbook(sheets: Sheets) -> Chunks:
    """It is built on disk. Until it is whole, the chunks are empty, and let the caller give up."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "class.xlsx")
        options = {"constant_memory": True, "tmpdir": folder}
        with Workbook(path, options | {"default_date_format": "yyyy-mm-dd hh:mm:ss"}) as book:
            for sheet in HEADINGS:
                yield from _write(book, sheet, sheets.rows(sheet))
        with path.open("rb") as file:
            yield from iter(partial(file.read, 1 << 18), b"")


def _write(book: Workbook, name: str, rows: Iterator[Cells]) -> Chunks:
    """Rows that one sheet cannot hold go on in "Answers 2", and so on."""
    headings = HEADINGS[name]
    for part in count(1):
        sheet = book.add_worksheet(f"{name.title()} {part}" if part > 1 else name.title())
        for column, heading in enumerate(headings):
            sheet.set_column(column, column, _WIDTHS.get(heading, 15))
        sheet.freeze_panes(1, 1)
        sheet.write_row(0, 0, headings, book.add_format({"bold": True}))
        line = 0
        for line, cells in enumerate(islice(rows, ROWS_IN_A_SHEET), 1):
            for column, cell in enumerate(cells):
                if isinstance(cell, int):
                    sheet.write_number(line, column, cell)
                elif isinstance(cell, datetime):
                    sheet.write_datetime(line, column, cell)
                elif cell:  # `write` would make formulas and links of some text.
                    sheet.write_string(line, column, said(cell))
            if line % _ROWS_AT_ONCE == 0:
                yield b""
        sheet.autofilter(0, 0, line, len(headings) - 1)
        if not (next_row := next(rows, None)):
            return
        rows = chain([next_row], rows)
