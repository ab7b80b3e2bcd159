"""fpdf2 does not shape the text of an SVG, so right-to-left words are lifted out of it."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree

from ..text.direction import has_right_to_left

_TEXT = re.compile(r"<text\b[^>]*>([^<]*)</text>")
_STEP = re.compile(r"(translate|scale)\(([^)]*)\)")


class Lifted(NamedTuple):
    """Some words and their place, in the picture's own units."""

    text: str
    x: float
    baseline: float
    size: float
    is_bold: bool
    anchor: str


def lift_words(svg: str, width: float) -> tuple[str, list[Lifted]]:
    """The picture without them, and the words, measured as if the picture were `width` wide."""
    if not has_right_to_left(svg):
        return svg, []
    root = ElementTree.fromstring(svg)
    scale = width / float(root.attrib["viewBox"].split()[2])
    rest = _TEXT.sub(lambda found: "" if has_right_to_left(found[1]) else found[0], svg)
    return rest, list(_words_in(root, 0, 0, scale))


def _words_in(parent: ElementTree.Element, x: float, y: float, scale: float) -> Iterator[Lifted]:
    for step, arguments in _STEP.findall(parent.get("transform", "")):
        first, *second = map(float, arguments.split())
        if step == "scale":
            scale *= first
        else:
            x, y = x + scale * first, y + scale * sum(second)
    if parent.tag.endswith("}text") and has_right_to_left(text := parent.text or ""):
        across, down, size = (scale * float(parent.attrib[key]) for key in ("x", "y", "font-size"))
        is_bold, anchor = parent.get("font-weight") == "bold", parent.get("text-anchor", "start")
        yield Lifted(text, x + across, y + down, size, is_bold, anchor)
    for child in parent:
        yield from _words_in(child, x, y, scale)
