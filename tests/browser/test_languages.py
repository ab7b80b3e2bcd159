"""In each language, a child signs in, does a lesson and wins a game, and a sheet is printed."""

import re
import shutil

import pytest
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from fifteens_widget import Game, solve
from fifteens_widget.hosting.notebooks import bundled_notebooks
from fifteens_widget.printing.options import course_lesson
from fifteens_widget.table.opening import write_moves
from fifteens_widget.text import language, looked_up
from fifteens_widget.text.languages import LOCALES
from fifteens_widget.text.typed_numbers import SMALL_NUMBERS
from tests.browser import learning, playing
from tests.harness import write_notebook
from tests.harness.classroom import classroom

TAGS = ["en", *sorted(path.stem for path in LOCALES.glob("*.po"))]
LESSON = """
from fifteens_widget.kit import Lesson

lesson = Lesson("Short lesson")
lesson.task("missing-part", fact=(9, 6))
lesson
"""


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    shutil.copy(bundled_notebooks() / "play.ipynb", folder)
    write_notebook(folder / "short.ipynb", LESSON)
    options = ("--notebooks", folder, "--seats", str(len(TAGS)))
    with classroom(folder / "records.sqlite", *options) as running:
        yield running


@pytest.mark.parametrize("tag", TAGS)
def test_a_class_in(tag, room, new_page):
    def words(message, context=None):
        return looked_up(message, context).say(language(tag))

    page = new_page("tablet", locale=tag)
    page.goto(f"{room.url}short.ipynb")
    expect(page.locator("html")).to_have_attribute("dir", language(tag).direction)
    page.get_by_label(words("Class code")).fill(room.code)
    page.get_by_label(words("First name or nickname")).fill(f"Zoë ليلى {TAGS.index(tag)}")
    page.get_by_role("button", name=words("Join", "class"), exact=True).click()

    six = re.split("[,،]", SMALL_NUMBERS.say(language(tag)))[6].split("/")[0]
    page.locator(".fl-lesson[data-ready]").wait_for()
    page.get_by_label(words("Your answer")).fill(six)
    page.get_by_role("button", name=words("Check"), exact=True).click()
    expect(learning.note(page)).to_have_attribute("data-tone", "right")
    learning.go_on(page)
    expect(page.locator(".ft-prompt")).to_have_text(words("You finished the lesson. Well done!"))

    game = Game("nines", 47)
    *made, last_but_one, last = solve(game).moves
    page.goto(f"{room.url}?game=nines&deal=47&moves={write_moves(made)}")
    for move in made:
        game.play(move)
    for move in (last_but_one, last):
        playing.play(page, game, move)
    expect(playing.status(page)).to_contain_text(words("You won! Well played."))

    page.goto(room.teacher_url)
    page.goto(f"{room.url}teacher?tab=print")
    with page.expect_download() as started:
        page.get_by_role("button", name=words("Worksheet with answers")).click()
    sheet = PdfDocument(started.value.path().read_bytes())
    lesson = course_lesson(re.search(r"lesson=(\d+)", started.value.url)[1])
    assert words(lesson.title) in sheet.get_metadata_value("Title")
    assert len(sheet) >= 3
