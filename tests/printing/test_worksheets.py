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
from fifteens_widget.printing.layout import plan, spare_room
from fifteens_widget.printing.sheet_contents import questions_for, subject_of
from fifteens_widget.teaching.lessons import Plan
from fifteens_widget.text import language, said, speaking
from tests.harness import pseudo, write_notebook
from tests.printing.reading import assert_printable, texts_of


def each_lesson(turn):
    """At one level. Three turns between them meet every lesson at every level."""
    sheets = [(each, LEVELS[(each.number + turn) % 3]) for each in SHEET_LESSONS]
    names = [f"{lesson.number}-{level}" for lesson, level in sheets]
    return pytest.mark.parametrize(("lesson", "level"), sheets, ids=names)


def tasks_of(sides):
    return [q.task for side in sides for section in side for row in section.rows for q in row]


@pytest.mark.slow
@each_lesson(turn=0)
def test_every_sheet_prints_with_its_answers_on_a_page_of_their_own(lesson, level, caplog):
    paper = ("a4", "letter")[(lesson.number + level) % 2]
    pdf = worksheet_pdf(lesson.number, seed=5, level=level, paper=paper)
    assert [record.message for record in caplog.records] == []  # Such as a missing glyph.
    assert_printable(pdf, paper)
    front, back, key = texts_of(pdf)
    assert "Name" in front
    assert "Answers" not in front + back
    tasks = tasks_of(plan(Document(PAPERS[paper], ""), subject_of(lesson.number), level, 5))
    assert list(dict.fromkeys(task.skill for task in tasks)) == list(lesson.skills)
    for number, task in enumerate(tasks, 1):
        line = rf"\b{number}\. {re.escape(task.short_answer)}.{{0,30}}{re.escape(task.worked)}"
        assert re.search(line, key), (number, task.worked)


@pytest.mark.slow
@each_lesson(turn=1)
def test_another_seed_fits_the_page(lesson, level):
    sides = plan(Document(PAPERS["a4"], ""), subject_of(lesson.number), level, 0)
    assert (len(sides), spare_room(sides) >= 0) == (2, True)
    assert len(tasks_of(sides)) >= 6


def test_a_pupil_cannot_tick_one_box_all_the_way_down():
    for seed in range(5):
        tasks = questions_for(subject_of(4), "compare-total", 1, seed)[:4]
        assert len({task.short_answer for task in tasks}) == 3


@pytest.mark.slow
def test_the_same_seed_gives_the_same_bytes_in_another_process():
    command = [sys.executable, "-m", "fifteens_widget", "worksheet", "--lesson", "4", "--seed", "5"]
    environment = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    other = subprocess.run([*command, "-o", "-"], capture_output=True, env=environment, check=True)
    assert other.stdout == worksheet_pdf("How many more", seed=" 5", level="2", paper="A4")


@pytest.mark.slow
def test_the_seed_changes_the_questions_and_the_paper_does_not():
    def key(**options):
        return texts_of(worksheet_pdf(6, level=1, **options))[-1].partition("Answers")[2]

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
        ({"lesson": 8}, "Lessons 1, 2, 3, 4, 5, 6, 7.* have sheets"),
        ({"lesson": 0}, "no lesson"),
        ({"lesson": "the pyle"}, "Did you mean “the-pile”"),
        ({"level": 4}, "1, 2 or 3"),
        ({"level": True}, "1, 2 or 3"),
        ({"seed": "five"}, "whole number"),
        ({"seed": 10**5000}, "20 digits"),
        ({"paper": "a3"}, "A4 or Letter"),
        ({"lang": "klingon"}, "no language “klingon”"),
        ({"lesson": "missing.ipynb"}, "Cannot read missing.ipynb"),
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


@pytest.mark.slow
@each_lesson(turn=2)
def test_another_language_has_the_same_questions_whole_and_no_english(lesson, level, caplog):
    pdf = worksheet_pdf(lesson.number, level=level, paper="letter", lang=pseudo.TAG)
    assert caplog.records == []
    assert_printable(pdf, "letter")
    front, back, *key = texts_of(pdf)
    assert pseudo.english_in(*" ".join([front, back, *key]).split()) == []
    tasks = tasks_of(plan(Document(PAPERS["a4"], ""), subject_of(lesson.number), level, 1))
    with speaking(language(pseudo.TAG)):
        for task in tasks:
            assert " ".join(said(task.worked).split()) in " ".join(key)
            assert " ".join(said(task.instruction).split()) in front + back


def test_a_teachers_notebook_has_a_sheet(tmp_path):
    notebook = write_notebook(
        tmp_path / "mine.ipynb",
        "from fifteens_widget.kit import Lesson",
        'lesson = Lesson("Make ten", "tens")\nlesson.task("missing-part")',
        'lesson.number("How many legs have two cats?", 8, why="4 + 4 = 8.")',
        'lesson.choice("Which is even?", [3, 6], 6)\nlesson',
    )
    assert main(["worksheet", "--lesson", str(notebook), "-o", str(tmp_path)]) == 0
    pdf = (tmp_path / "lesson-make-ten-level-2-sheet-1.pdf").read_bytes()
    assert pdf == worksheet_pdf(notebook)
    assert_printable(pdf, "a4")
    front, back, key = texts_of(pdf)
    for words in ("Make ten", "10", "two cats?", "Which is even?"):
        assert words in front + back
    assert "4 + 4 = 8." in key
    assert "15" not in front + back


@pytest.mark.slow
@pytest.mark.parametrize("count", [1, 7, 40])
def test_all_of_an_authors_questions_are_printed_however_many(count):
    lesson = Plan("A long title " * 8)
    for n in range(count):
        options = [f"Ответ {letter} " * 9 for letter in "абв"]
        lesson.choice(f"Question {n}? " + "Think hard. " * 9, options, options[0], why=f"Why {n}.")
    pdf = worksheet_pdf(lesson)
    assert_printable(pdf, "a4")
    pages = texts_of(pdf)
    key = next(n for n, page in enumerate(pages) if "Answers" in page)
    assert key % 2 == 0  # It is not on the back of a pupil's sheet.
    for n in range(count):
        assert f"Question {n}?" in " ".join(pages[:key])
        assert f"Why {n}." in " ".join(pages[key:])


def test_a_lesson_that_cannot_be_printed_says_why():
    lesson = Plan("Looking")
    lesson.example(9, 6)
    with pytest.raises(FifteensError, match="no questions"):
        worksheet_pdf(lesson)
    lesson.choice("Which?", ["十", "9"], "9")
    with pytest.raises(FifteensError, match="font has no “十”"):
        worksheet_pdf(lesson)
