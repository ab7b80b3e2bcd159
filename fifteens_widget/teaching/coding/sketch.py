"""A second pen: it takes an ipycanvas Canvas's calls, notes the shapes, and writes SVG."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from numbers import Real
from typing import Any, Literal, NamedTuple

from ...engine import FifteensError
from ...engine.errors import did_you_mean, quoted
from ...pictures.art import number
from ...pictures.drawing import Drawing, escaped
from ...text import joined, listed, phrase, plural, said

Point = tuple[float, float]

MOST_MARKS = 20_000
LETTER_WIDTH = 0.58
"""A generous guess, as a share of the font's size."""

_STYLES = {
    "fill_style": "black",
    "stroke_style": "black",
    "global_alpha": 1,
    "line_width": 1,
    "line_cap": "butt",
    "line_join": "miter",
    "font": "12px serif",
    "text_align": "start",
    "text_baseline": "alphabetic",
}
_BATCHES = [
    f"{way}_{shapes}"
    for way in ("fill", "stroke", "fill_styled", "stroke_styled")
    for shapes in ("rects", "circles", "arcs")
]
# The rest of what a Canvas has. A sketch takes these, and draws nothing for them.
_OTHER_SETTINGS = """direction filter global_composite_operation height image_smoothing_enabled
    layout line_dash_offset miter_limit shadow_blur shadow_color shadow_offset_x shadow_offset_y
    sync_image_data width"""
_OTHER_CALLS = """clip create_image_data create_linear_gradient create_pattern
    create_radial_gradient draw_image fill_polygons fill_styled_polygons flush get_image_data
    get_line_dash on_client_ready on_key_down on_mouse_down on_mouse_move on_mouse_out on_mouse_up
    on_mouse_wheel on_touch_cancel on_touch_end on_touch_move on_touch_start put_image_data sleep
    stroke_line_segments stroke_polygons stroke_styled_line_segments stroke_styled_polygons
    to_file"""
_ANCHORS = {"center": "middle", "right": "end", "end": "end"}
_BASELINES = {"top": "text-before-edge", "middle": "central", "bottom": "text-after-edge"}
_UNMOVED = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
_NEARLY_A_TURN = 6.2
"""Beginners write 2 * 3.14 or even 2 * 3.1."""
_STEPS_IN_A_CURVE = 48


class Palette(NamedTuple):
    """The colours of a drawing on a light page or a dark one. The first three are the kit's."""

    paper: str
    ink: str
    soft: str
    grid: str
    lines: tuple[str, ...]


LIGHT = Palette(
    "#ffffff", "#1d2b28", "#52615c", "#f1ebdc", ("#1c6fc4", "#b93d0a", "#0f6b59", "#7e3fc0")
)
DARK = Palette(
    "#232e2b", "#edf2ef", "#aebdb8", "#3b4b47", ("#7cbcff", "#ffa066", "#6fd6b9", "#cfa6ff")
)


class Shape(NamedTuple):
    """A rectangle, a circle or a straight line, by its middle and its size."""

    kind: Literal["rectangle", "circle", "line"]
    x: float
    y: float
    width: float
    height: float
    fill: str | None = None

    @classmethod
    def around(cls, kind: Literal["rectangle", "circle", "line"], points: list[Point]) -> "Shape":
        xs, ys = zip(*points, strict=True)
        left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
        return cls(kind, (left + right) / 2, (top + bottom) / 2, right - left, bottom - top)

    def holds(self, other: "Shape") -> bool:
        return (
            abs(self.x - other.x) <= (self.width - other.width) / 2 + 1
            and abs(self.y - other.y) <= (self.height - other.height) / 2 + 1
        )


class _Figure(NamedTuple):
    """Points joined up, and what they make if that is known."""

    points: list[Point]
    kind: Literal["rectangle", "circle"] | None = None


def prepare(canvas: Any, width: float, height: float, palette: Palette) -> None:
    """Lay clean paper on a Canvas or a Sketch, and pick up a pen that shows on it."""
    canvas.global_alpha, canvas.fill_style = 1, palette.paper
    canvas.fill_rect(0, 0, width + 1, height + 1)
    canvas.fill_style = canvas.stroke_style = palette.ink
    canvas.line_width, canvas.line_join = 2, "round"
    canvas.font, canvas.text_align = "16px sans-serif", "left"
    canvas.set_line_dash([])


class Sketch:
    """Draws shapes, paths and text, moved or turned. It passes over images, shadows and clips."""

    def __init__(self, width: float, height: float, palette: Palette = LIGHT) -> None:
        self.width, self.height = width, height
        self._style: dict[str, Any] = {**_STYLES, "dash": (), "matrix": _UNMOVED}
        self._saved: list[dict[str, Any]] = []
        self._palette = palette
        self._path: list[_Figure] = []
        self._shapes: list[Shape] = []
        self._marks: list[str] = []
        prepare(self, width, height, palette)
        self._shapes.clear()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name in _STYLES:
            return self._style[name]
        if name in _BATCHES:
            return lambda *inputs, **options: self._batch(name, *inputs, **options)
        if name in _OTHER_CALLS.split() + _OTHER_SETTINGS.split():
            return lambda *_inputs, **_options: None
        raise _unknown(name)

    def __setattr__(self, name: str, value: object) -> None:
        if name in _STYLES:
            self._style[name] = value
        elif name.startswith("_") or name in _OTHER_SETTINGS.split():
            super().__setattr__(name, value)
        elif name in canvas_names():
            raise FifteensError(phrase("{name} needs brackets after it, not “=”.", name=name))
        else:
            raise _unknown(name)

    def set_line_dash(self, segments: Sequence[float]) -> None:
        self._style["dash"] = tuple(segments)

    def save(self) -> None:
        self._saved.append({**self._style})

    def restore(self) -> None:
        self._style = self._saved.pop() if self._saved else self._style

    def transform(self, a: float, b: float, c: float, d: float, e: float, f: float) -> None:
        p, q, r, s, _, _ = self._style["matrix"]
        turned = (p * a + r * b, q * a + s * b, p * c + r * d, q * c + s * d)
        self._style["matrix"] = (*turned, *self._placed(e, f))

    def set_transform(self, a: float, b: float, c: float, d: float, e: float, f: float) -> None:
        self._style["matrix"] = (a, b, c, d, e, f)

    def reset_transform(self) -> None:
        self.set_transform(*_UNMOVED)

    def translate(self, x: float, y: float) -> None:
        self.transform(1, 0, 0, 1, x, y)

    def scale(self, x: float, y: float | None = None) -> None:
        self.transform(x, 0, 0, x if y is None else y, 0, 0)

    def rotate(self, angle: float) -> None:
        self.transform(math.cos(angle), math.sin(angle), -math.sin(angle), math.cos(angle), 0, 0)

    def clear(self) -> None:
        del self._shapes[:], self._marks[1:]

    def clear_rect(self, x: float, y: float, width: float, height: float | None = None) -> None:
        box = self._box(x, y, width, height)
        gone = Shape.around("rectangle", box.points)
        self._shapes = [shape for shape in self._shapes if not gone.holds(shape)]
        self._add(f'<path d="{_outline(box)}" fill="{self._palette.paper}"/>')

    def fill_rect(self, x: float, y: float, width: float, height: float | None = None) -> None:
        self._draw([self._box(x, y, width, height)], filled=True)

    def stroke_rect(self, x: float, y: float, width: float, height: float | None = None) -> None:
        self._draw([self._box(x, y, width, height)], filled=False)

    def fill_circle(self, x: float, y: float, radius: float) -> None:
        self._circle(x, y, radius, filled=True)

    def stroke_circle(self, x: float, y: float, radius: float) -> None:
        self._circle(x, y, radius, filled=False)

    def fill_arc(
        self,
        x: float,
        y: float,
        radius: float,
        start_angle: float,
        end_angle: float,
        anticlockwise: bool = False,
    ) -> None:
        arc = self._arc(x, y, radius, radius, 0, start_angle, end_angle, anticlockwise)
        slice_of_pie = _Figure([self._placed(x, y), *arc.points])
        self._draw([arc if arc.kind else slice_of_pie], filled=True)

    def stroke_arc(
        self,
        x: float,
        y: float,
        radius: float,
        start_angle: float,
        end_angle: float,
        anticlockwise: bool = False,
    ) -> None:
        arc = self._arc(x, y, radius, radius, 0, start_angle, end_angle, anticlockwise)
        self._draw([arc], filled=False)

    def stroke_line(self, x1: float, y1: float, x2: float, y2: float) -> None:
        self.stroke_lines([(x1, y1), (x2, y2)])

    def stroke_lines(self, points: Iterable[Point]) -> None:
        self._draw([self._figure(points)], filled=False)

    def stroke_polygon(self, points: Sequence[Point]) -> None:
        self.stroke_lines([*points, *points[:1]])

    def fill_polygon(self, points: Iterable[Point]) -> None:
        self._draw([self._figure(points)], filled=True)

    def begin_path(self) -> None:
        self._path = []

    def move_to(self, x: float, y: float) -> None:
        self._path.append(self._figure([(x, y)]))

    def line_to(self, x: float, y: float) -> None:
        self._extend([self._placed(x, y)])

    def close_path(self) -> None:
        self._extend(self._path[-1].points[:1] if self._path else [])

    def rect(self, x: float, y: float, width: float, height: float) -> None:
        self._path.append(self._box(x, y, width, height))

    def arc(
        self,
        x: float,
        y: float,
        radius: float,
        start_angle: float,
        end_angle: float,
        anticlockwise: bool = False,
    ) -> None:
        self.ellipse(x, y, radius, radius, 0, start_angle, end_angle, anticlockwise)

    def ellipse(
        self,
        x: float,
        y: float,
        radius_x: float,
        radius_y: float,
        rotation: float,
        start_angle: float,
        end_angle: float,
        anticlockwise: bool = False,
    ) -> None:
        arc = self._arc(x, y, radius_x, radius_y, rotation, start_angle, end_angle, anticlockwise)
        if arc.kind:
            self._path.append(arc)
        else:
            self._extend(arc.points)

    def arc_to(self, x1: float, y1: float, x2: float, y2: float, radius: float) -> None:
        """The corner is left sharp."""
        self.line_to(x1, y1)

    def quadratic_curve_to(self, cp1x: float, cp1y: float, x: float, y: float) -> None:
        self._curve([(cp1x, cp1y), (x, y)])

    def bezier_curve_to(
        self, cp1x: float, cp1y: float, cp2x: float, cp2y: float, x: float, y: float
    ) -> None:
        self._curve([(cp1x, cp1y), (cp2x, cp2y), (x, y)])

    def fill(self, rule_or_path: object = "nonzero") -> None:
        self._draw(self._path if isinstance(rule_or_path, str) else [], filled=True)

    def stroke(self, path2d: object = None) -> None:
        self._draw([] if path2d else self._path, filled=False)

    def fill_text(self, text: object, x: float, y: float, max_width: float | None = None) -> None:
        self._write(str(text), (x, y), max_width, filled=True)

    def stroke_text(self, text: object, x: float, y: float, max_width: float | None = None) -> None:
        self._write(str(text), (x, y), max_width, filled=False)

    def _batch(self, name: str, *inputs: Any, **options: Any) -> None:
        """As in `fill_circles(xs, ys, 5)`. The colours of a styled batch are passed over."""
        single: Callable[..., None] = getattr(self, name.replace("styled_", "")[:-1])
        if "styled" in name:
            inputs = inputs[: {"rects": 4, "circles": 3, "arcs": 5}[name.rpartition("_")[2]]]
            options = {key: each for key, each in options.items() if key not in ("color", "alpha")}
        lists = [each for each in (*inputs, *options.values()) if isinstance(each, Iterable)]
        for place in range(min((len([*each]) for each in lists), default=1)):
            named = {key: _at(each, place) for key, each in options.items()}
            single(*(_at(each, place) for each in inputs), **named)

    def _placed(self, x: float, y: float) -> Point:
        _check_numbers(x, y)
        a, b, c, d, e, f = self._style["matrix"]
        return a * x + c * y + e, b * x + d * y + f

    def _figure(self, points: Iterable[Point]) -> _Figure:
        return _Figure([self._placed(x, y) for x, y in points])

    def _box(self, x: float, y: float, width: float, height: float | None) -> _Figure:
        height = width if height is None else height
        _check_numbers(x, y, width, height)
        corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)]
        return self._figure(corners)._replace(kind="rectangle")

    def _circle(self, x: float, y: float, radius: float, *, filled: bool) -> None:
        """Drawings have thousands of these, so a plain one is not traced point by point."""
        if self._style["matrix"] != _UNMOVED or self._placed(radius, 0)[0] < 0:
            self._draw([self._arc(x, y, radius, radius, 0, 0, math.tau, False)], filled=filled)
            return
        (x, y), fill = self._placed(x, y), str(self.fill_style) if filled else None
        self._shapes.append(Shape("circle", x, y, 2 * radius, 2 * radius, fill))
        place = f'cx="{number(x)}" cy="{number(y)}" r="{number(radius)}"'
        self._add(f"<circle {place} {self._paint(filled, 1)}/>")

    def _arc(
        self,
        x: float,
        y: float,
        across: float,
        down: float,
        rotation: float,
        start: float,
        end: float,
        anticlockwise: bool,
    ) -> _Figure:
        _check_numbers(x, y, across, down, start, end)
        if min(across, down) < 0:
            raise FifteensError(phrase("A radius cannot be less than 0."))
        way = -1 if anticlockwise else 1
        is_whole = abs(end - start) >= math.tau
        sweep = math.tau if is_whole else (way * (end - start)) % math.tau
        angles = (start + way * sweep * n / _STEPS_IN_A_CURVE for n in range(_STEPS_IN_A_CURVE + 1))
        turn, middle = complex(math.cos(rotation), math.sin(rotation)), complex(x, y)
        points = (middle + turn * complex(across * math.cos(a), down * math.sin(a)) for a in angles)
        figure = self._figure((point.real, point.imag) for point in points)
        return figure._replace(kind="circle" if sweep >= _NEARLY_A_TURN else None)

    def _extend(self, points: list[Point]) -> None:
        if not self._path or self._path[-1].kind:
            self._path.append(_Figure([]))
        self._path[-1].points.extend(points)

    def _curve(self, controls: list[Point]) -> None:
        start = self._path[-1].points[-1:] if self._path else []
        handles = [complex(*point) for point in start + self._figure(controls).points]
        for step in range(1, _STEPS_IN_A_CURVE + 1):
            points = handles
            while len(points) > 1:
                points = [a + (b - a) * step / _STEPS_IN_A_CURVE for a, b in pairwise(points)]
            self._extend([(points[0].real, points[0].imag)])

    def _draw(self, figures: list[_Figure], *, filled: bool) -> None:
        fill = str(self.fill_style) if filled else None
        for points, kind in figures:
            if kind:
                self._shapes.append(Shape.around(kind, points)._replace(fill=fill))
            elif not filled:
                self._shapes += [Shape.around("line", [*ends]) for ends in pairwise(points)]
        a, b, c, d, _, _ = self._style["matrix"]
        paint = self._paint(filled, math.sqrt(abs(a * d - b * c)))
        self._add(f'<path d="{"".join(map(_outline, figures))}" {paint}/>')

    def _write(self, text: str, at: Point, room: float | None, *, filled: bool) -> None:
        size = next((word[:-2] for word in str(self.font).split() if word.endswith("px")), "")
        is_long = room and size.isdecimal() and len(text) * int(size) * LETTER_WIDTH > room
        fit = (
            f' textLength="{number(room or 0)}" lengthAdjust="spacingAndGlyphs"' if is_long else ""
        )
        baseline = _BASELINES.get(self.text_baseline)
        matrix = " ".join(map(number, (*self._style["matrix"][:4], *self._placed(*at))))
        self._add(
            f'<text transform="matrix({matrix})" style="font: {escaped(str(self.font))}" '
            f'text-anchor="{_ANCHORS.get(self.text_align, "start")}" {self._paint(filled, 1)}{fit}'
            + (f' dominant-baseline="{baseline}"' if baseline else "")
            + f">{escaped(text)}</text>"
        )

    def _paint(self, filled: bool, scale: float) -> str:
        style = self.fill_style if filled else self.stroke_style
        colour = escaped(style) if isinstance(style, str) else self._palette.soft
        faded = f' opacity="{number(self.global_alpha)}"' if self.global_alpha < 1 else ""
        if filled:
            return f'fill="{colour}"{faded}'
        dashes = " ".join(number(length * scale) for length in self._style["dash"])
        return (
            f'fill="none" stroke="{colour}" stroke-width="{number(self.line_width * scale)}" '
            f'stroke-linejoin="{escaped(self.line_join)}" stroke-linecap="{escaped(self.line_cap)}"'
            + (f' stroke-dasharray="{dashes}"' if dashes else "")
            + faded
        )

    def _add(self, mark: str) -> None:
        if len(self._marks) <= MOST_MARKS:
            self._marks.append(mark)


def shapes_in(sketch: Sketch) -> list[Shape]:
    return sketch._shapes


def svg_of(sketch: Sketch, description: str) -> str:
    return Drawing().svg("".join(sketch._marks), sketch.width, sketch.height, said(description))


def description_of(sketch: Sketch) -> str:
    counts = Counter(shape.kind for shape in sketch._shapes)
    named = {
        "rectangle": plural("{count} rectangle", "{count} rectangles", counts["rectangle"]),
        "circle": plural("{count} circle", "{count} circles", counts["circle"]),
    }
    if shapes := [named[kind] for kind in counts if kind in named]:
        return phrase("A drawing with {shapes}.", shapes=listed(shapes))
    return phrase("A drawing.")


def canvas_names() -> list[str]:
    """All that an ipycanvas Canvas has to draw with."""
    own = [name for name in vars(Sketch) if not name.startswith("_")]
    return [*own, *_STYLES, *_BATCHES, *_OTHER_CALLS.split(), *_OTHER_SETTINGS.split()]


class _UnknownNameError(FifteensError, AttributeError):
    pass


def _unknown(name: str) -> _UnknownNameError:
    missing = phrase("The canvas has no {name}.", name=quoted(name))
    return _UnknownNameError(joined([missing, did_you_mean(name, canvas_names())], ""))


def _check_numbers(*values: object) -> None:
    for value in values:
        if not isinstance(value, int | float | Real) or not math.isfinite(value):
            wrong = quoted(value)
            raise FifteensError(phrase("The canvas needs a number, and got {wrong}.", wrong=wrong))


def _at(values: Any, place: int) -> Any:
    return values[place] if hasattr(values, "__iter__") else values


def _outline(figure: _Figure) -> str:
    points = " ".join(f"{number(round(x, 1))},{number(round(y, 1))}" for x, y in figure.points)
    return points and f"M{points}{'Z' * bool(figure.kind)}"
