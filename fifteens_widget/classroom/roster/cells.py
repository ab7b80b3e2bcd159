"""A class list's rows, from a spreadsheet or from text."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice

from fifteens_widget.engine import FifteensError
from fifteens_widget.text import number, phrase
from fifteens_widget.text.decoding import decoded

LARGEST_FILE = 2_000_000
MOST_ROWS = 3000
_LARGEST_UNPACKED = 20_000_000
_MOST_COLUMNS = 200
_MOST_SHEETS = 20
_SEPARATORS = "\t;|,\u060c"
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\x1a"))

Table = list[list[str]]


def readings(source: bytes | str) -> list[Table]:
    """Each sheet of a workbook or, for text, its rows as each separator would divide them."""
    if len(source) > LARGEST_FILE:
        raise too_long()
    if isinstance(source, bytes) and source.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        return _sheets(source)
    text = source if isinstance(source, str) else decoded(source)
    if text is None or text.lstrip().startswith(("%PDF", "<!", "<?", "<html", "<table")):
        raise _unreadable()
    text = re.sub(r"\r\n?|[\x85\u2028\u2029]", "\n", text.translate(_UNSEEN))
    text = re.sub(r"\A\"?sep=.\"?\n", "", text)
    texts = [(text, each) for each in _SEPARATORS] + [(re.sub(" {2,}", "\t", text), "\t")]
    try:
        return [
            _tidied(csv.reader(io.StringIO(each), delimiter=separator, skipinitialspace=True))
            for each, separator in texts
        ]
    except csv.Error as error:
        raise _unreadable() from error


def too_long() -> FifteensError:
    return FifteensError(
        phrase("A class list is 2 MB and {rows} rows at most.", rows=number(MOST_ROWS))
    )


def _unreadable() -> FifteensError:
    return FifteensError(
        phrase("This file cannot be read. Save the list as CSV or Excel, or paste the names.")
    )


def _sheets(content: bytes) -> list[Table]:
    try:
        with warnings.catch_warnings(action="ignore"):  # About styles, which we do not read.
            return [*map(_tidied, _xlsx(content) if content.startswith(b"PK") else _xls(content))]
    except FifteensError:
        raise
    except Exception as error:  # The readers let many kinds through.
        raise _unreadable() from error


def _xlsx(content: bytes) -> Iterator[Iterable[Iterable[object]]]:
    import openpyxl

    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(each.file_size for each in archive.infolist()) > _LARGEST_UNPACKED:
            raise too_long()
    book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    with closing(book):
        for sheet in book.worksheets[:_MOST_SHEETS]:
            if sheet.sheet_state == "visible":
                yield sheet.iter_rows(1, 2 * MOST_ROWS, 1, _MOST_COLUMNS, values_only=True)


def _xls(content: bytes) -> Iterator[Iterable[Iterable[object]]]:
    import xlrd

    book = xlrd.open_workbook(file_contents=content, logfile=io.StringIO(), ragged_rows=True)
    for sheet in book.sheets()[:_MOST_SHEETS]:
        if not sheet.visibility:
            yield map(sheet.row_values, range(sheet.nrows))


def _tidied(rows: Iterable[Iterable[object]]) -> Table:
    table = []
    for row in rows:
        cells = [_text(cell) for cell in islice(row, _MOST_COLUMNS)]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            table.append(cells)
        if len(table) > MOST_ROWS:
            raise too_long()
    return table


def _text(cell: object) -> str:
    return " ".join(unicodedata.normalize("NFKC", str(cell)).split()) if cell else ""
