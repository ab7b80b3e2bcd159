"""Write the shapes of ``art.json`` as SVG. ``frontend/cards/paint.js`` paints the same shapes."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import blake2s
from importlib.resources import files
from typing import Any

_OUTLINE_WIDTH = 0.6  # The commonest line, inherited so that most paths need not state it.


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
        whole = self.define(f"<g {pen}>{self._layers(shape, colours, names)}</g>")
        return f'<use href="#{whole}"{placement(*at)}/>'

    def define(self, element: str) -> str:
        """Keep an element for reuse, and return its id."""
        digest = blake2s(element.encode(), digest_size=4).hexdigest()
        return self._ids.setdefault(element, f"f{digest}")

    def definitions(self) -> str:
        """Return the ``<defs>`` element. A shape follows its parts, as fpdf2 needs."""
        named = (element.replace(">", f' id="{id_}">', 1) for element, id_ in self._ids.items())
        return f"<defs>{''.join(named)}</defs>"

    def _layers(self, shape: str, colours: Mapping[str, str], names: Mapping[str, str]) -> str:
        parts = []
        for layer in art()["shapes"][shape.format_map(names)]:
            if "d" in layer:
                parts.append(_path(layer, colours))
                continue
            inner = self._layers(layer["use"], colours, names)
            if "at" in layer or layer["use"] == "blank":
                id_ = self.define(f"<g>{inner}</g>")
                places = layer.get("at", [(0, 0)])
                inner = "".join(f'<use href="#{id_}"{placement(*at)}/>' for at in places)
            parts.append(inner)
        return "".join(parts)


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
