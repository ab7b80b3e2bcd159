"""Every file of the static app."""

import base64
import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ... import pictures
from ...frontend import bundle
from ...teaching.lessons import lessons_in
from ...text import ENGLISH, language, languages
from .. import HostingError
from ..notebooks import bundled_notebooks
from ..templates import Templates
from .archives import Archives, Files, language_archive, python_archives
from .folder import check_is_ours, write_site
from .lite import check_has_lite, lite_files
from .runtime import VERSION, Runtime, find_runtime
from .site_lessons import lesson_files

_PICTURES = Path(pictures.__file__).parent
_FELT = "#0f5c4d"
_DESCRIPTION = "Fifteens solitaire and its relatives, with lessons and practice. It works offline."
_CREDITS = f"""\
Fifteens is free software under the MIT licence.

This site includes Pyodide {VERSION}, under the Mozilla Public License 2.0:
    https://github.com/pyodide/pyodide
Pyodide includes Python, under the Python Software Foundation License:
    https://docs.python.org/3/license.html
The standard library here is trimmed and partly compiled, and is otherwise unchanged.
If there is a folder called jupyter, it holds JupyterLite, under the BSD 3-Clause licence, and the
Python packages that it runs, each with its own licence inside:
    https://github.com/jupyterlite/jupyterlite
"""


def build_site(
    folder: Path,
    *,
    notebooks: Path | None = None,
    pyodide: Path | None = None,
    lab: bool = False,
    say: Callable[[str], None] = print,
) -> Files:
    """Write the site into `folder`, and return what was written."""
    check_is_ours(folder)
    if notebooks and not lessons_in(notebooks):
        raise HostingError(f"There is no lesson in {notebooks}.")
    if lab:
        check_has_lite()
    notebooks = notebooks or bundled_notebooks()
    runtime = find_runtime(pyodide, say)
    lessons = lesson_files(notebooks, say, lab=lab)
    files = lite_files(runtime, notebooks) if lab else {}
    files |= site_files(runtime, python_archives(runtime, lessons, say))
    write_site(folder, files)
    return files


def site_files(runtime: Runtime, python: Archives) -> Files:
    """Each asset is named by its contents, so no cache can mix one build with another."""
    assets: Files = {}

    def asset(name: str, contents: bytes) -> str:
        stem, _, suffix = name.rpartition(".")
        path = f"assets/{stem}-{_digest(contents)}.{suffix}"
        assets[path] = contents
        return path

    def download(name: str, contents: bytes) -> dict[str, Any]:
        return {"path": f"../{asset(name, contents)}", "size": len(contents)}

    catalogues, translations, for_language = {}, {}, {}
    for tag in languages()[1:]:
        catalogues[tag] = asset(f"words-{tag}.json", json.dumps(language(tag).views).encode())
        translations[tag] = download(f"words-{tag}.zip", language_archive(tag))
        for_language[tag] = [catalogues[tag], translations[tag]["path"].removeprefix("../")]
    # Not .mjs, which some hosts serve with a type that browsers refuse to run.
    python_files = {
        "loader": f"../{asset('pyodide.js', runtime['pyodide.mjs'])}",
        "glue": f"../{asset('pyodide-glue.js', runtime['pyodide.asm.mjs'])}",
        "wasm": download("pyodide.wasm", runtime["pyodide.asm.wasm"]),
        "library": download("library.zip", python.library),
        "package": download("fifteens.zip", python.package),
        "teaching": download("teaching.zip", python.teaching),
        "languages": translations,
        "about": json.loads(runtime["pyodide-lock.json"])["info"],
    }
    scripts = {
        "worker": "./" + asset("worker.js", _program("app/worker.js", python_files).encode()),
        "views": "./" + asset("views.js", bundle.script("app/views.js").encode()),
        "styles": asset("views.css", bundle.styles("app/views.css").encode()),
        "catalogues": catalogues,
    }
    icons = {
        name: asset(name, (_PICTURES / name).read_bytes())
        for name in ("icon-192.png", "icon-512.png")
    }
    manifest = _manifest(icons)
    script = _program("app/page.js", scripts)

    def page(build: str) -> str:
        return Templates().render(
            "app.html.j2", ENGLISH, manifest=manifest, script=script, build=build
        )

    integrity = {path: _integrity(contents) for path, contents in assets.items()}
    build = _digest(json.dumps([page(""), manifest, integrity]).encode())
    optional = {tag: {at: integrity.pop(at) for at in paths} for tag, paths in for_language.items()}
    offline = {"id": build, "assets": integrity, "languages": optional}
    return assets | {
        "credits.txt": _CREDITS.encode(),
        "manifest.json": (json.dumps(manifest, indent=2) + "\n").encode(),
        "index.html": page(build).encode(),
        "service-worker.js": _program("app/service-worker.js", offline).encode(),
    }


def _manifest(icons: dict[str, str]) -> dict[str, object]:
    return {
        "name": "Fifteens",
        "short_name": "Fifteens",
        "description": _DESCRIPTION,
        "lang": "en-GB",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _FELT,
        "theme_color": _FELT,
        "categories": ["education", "games"],
        "icons": [
            {
                "src": icons[f"icon-{n}.png"],
                "sizes": f"{n}x{n}",
                "type": "image/png",
                "purpose": use,
            }
            for n in (192, 512)
            for use in ("any", "maskable")
        ],
        "shortcuts": [
            {"name": "Lessons", "url": "./#lessons"},
            {"name": "Practice", "url": "./#practice"},
        ],
    }


def _program(entry: str, settings: object) -> str:
    """A script that calls the default export of `entry` with `settings`."""
    modules, _, default = bundle.script(entry).rpartition("export default ")
    return f'"use strict";\n{modules}{default.strip().removesuffix(";")}({json.dumps(settings)});\n'


def _digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:12]


def _integrity(contents: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(contents).digest()).decode()
