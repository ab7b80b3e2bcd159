"""JupyterLite beside the app: real notebooks, with no server and nothing from another host."""

import json
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from jupyter_core.paths import jupyter_path

from .. import HostingError
from ..notebooks import notebooks_in
from .archives import Files
from .bridge import LAB
from .lite_wheels import kernel_wheels, lock_file
from .runtime import Runtime

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_EXTENSIONS = (_KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget", "jupyterlab_pygments")
_KERNEL_SPEC = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
_BUILD_SECONDS = 600
# JupyterLite takes any service worker on the host for its own, and would unregister the app's.
_SPARE_OTHER_WORKERS = b"""<script>
if (navigator.serviceWorker) {
  const workers = navigator.serviceWorker;
  const [all, one] = [workers.getRegistrations, workers.getRegistration];
  const isOwn = (address) => address.startsWith(new URL("..", location).href);
  workers.getRegistrations = async () => (await all.call(workers)).filter((it) => isOwn(it.scope));
  workers.getRegistration = async (address) => isOwn(address) && one.call(workers, address);
}
</script>"""


def check_has_lite() -> None:
    if not find_spec("jupyterlite_pyodide_kernel"):
        raise HostingError(
            "--lab needs JupyterLite. In a copy of this project, run: pip install '.[lab]'"
        )


def lite_files(runtime: Runtime, notebooks: Path) -> Files:
    """All of them lie under `LAB`, which the app never asks for."""
    wheels = kernel_wheels(_extension(_KERNEL) / "static" / "pypi")
    python = runtime | {"pyodide-lock.json": lock_file(runtime["pyodide-lock.json"], wheels)}
    python |= {wheel.file_name: wheel.contents for wheel in wheels}
    files = _built(notebooks, [wheel.name for wheel in wheels])
    page = files["lab/index.html"]
    files["lab/index.html"] = page.replace(b"</head>", _SPARE_OTHER_WORKERS + b"</head>")
    files |= {f"pyodide/{name}": contents for name, contents in python.items()}
    return {f"{LAB}/{name}": contents for name, contents in files.items()}


def _extension(name: str) -> Path:
    for folder in map(Path, jupyter_path("labextensions", name)):
        if folder.is_dir():
            return folder
    raise HostingError(f"JupyterLab's extension {name} is not installed.")


def _built(notebooks: Path, packages: list[str]) -> Files:
    build = {
        "apps": ["lab"],
        "contents": ["notebooks"],
        "federated_extensions": [str(_extension(name)) for name in _EXTENSIONS],
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": "built",
    }
    kernel = {
        "pyodideUrl": "./pyodide/pyodide.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": packages},
    }
    page = {"appName": "Fifteens", "litePluginSettings": {f"{_KERNEL}:kernel": kernel}}
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        _write(work / "jupyter_lite_config.json", {"LiteBuildConfig": build})
        _write(
            work / "jupyter-lite.json",
            {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
        )
        (work / "notebooks").mkdir()
        for file, path in notebooks_in(notebooks).items():
            _write(work / "notebooks" / file, _for_lite(path))
        _run_build(work)
        built = work / "built"
        names = (path.relative_to(built) for path in sorted(built.rglob("*")) if path.is_file())
        return {
            name.as_posix(): (built / name).read_bytes()
            for name in names
            if not any(part.startswith(".") for part in name.parts)
        }


def _for_lite(path: Path) -> object:
    """Lab would ask a pupil to choose a kernel, if the notebook named one that is not there."""
    try:
        notebook = json.loads(path.read_bytes())
        notebook.setdefault("metadata", {})["kernelspec"] = _KERNEL_SPEC
    except (ValueError, AttributeError, TypeError) as error:
        raise HostingError(f"{path} is not a notebook.") from error
    return notebook


def _write(path: Path, data: object) -> None:
    path.write_text(json.dumps(data), encoding="utf-8")


def _run_build(work: Path) -> None:
    command = [sys.executable, "-m", "jupyterlite_core", "build"]
    try:
        subprocess.run(command, cwd=work, capture_output=True, check=True, timeout=_BUILD_SECONDS)
    except subprocess.SubprocessError as error:
        said = (getattr(error, "stderr", None) or b"").decode(errors="replace").strip()
        raise HostingError(f"JupyterLite could not be built.\n{said[-2000:] or error}") from error
