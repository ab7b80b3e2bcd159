"""The one writer of QR codes. It draws for itself, as the static app has only segno's encoder."""

import re
from functools import lru_cache
from itertools import groupby
from urllib.parse import quote

from segno.encoder import DataOverflowError, encode

_MARGIN = 4
_LONGEST_TEXT = 4296
_PACKED = re.compile(r"(?<==)([1-9][a-z2-7]{40,})$")


@lru_cache(maxsize=8)
def qr_code(link: str) -> str | None:
    """An SVG data URI, black on white. None if no QR code holds that much."""
    if len(link) > _LONGEST_TEXT:
        return None
    # Packed data reads alike in capitals, which take a third less room.
    start, *packed = filter(None, _PACKED.split(link)) if link else [""]
    try:
        segments = [start.encode(), *map(str.upper, packed)]
        rows = encode(segments, micro=False).matrix  # type: ignore[no-untyped-call]
    except DataOverflowError:
        return None
    size = len(rows) + 2 * _MARGIN
    path = "".join(f"M{_MARGIN} {_MARGIN + y}.5{_strokes(row)}" for y, row in enumerate(rows))
    return "data:image/svg+xml," + quote(
        f"<svg xmlns='http://www.w3.org/2000/svg' width='{8 * size}' height='{8 * size}' "
        f"viewBox='0 0 {size} {size}' shape-rendering='crispEdges'>"
        f"<path fill='#fff' d='M0 0h{size}v{size}H0z'/><path stroke='#000' d='{path}'/></svg>",
        safe=" /:='",
    )


def _strokes(row: bytearray) -> str:
    runs = ((is_dark, len([*run])) for is_dark, run in groupby(row))
    return "".join(f"h{length}" if is_dark else f"m{length} 0" for is_dark, length in runs)
