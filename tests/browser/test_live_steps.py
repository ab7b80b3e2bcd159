"""Each step is live in its own cell: in JupyterLab, Notebook 7 and marimo."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser import playing
from tests.browser.learning import note, press
from tests.harness import write_notebook
from tests.harness.processes import free_port, running, wait_until

START = 'from fifteens_widget.kit import Lesson\nlesson = Lesson("Mine")'
HIDDEN_SIX = 'lesson.task("missing-part", fact=(9, 6))'
HIDDEN_EIGHT = 'lesson.task("missing-part", fact=(7, 8))'
GAME = 'lesson.play("Win.", "7H 8S", board=(1, 2))'
SET_SOURCE = """([at, source]) =>
  jupyterapp.shell.currentWidget.model.cells.get(at).sharedModel.setSource(source)"""
MARIMO = """import marimo

app = marimo.App()


@app.cell
def _():
    import marimo as mo
    from fifteens_widget.kit import Lesson

    lesson = Lesson("Mine")
    other = mo.ui.checkbox(label="Other numbers")
    other
    return lesson, other


@app.cell
def _(lesson, other):
    lesson.task("missing-part", fact=(7, 8) if other.value else (9, 6))
    return


@app.cell
def _(lesson):
    lesson
    return
"""


def answer(cell, number):
    press(cell, {"do": "check", "answer": str(number)})
    expect(note(cell)).to_have_attribute("data-tone", "right")


@pytest.mark.parametrize("route", ["lab/tree", "notebooks"])
def test_a_step_is_answered_edited_run_again_and_reloaded(lab, new_page, route):
    # Notebook 7's own plugins race each other as it starts.
    page = new_page(allow=["reading 'schema'", "^console: (?s:.*)/static/notebook/"])
    name = f"live-{route[:3]}.ipynb"
    write_notebook(lab.folder / name, START, HIDDEN_SIX, GAME, "lesson")
    page.goto(f"{lab.url}{route}/{name}?token={lab.token}")
    lab.wait_until_idle(page)
    lab.run_all(page)
    task, game = page.locator(".fl-cell").first, page.locator(".fl-cell").last
    whole = page.locator(".fl-lesson")
    whole.wait_for()
    answer(task, 6)
    expect(whole.locator(".fl-steps [data-done]")).to_have_count(1)
    expect(note(whole)).to_have_attribute("data-tone", "right")
    playing.card_button(game, "7H").press("a")  # In a notebook, this key adds a cell.
    expect(page.locator(".jp-Cell")).to_have_count(4)
    for card in ("7H", "8S"):
        playing.card_button(game, card).click()
    expect(game.get_by_text("Done", exact=True)).to_be_visible()

    page.evaluate(SET_SOURCE, [1, HIDDEN_EIGHT])
    lab.run_cell(page, 1)
    expect(whole.locator(".fl-steps [data-done]")).to_have_count(1)
    expect(whole.locator(".fl-steps button")).to_have_count(2)
    expect(task.locator(".fl-caption")).to_contain_text("Step 1")
    answer(task, 8)

    page.evaluate("() => jupyterapp.shell.currentWidget.context.save()")
    assert "image/svg+xml" in (lab.folder / name).read_text(encoding="utf-8")
    page.reload()
    whole.wait_for()
    expect(note(task)).to_have_attribute("data-tone", "right")
    task.get_by_role("button", name="Try it afresh").click()
    expect(note(task)).to_have_count(0)
    answer(task, 8)
    expect(whole.locator(".fl-steps [data-done]")).to_have_count(2)


def test_a_step_is_live_in_marimo_and_running_its_cell_again_replaces_it(tmp_path, new_page):
    (tmp_path / "lesson.py").write_text(MARIMO, encoding="utf-8")
    command = [sys.executable, "-m", "marimo", "run", tmp_path / "lesson.py", "--headless"]
    command += ["--no-token", "--host", "127.0.0.1", "--port", str(free_port())]
    env = {"MARIMO_SKIP_UPDATE_CHECK": "1", "XDG_CONFIG_HOME": str(tmp_path)}
    with running(command, env=env, ready=r"http://(localhost|127\.0\.0\.1):\d+(?=\s)") as server:
        page = new_page()
        wait_until(lambda: server.process.net_connections(), "marimo to listen")
        page.goto(server.url)
        cell, whole = page.locator(".fl-cell"), page.locator(".fl-lesson")
        answer(cell, 6)
        expect(whole.locator(".fl-steps [data-done]")).to_have_count(1)
        page.get_by_role("checkbox").click()
        expect(whole.locator(".fl-steps [data-done]")).to_have_count(0)
        expect(whole.locator(".fl-steps button")).to_have_count(1)
        answer(cell, 8)
