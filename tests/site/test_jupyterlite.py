"""`fifteens site --lab`: the notebooks themselves, with no server and no other host."""

import json

import pytest
from playwright.sync_api import expect

from fifteens_widget.cli import main
from fifteens_widget.hosting import HostingError
from fifteens_widget.hosting.site import lite
from fifteens_widget.hosting.site.folder import RECORD, write_site
from tests.browser.coding import PUPILS_WORK, do_the_tasks
from tests.harness import TIMEOUT, open_page
from tests.harness.lab import Lab
from tests.harness.site import static_host, wait_until_kept

ALL_CELLS_IN_THE_PAGE = {"@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"}}
WORKERS = "navigator.serviceWorker.getRegistrations().then((all) => all.map((each) => each.scope))"


def open_to_tests(folder):
    path = folder / "jupyter/jupyter-lite.json"
    settings = json.loads(path.read_bytes())
    settings["jupyter-config-data"]["exposeAppInBrowser"] = True
    settings["jupyter-config-data"]["settingsOverrides"] = ALL_CELLS_IN_THE_PAGE
    path.write_text(json.dumps(settings))


def test_a_pupil_goes_from_the_course_to_lesson_9_and_does_its_tasks(page, tmp_path):
    assert main(["site", str(tmp_path), "--lab"]) == 0
    open_to_tests(tmp_path)
    with static_host(tmp_path) as host:
        wait_until_kept(open_page(page, host.url + "#lessons"))
        assert [path for path in host.requests if "/jupyter/" in path] == []
        page.get_by_role("link", name="Code a player").click()
        page.set_default_timeout(3 * TIMEOUT * 1000)  # It compiles all of IPython as it starts.
        Lab.wait_until_idle(page)
        do_the_tasks(page)
        Lab.run_all(page)
        outputs = page.locator(".jp-OutputArea")
        expect(outputs.get_by_text("✓ Yes!")).to_have_count(len(PUPILS_WORK))
        expect(outputs.locator(".fc-race")).to_have_attribute("data-done", "")
        expect(outputs.locator(".fc-easel .fc-paper > *").first).to_be_visible()
        outputs.get_by_role("button", name="8 of clubs").click()
        outputs.get_by_role("button", name="7 of hearts").click()
        expect(outputs.get_by_role("button", name="7 of hearts")).to_have_count(0)

        Lab.command(page, "docmanager:open", path="how-it-works.ipynb")
        page.wait_for_function("jupyterapp.shell.currentWidget.title.label.startsWith('how')")
        Lab.wait_until_idle(page)
        Lab.run_all(page)
        last = page.locator(".jp-NotebookPanel:visible .jp-CodeCell .jp-InputPrompt").last
        expect(last).not_to_contain_text("*")
        expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)

        page.goto(host.url + "credits.txt")
        assert host.url in page.evaluate(WORKERS)  # The app still works offline.


def test_a_site_built_again_without_it_loses_only_its_files(tmp_path):
    write_site(tmp_path, {"jupyter/files/my lesson.ipynb": b"", "jupyter/@a/b/c.js": b""})
    (tmp_path / "jupyter/files/mine.txt").touch()
    write_site(tmp_path, {"index.html": b""})
    left = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")}
    assert left == {RECORD, "index.html", "jupyter", "jupyter/files", "jupyter/files/mine.txt"}


@pytest.mark.parametrize("name", ["jupyter/../mine.txt", "jupyter/..\\mine.txt", "jupyter//etc"])
def test_a_record_cannot_name_a_file_outside_it(tmp_path, name):
    record = {"format": "fifteens-site", "version": 1, "files": [name]}
    (tmp_path / RECORD).write_text(json.dumps(record))
    with pytest.raises(HostingError, match="is damaged"):
        write_site(tmp_path, {})


def test_without_the_extra_it_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(lite, "find_spec", lambda name: None)
    assert main(["site", str(tmp_path / "site"), "--lab"]) == 1
    assert "'.[lab]'" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
