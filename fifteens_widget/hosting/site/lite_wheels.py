"""The packages that JupyterLite's kernel loads, packed again from those installed here.

So each widget's Python matches its JavaScript.
"""

import hashlib
import io
import json
import subprocess
import sys
import zipfile
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from ...text import languages
from .. import HostingError
from .archives import Files, language_archive, package_sources, zipped
from .runtime import cache_folder

_WANTED = ("anywidget", "comm", "ipython", "ipywidgets", "jedi", "segno")
_FROM_THE_KERNEL = ("ipykernel", "piplite", "pyodide_kernel")
_UNWANTED = {"jupyterlab-widgets", "widgetsnbextension"}  # They hold only JavaScript.
_IN_A_BROWSER = {"sys_platform": "emscripten", "python_version": "3.14", "extra": ""}
_DEAD_WEIGHT = ("jedi/third_party/typeshed/stubs/", "jedi/third_party/django-stubs/", "../")
_MICROPIP = "0.11.1"
_MICROPIP_SHA256 = "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
_PIP_SECONDS = 300
_OURS = "fifteens-widget"


class Wheel(NamedTuple):
    """A package with no compiled code."""

    name: str
    version: str
    contents: bytes

    @property
    def file_name(self) -> str:
        return f"{self.name.replace('-', '_')}-{self.version}-py3-none-any.whl"


def kernel_wheels(kernels_own: Path) -> list[Wheel]:
    """`kernels_own` is the folder of wheels that comes with the kernel."""
    given = [path for name in _FROM_THE_KERNEL for path in kernels_own.glob(f"{name}-*.whl")]
    return [
        *(_given(path) for path in (*given, _micropip())),
        *(_installed(name) for name in sorted(_with_requirements(_WANTED))),
        _ours(),
    ]


def lock_file(pyodides_own: bytes, wheels: list[Wheel]) -> bytes:
    """It lists these alone, so that importing any other package asks no host for it."""
    packages = {
        wheel.name: {
            "name": wheel.name,
            "version": wheel.version,
            "file_name": wheel.file_name,
            "sha256": _sha256(wheel.contents),
            "package_type": "package",
            "install_dir": "site",
            "imports": [],
            "depends": [],
        }
        for wheel in wheels
    }
    return json.dumps({"info": json.loads(pyodides_own)["info"], "packages": packages}).encode()


def _with_requirements(names: tuple[str, ...]) -> set[str]:
    found, waiting = set(), list(names)
    while waiting:
        name = canonicalize_name(waiting.pop())
        if name not in found and name not in _UNWANTED:
            found.add(name)
            needs = map(Requirement, metadata.requires(name) or ())
            waiting += [
                it.name for it in needs if not it.marker or it.marker.evaluate(_IN_A_BROWSER)
            ]
    return set(found)


def _micropip() -> Path:
    """It installs only on a later Python than ours may be, so it is fetched once, and kept."""
    path = cache_folder() / f"micropip-{_MICROPIP}-py3-none-any.whl"
    if not path.exists() or _sha256(path.read_bytes()) != _MICROPIP_SHA256:
        options = ["--no-deps", "--python-version=3.14", "--only-binary=:all:", f"-d{path.parent}"]
        command = [sys.executable, "-m", "pip", "download", *options, f"micropip=={_MICROPIP}"]
        with suppress(OSError, subprocess.SubprocessError):
            path.unlink(missing_ok=True)
            subprocess.run(command, capture_output=True, check=True, timeout=_PIP_SECONDS)
        if not path.exists() or _sha256(path.read_bytes()) != _MICROPIP_SHA256:
            raise HostingError(
                f"pip could not fetch {path.name}. Check the network, or put it in {path.parent}."
            )
    return path


def _sha256(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()


def _given(path: Path) -> Wheel:
    name, version, *_ = path.name.split("-")
    return Wheel(canonicalize_name(name), version, path.read_bytes())


def _installed(name: str) -> Wheel:
    """psygnal, the one that is compiled, keeps its Python beside the compiled code."""
    files = {
        path.as_posix(): path.read_binary()
        for path in metadata.files(name) or ()
        if path.suffix not in (".pyc", ".so", ".pyd") and not str(path).startswith(_DEAD_WEIGHT)
    }
    return Wheel(name, metadata.version(name), zipped(files))


def _ours() -> Wheel:
    """From the package's folder, since an editable install lists no files."""
    version = metadata.version(_OURS)
    about = f"{_OURS.replace('-', '_')}-{version}.dist-info"
    files: Files = {
        f"{about}/METADATA": f"Metadata-Version: 2.1\nName: {_OURS}\nVersion: {version}\n".encode(),
        f"{about}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    for tag in languages()[1:]:
        with zipfile.ZipFile(io.BytesIO(language_archive(tag))) as archive:
            files |= {name: archive.read(name) for name in archive.namelist()}
    return Wheel(_OURS, version, zipped(package_sources() | files))
