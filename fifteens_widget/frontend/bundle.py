"""Joins ES modules into one, so that installing needs no Node.

anywidget loads a module from a blob URL, where relative imports fail. Each module becomes a
function that returns its exports, so its private names stay private. Only the forms below are
understood, and any other is an error rather than a broken page.
"""

import json
import re
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent

_IMPORT = re.compile(r'^import \{([^}]*)\} from "(\.[^"]+\.js)";$', re.MULTILINE)
_IMPORT_JSON = re.compile(
    r'^import (\w+) from "(\.[^"]+\.json)" with \{ type: "json" \};$', re.MULTILINE
)
_EXPORT = re.compile(r"^export ((?:async )?function\*?|const|class) (\w+)", re.MULTILINE)
_UNSUPPORTED = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)
_DOC_COMMENT = re.compile(r"^ */\*\*(?:(?!\*/).)*\*/\n", re.MULTILINE | re.DOTALL)
_CSS_IMPORT = re.compile(r'^@import "(\.[^"]+)";$', re.MULTILINE)


@cache
def script(entry: str | Path) -> str:
    """The module at `entry` and all it imports, with the entry's default export."""
    joined: dict[Path, str] = {}
    name = _join((ROOT / entry).resolve(), joined, ())
    return "".join(joined.values()) + f"export default {name}.default;\n"


@cache
def styles(entry: str | Path) -> str:
    """The sheet at `entry`, with each sheet that it imports in place of its first import."""
    seen = set()

    def inlined(path: Path) -> str:
        if path in seen:
            return ""
        seen.add(path)
        text = path.read_text(encoding="utf-8")
        return _CSS_IMPORT.sub(lambda match: inlined((path.parent / match[1]).resolve()), text)

    return inlined((ROOT / entry).resolve())


def _join(path: Path, joined: dict[Path, str], importers: tuple[Path, ...]) -> str:
    """Add a module to `joined`, after its imports, and return the name that holds it."""
    if path in importers:
        raise ImportError(f"{path.name} and {importers[-1].name} import each other.")
    if path not in joined:
        text = path.read_text(encoding="utf-8")
        if path.suffix == ".json":
            value = json.dumps(json.loads(text), separators=(",", ":"))
        else:
            value = _as_function(text, path, joined, (*importers, path))
        joined[path] = f"const $module{len(joined)} = {value};\n"
    return f"$module{list(joined).index(path)}"


def _as_function(text: str, path: Path, joined: dict[Path, str], chain: tuple[Path, ...]) -> str:
    def module(match: re.Match[str]) -> str:
        return _join((path.parent / match[2]).resolve(), joined, chain)

    text = _DOC_COMMENT.sub("", text)
    text = _IMPORT.sub(lambda m: f"const {{{m[1].replace(' as ', ': ')}}} = {module(m)};", text)
    text = _IMPORT_JSON.sub(lambda m: f"const {m[1]} = {module(m)};", text)
    exports = [match[2] for match in _EXPORT.finditer(text)]
    text = _EXPORT.sub(r"\1 \2", text)
    text, defaults = re.subn(r"^export default ", "const $default = ", text, flags=re.MULTILINE)
    if unsupported := _UNSUPPORTED.search(text):
        raise ImportError(f"{path.name} cannot be joined: {unsupported[0]}")
    names = ", ".join(exports + ["default: $default"] * defaults)
    return f"(() => {{ // {path.name}\n{text}return {{ {names} }};\n}})()"
