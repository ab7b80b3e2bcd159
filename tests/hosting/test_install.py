"""The package as people get it: installed, far from the checkout."""

import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.harness import ROOT, open_page, running


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def built_wheel(folder):
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT, cwd=folder)  # Through an sdist.
    return next(folder.glob("*.whl"))


def install_from_wheel(python, folder):
    """With its dependencies, which shows that the list of them is complete."""
    pip = [sys.executable, "-m", "pip", "--python", python]
    run(*pip, "install", "--no-compile", built_wheel(folder), cwd=folder)
    return {}


def install_from_git(python, folder):
    """Borrowing this environment's dependencies, to save installing them all again."""
    pip = [sys.executable, "-m", "pip", "--python", python]
    run(*pip, "install", "--no-deps", f"git+{ROOT.as_uri()}", cwd=folder)
    packages = run(python, "-c", "import site; print(site.getsitepackages()[0])", cwd=folder)
    Path(packages.strip(), "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return {"JUPYTER_PATH": str(Path(sys.prefix, "share/jupyter"))}


@pytest.mark.parametrize("install", [install_from_wheel, install_from_git])
def test_an_installed_copy_serves_a_playable_page(install, tmp_path, page):
    home = tmp_path / "environment"
    venv.create(home, symlinks=True)
    python = home / "bin/python"
    env = install(python, tmp_path)
    where = run(python, "-c", "import fifteens_widget as f; print(f.__file__)", cwd=tmp_path)
    assert where.startswith(str(home))
    assert (home / "share/jupyter/nbconvert/templates/fifteens/conf.json").is_file()

    with running([home / "bin/fifteens", "--port=0", "--no-browser"], env=env) as server:
        open_page(page, server.url + "?deal=1")
        jack = page.get_by_role("button", name=re.compile("^jack of diamonds"))
        expect(page.get_by_role("button", name=re.compile("^7 of hearts"))).to_be_visible()
        jack.click()
        expect(page.get_by_role("button", name="Undo", exact=True)).to_be_enabled()
        page.close()
