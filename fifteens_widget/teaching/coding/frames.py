"""Checking a pupil's drawing of a ten frame. Any size, place and colours will do."""

from collections import Counter
from itertools import combinations

from ..races.sketch import Shape, Sketch
from .calling import NotYetError, call, function_from

WIDTH, HEIGHT = 340, 160


def judge_frame(work: object) -> str:
    draw = function_from(work)
    for count in (7, 3, 0, 1, 2, 4, 5, 6, 8, 9, 10):
        sketch = Sketch(WIDTH, HEIGHT)
        call(draw, f"the number {count}", sketch, count)
        _judge_counters(sketch.shapes, _boxes(sketch.shapes), count)
    return "Ten boxes, and the right counters for every number from 0 to 10."


def _distinct(shapes: list[Shape], kind: str) -> list[Shape]:
    """A shape that is both filled and outlined counts once."""
    return list({(round(s.x), round(s.y)): s for s in shapes if s.kind == kind}.values())


def _boxes(shapes: list[Shape]) -> list[Shape]:
    rectangles = _distinct(shapes, "rectangle")
    # A border or a background is not a box.
    boxes = [r for r in rectangles if not any(r.holds(o) for o in rectangles if o is not r)]
    if len(boxes) != 10:
        raise NotYetError(f"A ten frame has 10 boxes, and I count {len(boxes)}.")
    rows, columns = Counter(round(b.y) for b in boxes), Counter(round(b.x) for b in boxes)
    if sorted((len(rows), len(columns))) != [2, 5]:
        raise NotYetError("You have 10 boxes. Now line them up in 2 rows of 5.")
    page = Shape("rectangle", WIDTH / 2, HEIGHT / 2, WIDTH, HEIGHT, filled=False)
    if not all(map(page.holds, boxes)):
        raise NotYetError(f"A box is off the canvas, which is {WIDTH} wide and {HEIGHT} tall.")
    for one, other in combinations(boxes, 2):
        if abs(one.x - other.x) < one.width - 2 and abs(one.y - other.y) < one.height - 2:
            raise NotYetError("Some boxes overlap. Move them apart, or make them smaller.")
    return boxes


def _judge_counters(shapes: list[Shape], boxes: list[Shape], count: int) -> None:
    counters = _distinct([shape for shape in shapes if shape.filled], "circle")
    if len(counters) != count:
        raise NotYetError(
            f"The boxes are right. For the number {count}, I count {len(counters)} "
            f"counter{'s' * (len(counters) != 1)}."
        )
    if sum(any(map(box.holds, counters)) for box in boxes) != count:
        raise NotYetError(
            "Each counter must fit in a box of its own. "
            "A rectangle is placed by its corner, but a circle by its middle."
        )
