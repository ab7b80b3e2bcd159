"""A stand-in for an ipycanvas Canvas that needs no browser. It notes shapes, and writes SVG."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ...engine.words import listed
from ...pictures.art import number
from ...pictures.drawing import Drawing, escaped

Point = tuple[float, float]

_ANCHORS = {"center": "middle", "right": "end", "end": "end"}


class Palette(NamedTuple):
    """The colours of a drawing on a light page or a dark one."""

    paper: str
    ink: str
    soft: str
    grid: str
    lines: tuple[str, ...]


LIGHT = Palette(
    "#fff9ee", "#2b2622", "#655b4e", "#e6dac0", ("#1c6fc4", "#b93d0a", "#0f6b57", "#7e3fc0")
)
DARK = Palette(
    "#18201d", "#f5f1e6", "#bcc6bf", "#36433e", ("#7cbcff", "#ffa066", "#7bd8b0", "#cfa6ff")
)


class Shape(NamedTuple):
    """A rectangle or a circle, by its middle and its size."""

    kind: str
    x: float
    y: float
    width: float
    height: float
    filled: bool

    def holds(self, other: "Shape") -> bool:
        return (
            abs(self.x - other.x) <= (self.width - other.width) / 2 + 1
            and abs(self.y - other.y) <= (self.height - other.height) / 2 + 1
        )


def prepare(canvas: Any, width: float, height: float, palette: Palette) -> None:
    """Lay clean paper on a Canvas or a Sketch, and pick up a pen that shows on it."""
    canvas.global_alpha, canvas.fill_style = 1, palette.paper
    canvas.fill_rect(0, 0, width + 1, height + 1)
    canvas.fill_style = canvas.stroke_style = palette.ink
    canvas.line_width, canvas.line_join = 2, "round"
    canvas.font, canvas.text_align = "16px sans-serif", "left"
    canvas.set_line_dash([])


class Sketch:
    """Understands rectangles, circles, lines, polygons and text, and passes over the rest."""

    fill_style: object
    stroke_style: object
    global_alpha: float
    line_width: float
    font: str
    text_align: str

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.shapes: list[Shape] = []
        self._marks: list[str] = []
        self._dash: Sequence[float] = ()
        prepare(self, width, height, LIGHT)
        self.shapes.clear()

    def __getattr__(self, name: str) -> Callable[..., None]:
        if name.startswith("_"):
            raise AttributeError(name)
        return lambda *_inputs, **_options: None

    def set_line_dash(self, segments: Sequence[float]) -> None:
        self._dash = segments

    def fill_rect(self, x: float, y: float, width: float, height: float | None = None) -> None:
        self._rect(x, y, width, width if height is None else height, filled=True)

    def stroke_rect(self, x: float, y: float, width: float, height: float | None = None) -> None:
        self._rect(x, y, width, width if height is None else height, filled=False)

    def fill_circle(self, x: float, y: float, radius: float) -> None:
        self._circle(x, y, radius, filled=True)

    def stroke_circle(self, x: float, y: float, radius: float) -> None:
        self._circle(x, y, radius, filled=False)

    def stroke_line(self, x1: float, y1: float, x2: float, y2: float) -> None:
        self.stroke_lines([(x1, y1), (x2, y2)])

    def stroke_lines(self, points: Sequence[Point]) -> None:
        self._mark(f"polyline {_points(points)}", filled=False)

    def stroke_polygon(self, points: Sequence[Point]) -> None:
        self._mark(f"polygon {_points(points)}", filled=False)

    def fill_polygon(self, points: Sequence[Point]) -> None:
        self._mark(f"polygon {_points(points)}", filled=True)

    def fill_text(self, text: object, x: float, y: float, max_width: float | None = None) -> None:
        self._marks.append(
            f'<text x="{number(x)}" y="{number(y)}" style="font: {escaped(self.font)}" '
            f'text-anchor="{_ANCHORS.get(self.text_align, "start")}" {self._paint(filled=True)}>'
            f"{escaped(str(text))}</text>"
        )

    def description(self) -> str:
        counts = Counter(shape.kind for shape in self.shapes)
        shapes = [f"{count} {kind}{'s' * (count > 1)}" for kind, count in counts.items()]
        return f"A drawing with {listed(shapes)}." if shapes else "A drawing."

    def svg(self, description: str) -> str:
        return Drawing().svg("".join(self._marks), self.width, self.height, description)

    def _rect(self, x: float, y: float, width: float, height: float, *, filled: bool) -> None:
        middle, width, height = (x + width / 2, y + height / 2), abs(width), abs(height)
        self.shapes.append(Shape("rectangle", *middle, width, height, filled))
        corner = f'x="{number(middle[0] - width / 2)}" y="{number(middle[1] - height / 2)}"'
        size = f'width="{number(width)}" height="{number(height)}"'
        self._mark(f"rect {corner} {size}", filled=filled)

    def _circle(self, x: float, y: float, radius: float, *, filled: bool) -> None:
        self.shapes.append(Shape("circle", x, y, 2 * radius, 2 * radius, filled))
        self._mark(f'circle cx="{number(x)}" cy="{number(y)}" r="{number(radius)}"', filled=filled)

    def _mark(self, opening: str, *, filled: bool) -> None:
        self._marks.append(f"<{opening} {self._paint(filled=filled)}/>")

    def _paint(self, *, filled: bool) -> str:
        style = self.fill_style if filled else self.stroke_style
        colour = escaped(style) if isinstance(style, str) else LIGHT.ink
        faded = f' opacity="{number(self.global_alpha)}"' if self.global_alpha < 1 else ""
        if filled:
            return f'fill="{colour}"{faded}'
        dash = f' stroke-dasharray="{" ".join(map(number, self._dash))}"' if self._dash else ""
        width = f'stroke-width="{number(self.line_width)}" stroke-linejoin="round"'
        return f'fill="none" stroke="{colour}" {width}{dash}{faded}'


def _points(points: Sequence[Point]) -> str:
    return f'points="{" ".join(f"{number(x)},{number(y)}" for x, y in points)}"'
