"""The package as people get it: from a wheel, far from the checkout."""

import ast
import re
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from playwright.sync_api import expect

from tests.harness import ROOT, open_page, running

# Imported only by a notebook that marimo is running.
THE_HOSTS_OWN = {"marimo"}


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_every_package_that_is_imported_is_declared():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    declared = {canonicalize_name(Requirement(each).name) for each in listed}
    names = {name for path in ROOT.glob("fifteens_widget/**/*.py") for name in imported_by(path)}
    names -= {*sys.stdlib_module_names, *THE_HOSTS_OWN, "fifteens_widget"}
    homes = packages_distributions()
    assert "voila" in names
    assert [
        name for name in names if declared.isdisjoint(map(canonicalize_name, homes[name]))
    ] == []


def installed(home):
    """Through an sdist. It borrows this environment's dependencies, which take minutes to get."""
    venv.create(home, symlinks=True)
    python = home / "bin/python"
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", home, ROOT, cwd=home)
    pip = [sys.executable, "-m", "pip", "--python", python]
    run(*pip, "install", "--no-deps", "--no-compile", *home.glob("*.whl"), cwd=home)
    packages = run(python, "-c", "import site; print(site.getsitepackages()[0])", cwd=home)
    Path(packages.strip(), "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return Path(packages.strip(), "fifteens_widget")


def test_an_installed_copy_serves_a_playable_page_and_writes_a_site(tmp_path, page):
    home = tmp_path / "environment"
    package = installed(home)
    assert (home / "share/jupyter/nbconvert/templates/fifteens/conf.json").is_file()

    (package / "table/installed.txt").write_text("Only this copy has it.")
    assert "Wrote " in run(home / "bin/fifteens", "site", "my site", cwd=tmp_path)
    archive = next(tmp_path.glob("my site/assets/fifteens-*.zip"))
    assert b"table/installed.txt" in archive.read_bytes()

    env = {"JUPYTER_PATH": str(Path(sys.prefix, "share/jupyter"))}
    with running([home / "bin/fifteens", "--port=0", "--no-browser"], env=env) as server:
        open_page(page, server.url + "?deal=1")
        page.get_by_role("button", name=re.compile("^jack of diamonds")).click()
        expect(page.get_by_role("button", name="Undo", exact=True)).to_be_enabled()
        page.close()
