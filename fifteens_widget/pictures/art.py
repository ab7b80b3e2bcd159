"""Write the shapes of ``art.json`` as SVG. The table paints the same shapes on its canvas."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import blake2s
from importlib.resources import files
from typing import Any

_OUTLINE_WIDTH = 0.6  # The commonest line, inherited so that most paths need not state it.
_PATH_DATA = re.compile(r'<path d="([^"]*)"(?=[^>]*/>)')
_USE_COST = 20  # Roughly the characters that sharing a path adds each time it is drawn.


@cache
def art() -> dict[str, Any]:
    """Return the palettes and shapes."""
    source = files("fifteens_widget.pictures").joinpath("art.json")
    return dict(json.loads(source.read_text(encoding="utf-8")))


def palette(suit: str | None, *, four_colour: bool = False, ink: bool = False) -> dict[str, str]:
    """Return the colour for each palette name, for a suit or for none (the back)."""
    colours = dict(art()["palette"])
    if suit:
        colours |= art()["suits"][suit]
        if four_colour:
            colours |= art()["fourColour"][suit]
    if ink:
        colours |= art()["ink"]
        if suit in ("D", "H"):
            colours["pip"] = colours["paper"]  # Without colour, red suits are hollow.
    return colours


def number(value: float) -> str:
    """Write a coordinate briefly, and the same on every platform."""
    return f"{round(value, 3) + 0.0:.10g}"


def placement(x: float, y: float, scale: float = 1, degrees: float = 0) -> str:
    """Return the ``transform`` attribute for a placing, or nothing where it changes nothing."""
    steps = [
        f"translate({number(x)} {number(y)})" if x or y else "",
        f"scale({number(scale)})" if scale != 1 else "",
        f"rotate({number(degrees)})" if degrees else "",
    ]
    return f' transform="{" ".join(filter(None, steps))}"' if any(steps) else ""


class Shapes:
    """The shapes that one picture uses, each defined once however often it appears.

    An id is a digest of what it names, so where two pictures on one page share an id they also
    share the shape, and it does not matter which of them the browser finds.
    """

    def __init__(self) -> None:
        self._ids: dict[str, str] = {}

    def place(
        self, shape: str, at: Sequence[float], colours: Mapping[str, str], names: Mapping[str, str]
    ) -> str:
        """Return markup that draws a shape at ``[x, y, scale, degrees]``."""
        pen = (
            f'fill="none" stroke="{colours["outline"]}" stroke-width="{_OUTLINE_WIDTH}" '
            'stroke-linecap="round" stroke-linejoin="round"'
        )
        return f"<g {pen}{placement(*at)}>{self._layers(shape, colours, names)}</g>"

    def _define(self, element: str) -> str:
        """Keep an element for reuse, and return its id."""
        return self._ids.setdefault(element, _id_of(element))

    def with_definitions(self, body: str) -> str:
        """Return `body` after the shapes it uses. A shape follows its parts, as fpdf2 needs."""
        named = (element.replace(">", f' id="{id_}">', 1) for element, id_ in self._ids.items())
        paths, rest = _share_paths(f"{''.join(named)}</defs>{body}")
        return f"<defs>{paths}{rest}"

    def _layers(self, shape: str, colours: Mapping[str, str], names: Mapping[str, str]) -> str:
        parts = []
        for layer in art()["shapes"][shape.format_map(names)]:
            if "d" in layer:
                parts.append(_path(layer, colours))
                continue
            inner = self._layers(layer["use"], colours, names)
            places = layer.get("at", [(0, 0)])
            if len(places) > 1:
                id_ = self._define(f"<g>{inner}</g>")
                inner = "".join(f'<use href="#{id_}"{placement(*at)}/>' for at in places)
            elif transform := placement(*places[0]):
                inner = f"<g{transform}>{inner}</g>"
            parts.append(inner)
        return "".join(parts)


def _id_of(content: str) -> str:
    return "f" + blake2s(content.encode(), digest_size=4).hexdigest()


def _share_paths(markup: str) -> tuple[str, str]:
    """Define once each path that recurs, in whatever colours. Return those, and the new markup."""
    counts = Counter(_PATH_DATA.findall(markup))
    ids = {d: _id_of(d) for d, count in counts.items() if (count - 1) * len(d) > _USE_COST * count}
    shared = "".join(f'<path id="{id_}" d="{d}"/>' for d, id_ in ids.items())
    return shared, _PATH_DATA.sub(
        lambda path: f'<use href="#{ids[path[1]]}"' if path[1] in ids else path[0], markup
    )


def _path(layer: Mapping[str, Any], colours: Mapping[str, str]) -> str:
    attributes = f'd="{layer["d"]}"'
    if "fill" in layer:
        attributes += f' fill="{colours[layer["fill"]]}"'
    if "line" not in layer:
        attributes += ' stroke="none"'
    if "stroke" in layer:
        attributes += f' stroke="{colours[layer["stroke"]]}"'
    if layer.get("line", _OUTLINE_WIDTH) != _OUTLINE_WIDTH:
        attributes += f' stroke-width="{layer["line"]}"'
    mirrored = f'<path {attributes} transform="scale(-1 1)"/>' if layer.get("mirror") else ""
    return f"<path {attributes}/>{mirrored}"
