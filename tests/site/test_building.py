"""`fifteens site`: where the runtime comes from, and what happens to the folder."""

import gzip
import io
import json
import shutil
import tarfile
import zipfile

import pytest

from fifteens_widget.cli import main
from fifteens_widget.hosting import HostingError
from fifteens_widget.hosting.site.archives import python_archives
from fifteens_widget.hosting.site.build import site_files
from fifteens_widget.hosting.site.folder import RECORD, write_site
from fifteens_widget.hosting.site.runtime import cache_folder, find_runtime, write_runtime
from tests.harness import ROOT


@pytest.fixture
def bare_machine(runtime, tmp_path, monkeypatch):
    """No Node.js, no npm and nothing cached. Returns the folder that is the whole PATH."""
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("FIFTEENS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "bin"


def packed(runtime, path):
    with tarfile.open(path, "w:gz", compresslevel=1) as archive:
        for name, contents in runtime.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(contents)
            archive.addfile(member, io.BytesIO(contents))
    return path


def program(path, script):
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


def contents_of(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_the_site_is_under_seven_and_a_half_megabytes_compressed(site):
    assert sum(len(gzip.compress(each, 6)) for each in contents_of(site).values()) < 7.5e6


def test_the_package_is_compiled_and_leaves_jupyter_out(archives):
    names = zipfile.ZipFile(io.BytesIO(archives.package)).namelist()
    assert "fifteens_widget/engine/rules.pyc" in names
    assert "fifteens_widget/pictures/art.json" in names
    assert not [name for name in names if name.endswith(".py") or "/widgets/" in name]


def test_building_again_gives_the_same_files(runtime, lessons, site):
    again = site_files(runtime, python_archives(runtime, lessons, pytest.fail))
    assert again.keys() | {RECORD} == contents_of(site).keys()


def test_with_neither_npm_nor_a_copy_it_says_what_to_do(bare_machine, tmp_path, capsys):
    assert main(["site", str(tmp_path / "site")]) == 1
    said = capsys.readouterr().err
    assert "Install Node.js" in said
    assert "--pyodide" in said
    assert not (tmp_path / "site").exists()


def test_a_failure_of_npm_is_passed_on(bare_machine):
    program(bare_machine / "npm", "echo 'npm error code ENOTFOUND' >&2; exit 1")
    with pytest.raises(HostingError, match=r"ENOTFOUND.*--pyodide"):
        find_runtime(None, print)


def test_a_given_archive_is_used_and_then_cached(bare_machine, runtime, tmp_path):
    assert find_runtime(packed(runtime, tmp_path / "copy.tgz"), print) == runtime
    assert find_runtime(None, pytest.fail) == runtime


def test_a_damaged_cache_is_fetched_again(bare_machine, runtime, tmp_path):
    write_runtime(runtime | {"pyodide.mjs": b"damaged"}, cache_folder())
    copy = packed(runtime, tmp_path / "copy.tgz")
    program(bare_machine / "npm", f'/bin/cp "{copy}" "{cache_folder().name}.tgz"')
    assert find_runtime(None, print) == runtime
    assert contents_of(cache_folder()) == runtime


def test_a_wrong_copy_is_refused_by_name(bare_machine, runtime, tmp_path):
    write_runtime(runtime | {"pyodide.asm.wasm": b"another"}, tmp_path / "other")
    whole = packed(runtime, tmp_path / "whole.tgz").read_bytes()
    (tmp_path / "half.tgz").write_bytes(whole[: len(whole) // 2])
    reasons = {
        "other": r"pyodide\.asm\.wasm .* SHA-256",
        "bin": r"has no pyodide\.mjs",
        "half.tgz": "nor a whole",
        "missing": "cannot be read",
    }
    for name, reason in reasons.items():
        with pytest.raises(HostingError, match=reason):
            find_runtime(tmp_path / name, print)
    assert not cache_folder().exists()


def test_a_node_that_fails_leaves_source_and_says_why(bare_machine, runtime):
    program(bare_machine / "node", "echo 'too old' >&2; exit 1")
    said = []
    package = python_archives(runtime, {}, said.append).package
    assert "fifteens_widget/engine/rules.py" in zipfile.ZipFile(io.BytesIO(package)).namelist()
    assert "too old" in said[0]


def test_a_folder_that_is_not_ours_is_left_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("The school's home page")
    assert main(["site", str(tmp_path)]) == 1
    assert "did not write, such as index.html" in capsys.readouterr().err
    assert main(["site", str(tmp_path / "index.html")]) == 1
    assert "is a file" in capsys.readouterr().err
    assert contents_of(tmp_path) == {"index.html": b"The school's home page"}


def test_a_rebuild_removes_only_what_the_last_build_wrote(tmp_path):
    shutil.copy(ROOT / "tests/samples/site-v1.json", tmp_path / RECORD)
    (tmp_path / "assets").mkdir()
    for name in ("assets/views-84dfb9db4b25.js", "assets/crest.png", "CNAME", "index.html"):
        (tmp_path / name).write_text("old")
    write_site(tmp_path, {"assets/views-2.js": b"new", "index.html": b"new"})
    files = contents_of(tmp_path)
    assert json.loads(files.pop(RECORD))["files"] == ["assets/views-2.js", "index.html"]
    assert files == {
        "CNAME": b"old",
        "assets/crest.png": b"old",
        "assets/views-2.js": b"new",
        "index.html": b"new",
    }


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        ("", "damaged"),
        ('{"format": "fifteens-site", "version": 1, "files": ["../notes.txt"]}', "damaged"),
        ('{"format": "fifteens-site", "version": 2, "files": []}', "newer version"),
    ],
)
def test_an_unreadable_record_changes_nothing(tmp_path, record, reason):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / RECORD).write_text(record)
    (tmp_path / "notes.txt").write_text("mine")
    before = contents_of(tmp_path)
    with pytest.raises(HostingError, match=reason):
        write_site(tmp_path / "site", {"index.html": b"new"})
    assert contents_of(tmp_path) == before
