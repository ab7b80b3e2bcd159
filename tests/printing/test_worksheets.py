import os
import re
import subprocess
import sys

import pypdfium2
import pytest
from PIL import ImageOps

from fifteens_widget import FifteensError
from fifteens_widget.cli import main
from fifteens_widget.printing import LEVELS, PAPERS, SHEET_LESSONS, worksheet_pdf
from fifteens_widget.printing.document import Document
from fifteens_widget.printing.layout import _spare, plan
from fifteens_widget.printing.questions import questions_for
from tests.printing.reading import assert_printable, texts_of

EVERY_SHEET = [(lesson, level) for lesson in SHEET_LESSONS for level in LEVELS]
NAMES = [f"{lesson.number}-{level}" for lesson, level in EVERY_SHEET]


def tasks_of(sides):
    return [q.task for side in sides for section in side for row in section.rows for q in row]


@pytest.mark.parametrize(("lesson", "level"), EVERY_SHEET, ids=NAMES)
def test_every_sheet_prints_with_its_answers_on_a_page_of_their_own(lesson, level, caplog):
    paper = ("a4", "letter")[(lesson.number + level) % 2]
    pdf = worksheet_pdf(lesson.number, seed=5, level=level, paper=paper)
    assert [record.message for record in caplog.records] == []  # Such as a missing glyph.
    assert_printable(pdf, paper)
    front, back, key = texts_of(pdf)
    assert "Name" in front
    assert "Answers" not in front + back
    tasks = tasks_of(plan(Document(PAPERS[paper], ""), lesson, level, 5))
    assert list(dict.fromkeys(task.skill for task in tasks)) == list(lesson.skills)
    for number, task in enumerate(tasks, 1):
        worked = re.sub(r"\bA(?=[,.:]| and)", "1", task.worked)
        line = rf"\b{number}\. {re.escape(task.short_answer)}.{{0,30}}{re.escape(worked)}"
        assert re.search(line, key), (number, task.worked)


@pytest.mark.parametrize(("lesson", "level"), EVERY_SHEET, ids=NAMES)
def test_other_seeds_fit_the_page(lesson, level):
    ruler = Document(PAPERS["a4"], "")
    for seed in range(3):
        sides = plan(ruler, lesson, level, seed)
        assert _spare(sides) >= 0
        assert len(tasks_of(sides)) >= 6


def test_a_pupil_cannot_tick_one_box_all_the_way_down():
    for seed in range(5):
        tasks = questions_for(SHEET_LESSONS[3], "compare-total", 1, seed)[:4]
        assert len({task.short_answer for task in tasks}) == 3


def test_the_same_seed_gives_the_same_bytes_in_another_process():
    command = [sys.executable, "-m", "fifteens_widget", "worksheet", "--lesson", "4", "--seed", "5"]
    environment = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    other = subprocess.run([*command, "-o", "-"], capture_output=True, env=environment, check=True)
    assert other.stdout == worksheet_pdf("How many more", seed=" 5", level="2", paper="A4")


def test_the_seed_changes_the_questions_and_the_paper_does_not():
    def key(**options):
        return texts_of(worksheet_pdf(3, **options))[-1].partition("Answers")[2]

    assert key(paper="a4") == key(paper="US Letter") != key(seed=2)


def test_signs_are_drawn_from_a_font_in_the_file():
    document = Document(PAPERS["a4"], "Signs")
    assert document.can_write("□ − × ♥ ♠ ♦ ♣ – ’")
    pdf = worksheet_pdf(7, level=2)
    assert "×" in texts_of(pdf)[-1]
    assert all(b"+DejaVu" in name for name in re.findall(rb"/BaseFont (\S+)", pdf))
    front = pypdfium2.PdfDocument(pdf)[0].render(scale=0.5).to_pil()
    assert ImageOps.grayscale(front).getextrema() == (0, 255)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"lesson": 8}, "Lessons 1 to 7 have sheets"),
        ({"lesson": 0}, "no lesson"),
        ({"lesson": "the pyle"}, "Did you mean “the-pile”"),
        ({"level": 4}, "1, 2 or 3"),
        ({"level": True}, "1, 2 or 3"),
        ({"seed": "five"}, "whole number"),
        ({"seed": 10**5000}, "20 digits"),
        ({"paper": "a3"}, "A4 or Letter"),
    ],
    ids=lambda value: value if isinstance(value, str) else next(iter(value)),
)
def test_bad_options_are_explained(options, message):
    with pytest.raises(FifteensError, match=message):
        worksheet_pdf(**{"lesson": 1} | options)


def test_the_command_writes_a_sheet_but_never_over_another_kind_of_file(tmp_path, capsys):
    arguments = ["worksheet", "--lesson", "6", "--output"]
    assert main([*arguments, str(tmp_path)]) == 0
    assert (tmp_path / "lesson-6-level-2-sheet-1.pdf").read_bytes().startswith(b"%PDF")
    notes = tmp_path / "notes.txt"
    notes.write_text("Mine")
    assert main([*arguments, str(notes)]) == 1
    assert "not a PDF" in capsys.readouterr().err
    assert notes.read_text() == "Mine"
