"""JavaScript imports point one way, as import-linter sees to in Python."""

import re
from collections import defaultdict
from graphlib import TopologicalSorter

from fifteens_widget.frontend.bundle import ROOT

LAYERS = [
    "ui",
    "storage",
    "link",
    "page",
    "table",
    "task",
    "easel",
    "race",
    "lesson",
    "practice",
    "reports",
    "check",
    "assignments",
    "maker",
    "app",
    "classroom",
]


def imports():
    for path in ROOT.rglob("*.js"):
        for name in re.findall(
            r'^(?:import .*|\}) from "(\..*\.js)"', path.read_text("utf-8"), re.M
        ):
            imported = (path.parent / name).resolve()
            yield path.relative_to(ROOT).parts, imported.relative_to(ROOT).parts


def test_a_folder_imports_only_those_before_it():
    wrong = [(a, b) for a, b in imports() if LAYERS.index(a[0]) < LAYERS.index(b[0])]
    assert wrong == []


def test_no_files_or_folders_import_each_other():
    needs = defaultdict(set)
    for importer, imported in imports():
        fork = next(n for n, (a, b) in enumerate(zip(importer, imported, strict=False)) if a != b)
        needs[importer[: fork + 1]].add(imported[: fork + 1])
    assert len(list(TopologicalSorter(needs).static_order())) > len(LAYERS)
