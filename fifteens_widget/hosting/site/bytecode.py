"""Run inside Pyodide at build time: compiles the package, and the library modules it loads."""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

_SOURCE = Path("/scratch/source")
_COMPILED = Path("/scratch/compiled")
_LOADED_LATE = ("encodings.cp437", "encodings.utf_8_sig", "importlib.resources.readers")
# Bytecode with no source beside it is never checked against a date or a hash.
_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(_SOURCE))
    for path in sorted(_SOURCE.rglob("*.py")):
        relative = path.relative_to(_SOURCE)
        module = ".".join(relative.with_suffix("").parts).removesuffix(".__init__")
        if ".widgets." not in module:  # They need Jupyter.
            importlib.import_module(module)
        _write(str(relative), path.read_bytes())
    for name in _LOADED_LATE:
        importlib.import_module(name)

    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = {spec.origin for spec in specs if spec and spec.origin}
    with zipfile.ZipFile(library) as archive:
        for name in archive.namelist():
            if f"{library}/{name}" in origins:
                _write(name, archive.read(name))


def _write(name: str, source: bytes) -> None:
    path = _COMPILED / f"{name}c"
    path.parent.mkdir(parents=True, exist_ok=True)
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)  # Without docstrings.
    path.write_bytes(_HEADER + marshal.dumps(code))


if __name__ == "__main__":
    main()
