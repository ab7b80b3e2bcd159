"""The course, the lessons, the form and other languages, with no Jupyter."""

import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from fifteens_widget.cli import main
from fifteens_widget.hosting.site.site_lessons import lesson_files
from tests.browser.playing import card_button, tool
from tests.harness import open_page, pseudo, write_notebook

START = "from fifteens_widget.kit import Lesson\nlesson = Lesson('Mine')\n"
ASK = "lesson.number('What is 1 + 1?', 2)\n"


def link(page, name):
    return page.get_by_role("link", name=name).first


def test_the_table_starts_without_the_lessons_or_any_language(new_page, host):
    page = open_page(new_page(service_workers="block"), host.url + "?deal=1")
    card_button(page, "JD").click()
    assert [path for path in host.requests if "teaching-" in path or "words-" in path] == []
    link(page, "Practice").click()
    expect(page.get_by_role("button", name="Mix it up")).to_be_visible()
    link(page, "Play").click()
    expect(tool(page, "Undo")).to_be_enabled()


def test_an_unknown_lesson_is_named_above_the_course(page, host):
    open_page(page, host.url + "?lesson=<b>")
    expect(page.get_by_text("There is no lesson called")).to_contain_text("<b>")
    link(page, "The pile").click()
    expect(page).to_have_url(f"{host.url}?lesson=03-the-pile")
    expect(page).to_have_title("The pile · Fifteens")
    expect(page.get_by_text("Step 1 of")).to_be_visible()
    link(page, "Play").click()
    expect(tool(page, "New deal")).to_be_visible()


def test_the_form_tries_a_game_and_survives_a_reload(page, host):
    open_page(page, host.url + "?game=nines#maker")
    page.locator("[data-card]").first.wait_for()
    page.reload()
    page.locator("main:not([aria-busy])").wait_for(state="attached")
    expect(page).to_have_title("Make a game · Fifteens")


def test_waiting_and_failure_are_in_the_readers_language(new_page, host):
    page = new_page("phone", allow=["404"], service_workers="block")
    host.missing = ".wasm"
    page.goto(f"{host.url}?lang={pseudo.TAG}")
    page.get_by_role("alert").wait_for()
    assert pseudo.faults(page) == ["not translated: Fifteens"]  # The page's title.


def test_the_build_names_what_a_browser_cannot_run(tmp_path):
    step = "lesson.widget('Slide!', lambda done: ipywidgets.IntSlider(), title='A slider')"
    write_notebook(tmp_path / "widget.ipynb", "md:Prose", f"import ipywidgets\n{START}{ASK}{step}")
    write_notebook(tmp_path / "library.ipynb", f"import psutil\n{START}{ASK}")
    write_notebook(tmp_path / "broken.ipynb", START, "1 / 0")
    said = []
    files = lesson_files(tmp_path, said.append)
    assert said == [
        "broken.ipynb is left out. Cell 2 of broken.ipynb failed. "
        "ZeroDivisionError: division by zero",
        "library.ipynb is left out. It imports psutil, which the app does not have.",
        "widget.ipynb: step 2, “A slider”, needs Jupyter. Pupils can skip it.",
    ]
    assert list(files) == ["notebooks/widget.ipynb"]
    assert json.loads(files["notebooks/widget.ipynb"])["cells"][0]["source"] == ""


@pytest.mark.parametrize("name", ["", "missing"])
def test_a_folder_with_no_lesson_is_refused(tmp_path, capsys, name):
    assert main(["site", str(tmp_path / "site"), "--notebooks", str(tmp_path / name)]) == 1
    assert "There is no lesson in" in capsys.readouterr().err


def test_the_tables_python_holds_no_lesson(archives):
    names = zipfile.ZipFile(io.BytesIO(archives.package)).namelist()
    assert [name for name in names if "teaching" in name or "locales" in name] == []
