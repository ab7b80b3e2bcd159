"""A teacher's working copies of our notebooks. None is ever overwritten or deleted."""

import hashlib
import json
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from fifteens_widget.hosting import HostingError
from fifteens_widget.hosting.notebooks import bundled_notebooks

_STAMP = "fifteens_copied_from"
"""In a copy's metadata: a digest of the cells that it began with."""


@dataclass
class Copies:
    """What became of each notebook, by name."""

    added: list[str] = field(default_factory=list)
    older: list[str] = field(default_factory=list)
    """These began as an earlier release's."""
    set_aside_in: Path | None = None


def copy_notebooks(folder: Path, *, update: bool = False) -> Copies:
    """Give the folder each notebook that it lacks. To `update`, older ones are first set aside."""
    copies = Copies()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for source in sorted(bundled_notebooks().glob("*.ipynb")):
            target, ours = folder / source.name, json.loads(source.read_bytes())
            if target.exists() and not _began_as(ours, target):
                copies.older.append(source.name)
                if update:
                    copies.set_aside_in = copies.set_aside_in or _new_subfolder(folder)
                    target.rename(copies.set_aside_in / source.name)
            if not target.exists():
                ours["metadata"][_STAMP] = _digest(ours)
                target.write_text(json.dumps(ours, indent=1, ensure_ascii=False) + "\n", "utf-8")
                copies.added.append(source.name)
    except OSError as error:
        raise HostingError(f"Cannot put the notebooks in {folder}: {error.strerror}.") from error
    return copies


def _began_as(ours: Any, path: Path) -> bool:
    try:
        theirs = json.loads(path.read_bytes())
        return _digest(ours) in (theirs["metadata"].get(_STAMP), _digest(theirs))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return False


def _digest(notebook: Any) -> str:
    sources = ["".join(cell["source"]) for cell in notebook["cells"]]
    return hashlib.sha256(json.dumps(sources).encode()).hexdigest()[:12]


def _new_subfolder(folder: Path) -> Path:
    paths = (folder / f"earlier-{number}" for number in count(1))
    path = next(path for path in paths if not path.exists())
    path.mkdir()
    return path
