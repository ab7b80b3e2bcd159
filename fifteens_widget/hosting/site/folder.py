"""Writing a site into a folder, without harming anything that a build did not put there."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path

from .. import HostingError
from .archives import Files
from .bridge import LAB

RECORD = "fifteens-site.json"
"""Marks a folder as a site, and lists the files that the next build may remove."""

_FORMAT = "fifteens-site"
_VERSION = 1
_LARGEST_RECORD = 1_000_000
_HARMLESS = {".git", ".DS_Store", "Thumbs.db"}
_OUR_NAME = re.compile(rf"(assets/)?\w[\w.-]*|{LAB}(/[^./\\:][^/\\:]*)+")


def check_is_ours(folder: Path) -> list[str]:
    """The files of the site now in `folder`. Raises unless it is a site, empty or missing."""
    try:
        if not folder.exists():
            return []
        if not folder.is_dir():
            raise HostingError(f"{folder} is a file. Name a new or empty folder.")
        if (folder / RECORD).exists():
            return _recorded(folder / RECORD)
        others = sorted({path.name for path in folder.iterdir()} - _HARMLESS)
    except OSError as error:
        raise HostingError(f"{folder} cannot be read: {error.strerror}.") from error
    if others:
        raise HostingError(
            f"{folder} holds files that `fifteens site` did not write, such as {others[0]}. "
            "Nothing has changed. Name a new or empty folder."
        )
    return []


def write_site(folder: Path, files: Files) -> None:
    """In the order given, so that a page never appears before its assets."""
    earlier = check_is_ours(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Recorded first, so that a build that is cut short can be run again.
        _replace(folder / RECORD, _record([*earlier, *files]))
        for name, contents in files.items():
            _replace(folder / name, contents)
        for name in set(earlier) - set(files):
            (folder / name).unlink(missing_ok=True)
            with suppress(OSError):  # It stops at the first folder that still holds something.
                os.removedirs((folder / name).parent)
        _replace(folder / RECORD, _record(list(files)))
    except OSError as error:
        raise HostingError(f"The site cannot be written to {folder}: {error.strerror}.") from error


def _record(names: list[str]) -> bytes:
    record = {"format": _FORMAT, "version": _VERSION, "files": sorted(set(names))}
    return (json.dumps(record, indent=2) + "\n").encode()


def _recorded(path: Path) -> list[str]:
    with path.open("rb") as file:
        text = file.read(_LARGEST_RECORD)
    try:
        record = json.loads(text)
    except (ValueError, RecursionError):
        record = None
    match record:
        case {"format": kind, "version": int(version)} if kind == _FORMAT and version > _VERSION:
            problem = "is from a newer version of Fifteens"
        case {"format": kind, "files": list(names)} if kind == _FORMAT and all(
            isinstance(name, str) and _OUR_NAME.fullmatch(name) for name in names
        ):
            return names
        case _:
            problem = "is damaged"
    raise HostingError(f"{path} {problem}. Nothing has changed. Name a new or empty folder.")


def _replace(path: Path, contents: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f".{path.name}.part")
    try:
        unfinished.write_bytes(contents)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
