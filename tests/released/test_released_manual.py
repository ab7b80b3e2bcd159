"""What the first release's manual promised. manual.json is a frozen copy, and is never edited."""

import inspect
import json
import pkgutil
import shlex
from pathlib import Path

import pytest

from fifteens_widget import cli

MANUAL = json.loads(Path(__file__).with_name("manual.json").read_text("utf-8"))
# These serve until they are stopped, or need a repository. Their own tests run them.
ONLY_PARSED = {"class", "lab", "links", "site", "--game"}


@pytest.fixture(autouse=True)
def _folder_with_the_manuals_rule_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("twelves.toml").write_text("\n".join(MANUAL["rule_files"][0]), encoding="utf-8")


@pytest.mark.parametrize("name", MANUAL["names"])
def test_a_public_name_keeps_its_place_and_arguments(name):
    found, arguments = pkgutil.resolve_name(name), MANUAL["names"][name]
    present = list(inspect.signature(found).parameters) if arguments else []
    assert [each for each in present if each in arguments] == arguments


@pytest.mark.parametrize("page", [name for name in MANUAL["python"] if name.endswith("-1")])
def test_a_pages_examples_run(page):
    names = {}
    for name, lines in MANUAL["python"].items():
        if name.rpartition("-")[0] == page.removesuffix("-1"):
            exec("\n".join(lines), names)
    assert len(names) > 2


@pytest.mark.slow
@pytest.mark.parametrize("line", MANUAL["commands"])
def test_a_command_still_works(line, capsys, monkeypatch):
    words = shlex.split(line.replace("501-1500", "501-504"))[1:]  # The same form, but quick.
    if words[0] in ONLY_PARSED:
        module = {"class": "class_", "--game": "serve"}.get(words[0], words[0])
        monkeypatch.setattr(f"fifteens_widget.cli.{module}.run", print)
    assert cli.main(words) == 0
    assert capsys.readouterr().out
