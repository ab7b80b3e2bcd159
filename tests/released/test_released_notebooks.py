"""The notebooks that the first release copied into teachers' folders, exactly as they were."""

import shutil
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from playwright.sync_api import expect

from tests import harness

NOTEBOOKS = Path(__file__).with_name("notebooks")


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.stem)
def test_it_runs_and_every_cell_that_showed_something_still_does(path):
    released, fresh = (nbformat.read(path, as_version=4) for _ in range(2))
    NotebookClient(fresh, timeout=300, store_widget_state=False).execute()
    cells = zip(released.cells, fresh.cells, strict=True)
    assert [old.source for old, new in cells if old.get("outputs") and not new.outputs] == []


def test_a_folder_of_them_is_still_served_step_by_step(page, tmp_path):
    folder = shutil.copytree(NOTEBOOKS, tmp_path / "notebooks")
    with harness.fifteens("--notebooks", folder) as server:
        harness.open_page(page, server.url)
        page.get_by_role("link", name="Lessons").click()
        page.get_by_role("link", name="Pairs to nine").click()
        expect(page.get_by_text("Step 1 of 11")).to_be_visible()
        expect(page.get_by_text("Pupils try cards freely")).to_have_count(0)
        for number in "45":
            page.get_by_role("button", name=f"{number} of ").click()
        page.get_by_role("button", name="Next", exact=True).click()
        expect(page.get_by_text("Step 2 of 11")).to_be_visible()
        page.close()
