"""The Python that the browser loads: this package, its languages and the standard library."""

import io
import os
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Callable
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from ...text.languages import LOCALES, catalogue_files, compiled_catalogue
from .runtime import Runtime, write_runtime

Files = dict[str, bytes]

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parents[1]
_FOR_THE_TABLE = (
    *("__init__.py", "text/", "engine/", "analysis/", "pictures/", "game/", "protocol/", "table/"),
    *("hosting/__init__.py", "hosting/site/__init__.py", "hosting/site/bridge.py"),
)
# A lesson's notebook may import a widget, which then finds that there is no Jupyter.
_FOR_THE_REST = (
    *("teaching/", "maker/", "kit.py", "widgets/", "frontend/__init__.py", "frontend/bundle.py"),
)
_NEED_BABEL = ("compiling.py", "upkeep.py")
_LEFT_OUT = (".pyc", ".png", ".svg", ".pot", ".po", ".md", *_NEED_BABEL)
_NODE_SECONDS = 300

# Large, and of no use to a card game. The rest stays, since the library imports some of it late.
_UNUSED_LIBRARY = (
    *("email/", "ftplib.py", "imaplib.py", "mailbox.py", "poplib.py", "smtplib.py"),
    *("http/", "socketserver.py", "urllib/request.py", "wsgiref/", "xml/", "xmlrpc/"),
    *("bdb.py", "doctest.py", "pdb.py", "pickletools.py", "pydoc.py", "_pyrepl/", "unittest/"),
    *("cProfile.py", "modulefinder.py", "profile.py", "pstats.py", "trace.py", "tracemalloc.py"),
    *("configparser.py", "plistlib.py", "sqlite3/", "tarfile.py", "wave.py"),
    *("argparse.py", "ctypes/", "logging/config.py", "logging/handlers.py", "optparse.py"),
    *("encodings/cp", "encodings/iso8859", "encodings/koi8", "encodings/mac_", "multiprocessing/"),
)
_NEEDED_ALL_THE_SAME = ("encodings/cp437.py", "encodings/cp1252.py")


class Archives(NamedTuple):
    """Zip files."""

    package: bytes
    teaching: bytes
    """What every screen but the table needs, with the lessons."""
    library: bytes


def python_archives(runtime: Runtime, lessons: Files, say: Callable[[str], None]) -> Archives:
    """Compiled where Node.js can run the runtime, since compiling is most of a start-up."""
    with zipfile.ZipFile(io.BytesIO(runtime["python_stdlib.zip"])) as whole:
        library = {name: whole.read(name) for name in whole.namelist() if _is_wanted(name)}
    package, teaching = _sources(_FOR_THE_TABLE), _sources(_FOR_THE_REST) | _qr_encoder()
    try:
        compiled = _compile(runtime, package | teaching)
    except (OSError, subprocess.SubprocessError) as error:
        say(f"{_why_not(error)}, so the site holds Python source and will be slower to start.")
    else:
        for files in (package, teaching, library):
            for name in [name for name in files if f"{name}c" in compiled]:
                del files[name]
                files[f"{name}c"] = compiled[f"{name}c"]
    return Archives(zipped(package), zipped(teaching | lessons), zipped(library))


def language_archive(tag: str) -> bytes:
    """One language's compiled catalogue, in the place where the package looks for it."""
    home = LOCALES.relative_to(_PACKAGE.parent).as_posix()
    return zipped({f"{home}/{tag}.mo": compiled_catalogue(catalogue_files()[tag])})


def package_sources() -> Files:
    """All that a notebook can import in a browser."""
    return _sources((*_FOR_THE_TABLE, *_FOR_THE_REST, "frontend/"))


def _is_wanted(name: str) -> bool:
    return name in _NEEDED_ALL_THE_SAME or not name.startswith(_UNUSED_LIBRARY)


def _sources(parts: tuple[str, ...]) -> Files:
    paths = [path for part in parts for path in (_PACKAGE / part, *(_PACKAGE / part).rglob("*"))]
    return {
        path.relative_to(_PACKAGE.parent).as_posix(): path.read_bytes()
        for path in paths
        if path.is_file() and not path.name.endswith(_LEFT_OUT) and not path.name.startswith(".")
    }


def _qr_encoder() -> Files:
    """The rest of segno would bring in XML, HTTP and mail from the standard library."""
    wanted = ("encoder.py", "consts.py", "LICENSE")
    files = [file for file in distribution("segno").files or () if file.name in wanted]
    return {"segno/__init__.py": b""} | {f"segno/{file.name}": file.read_binary() for file in files}


def _compile(runtime: Runtime, package: Files) -> Files:
    """Bytecode belongs to one version of Python, so the runtime compiles for itself."""
    node = shutil.which("node")
    if node is None:
        raise FileNotFoundError
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        write_runtime(runtime, work / "runtime")
        for path, contents in package.items():
            (work / "source" / path).parent.mkdir(parents=True, exist_ok=True)
            (work / "source" / path).write_bytes(contents)
        shutil.copy(_HERE / "bytecode.py", work)
        shutil.copy(_HERE / "compile-in-node.js", work / "compile.mjs")
        subprocess.run(
            [node, "compile.mjs"], cwd=work, capture_output=True, check=True, timeout=_NODE_SECONDS
        )
        made = work / "compiled"
        return {
            path.relative_to(made).as_posix(): path.read_bytes() for path in made.rglob("*.pyc")
        }


def _why_not(error: Exception) -> str:
    if isinstance(error, FileNotFoundError):
        return "Node.js is not installed"
    said = os.fsdecode(getattr(error, "stderr", None) or b"").strip()
    return f"Node.js could not compile the game ({said.splitlines()[-1][:200] if said else error})"


def zipped(files: Files) -> bytes:
    """Equal files give equal bytes, so that a rebuild makes nobody download them again."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()
