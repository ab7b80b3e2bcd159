"""Scripts and styles, compressed once and cached by the browser."""

import gzip
import mimetypes
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from tornado.web import HTTPError, RequestHandler

_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_SERVED = {*_TYPES, ".png", ".woff", ".woff2", ".ttf", ".eot"}
_A_YEAR = 365 * 24 * 60 * 60


class AssetHandler(RequestHandler):
    """Serves web files, and nothing else, from the first of `folders` that has them."""

    def initialize(self, folders: Sequence[str | Path], immutable: bool = True) -> None:
        self._folders = tuple(map(Path, folders))
        self._immutable = immutable

    def get(self, name: str) -> None:
        path = _find(self._folders, name)
        # Windows' registry can hold a wrong type for scripts, so ours are not looked up.
        kind = _TYPES.get(path.suffix) or mimetypes.guess_type(path)[0]
        self.set_header("Content-Type", kind or "application/octet-stream")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header(
            "Cache-Control",
            f"public, max-age={_A_YEAR}, immutable" if self._immutable else "no-cache",
        )
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(_compressed(path, path.stat().st_mtime_ns))
        else:
            self.write(path.read_bytes())


def _find(folders: Sequence[Path], name: str) -> Path:
    relative = Path(name)
    if relative.suffix in _SERVED and not relative.anchor and ".." not in relative.parts:
        for folder in folders:
            try:
                if (folder / relative).is_file():
                    return folder / relative
            except OSError:  # A name too long for the file system.
                break
    raise HTTPError(404)


@lru_cache(maxsize=512)
def _compressed(path: Path, _modified: int) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=6, mtime=0)
