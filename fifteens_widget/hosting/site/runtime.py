"""The Pyodide runtime: one version, checked by hash, fetched once with npm and then cached."""

import hashlib
import os
import shutil
import subprocess
import tarfile
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path

import platformdirs

from .. import HostingError

VERSION = "314.0.8"
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}

Runtime = dict[str, bytes]
"""The contents of each file in `SHA256`."""

_PACKAGE = f"pyodide@{VERSION}"
_LARGEST_FILE = 20_000_000
_NPM_SECONDS = 300
_BY_HAND = (
    f"run `npm pack {_PACKAGE}` on a computer that can, copy pyodide-{VERSION}.tgz here, "
    f"and add `--pyodide pyodide-{VERSION}.tgz`."
)


def find_runtime(given: Path | None, say: Callable[[str], None]) -> Runtime:
    """The runtime at `given`, or else the cached one, or else npm's."""
    cache = cache_folder()
    if given is not None:
        runtime = _read(given)
    else:
        try:
            return _read(cache)
        except HostingError:  # Never fetched, or damaged since.
            runtime = _fetch(say)
    try:
        write_runtime(runtime, cache)
    except OSError as error:
        say(f"Pyodide could not be kept in {cache} for next time: {error.strerror}.")
    return runtime


def cache_folder() -> Path:
    root = os.environ.get("FIFTEENS_CACHE") or platformdirs.user_cache_path("fifteens", False)
    return Path(root) / f"pyodide-{VERSION}"


def write_runtime(runtime: Runtime, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, contents in runtime.items():
        (folder / name).write_bytes(contents)


def _fetch(say: Callable[[str], None]) -> Runtime:
    npm = shutil.which("npm")
    if npm is None:
        raise HostingError(
            f"The site needs Pyodide {VERSION}, and there is no npm here to fetch it with. "
            f"Install Node.js, which includes npm, and try again. Or {_BY_HAND}"
        )
    say(f"Fetching {_PACKAGE} with npm.")
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", _PACKAGE, "--ignore-scripts", "--loglevel=error"]
        try:
            subprocess.run(
                command, cwd=folder, capture_output=True, check=True, timeout=_NPM_SECONDS
            )
        except (OSError, subprocess.SubprocessError) as error:
            said = (getattr(error, "stderr", None) or b"").decode(errors="replace").strip()
            reason = said.partition("\n")[0] or error
            raise HostingError(
                f"npm could not fetch {_PACKAGE} ({reason}). Check the network, or {_BY_HAND}"
            ) from error
        return _read(Path(folder) / f"pyodide-{VERSION}.tgz")


def _read(path: Path) -> Runtime:
    try:
        found = _in_folder(path) if path.is_dir() else _in_archive(path)
    except OSError as error:
        raise HostingError(f"{path} cannot be read: {error.strerror or error}.") from error
    except (tarfile.TarError, EOFError, zlib.error) as error:
        raise HostingError(f"{path} is neither a folder nor a whole .tgz archive.") from error
    for name, expected in SHA256.items():
        if name not in found:
            raise HostingError(f"{path} has no {name}, so it is not the npm package {_PACKAGE}.")
        if hashlib.sha256(found[name]).hexdigest() != expected:
            raise HostingError(
                f"{name} in {path} is damaged or from another version: its SHA-256 is not that "
                f"of {_PACKAGE}."
            )
    return found


def _in_folder(folder: Path) -> Runtime:
    found = {}
    for name in SHA256:
        for path in (folder / name, folder / "package" / name):  # npm's archive unpacks as that.
            if path.is_file():
                with path.open("rb") as file:
                    found[name] = file.read(_LARGEST_FILE)
    return found


def _in_archive(path: Path) -> Runtime:
    found = {}
    with tarfile.open(path) as archive:
        for member in archive:
            name = member.name.rpartition("/")[2]
            if name in SHA256 and member.isfile() and (file := archive.extractfile(member)):
                found[name] = file.read(_LARGEST_FILE)
    return found
