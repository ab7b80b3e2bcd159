"""Checking a pupil's drawing of a ten frame. Any size, place, colours and calls will do."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import combinations, pairwise, product

from ...text import joined, phrase, plural
from .calling import NotYetError, function_from, guarded
from .prints import Prints
from .sketch import Shape, Sketch, shapes_in

WIDTH, HEIGHT = 340, 160

_COUNTS = (7, 3, 0, 1, 2, 4, 5, 6, 8, 9, 10)
_MOST_SHAPES = 500


def judge_frame(work: object, prints: Prints) -> str:
    draw, empty_colours = function_from(work, "canvas", "number"), set[str]()
    for count in _COUNTS:
        sketch = Sketch(WIDTH, HEIGHT)
        guarded(partial(draw, sketch, count), prints, partial(_case, count))
        shapes = list(dict.fromkeys(reversed(shapes_in(sketch))))[::-1]
        if len(shapes) > _MOST_SHAPES:
            raise NotYetError(phrase("That is far more shapes than a ten frame needs."))
        _judge_counters(shapes, _boxes(shapes), _counters(shapes, count, empty_colours), count)
    return phrase("Ten boxes, and the right counters for every number from 0 to 10.")


def _case(count: int) -> str:
    return phrase("I tried the number {number}.", number=count)


def _boxes(shapes: list[Shape]) -> list[Shape]:
    rectangles = list(
        {
            (round(s.x), round(s.y), round(s.width)): s for s in shapes if s.kind == "rectangle"
        }.values()
    )
    # A border or a background is not a box.
    boxes = [r for r in rectangles if not any(r.holds(o) and not o.holds(r) for o in rectangles)]
    if len(boxes) != 10 and len(ruled := _ruled_boxes(shapes)) >= min(len(boxes), 10):
        boxes = ruled
    if len(boxes) != 10:
        raise NotYetError(
            phrase("A ten frame has 10 boxes, and I count {boxes}.", boxes=len(boxes))
        )
    if sorted((len(_places(b.x for b in boxes)), len(_places(b.y for b in boxes)))) != [2, 5]:
        raise NotYetError(phrase("You have 10 boxes. Now line them up in 2 rows of 5."))
    if not all(map(Shape("rectangle", WIDTH / 2, HEIGHT / 2, WIDTH, HEIGHT).holds, boxes)):
        raise NotYetError(
            phrase(
                "A box is off the canvas, which is {width} wide and {height} tall.",
                width=WIDTH,
                height=HEIGHT,
            )
        )
    for one, other in combinations(boxes, 2):
        if abs(one.x - other.x) < one.width - 2 and abs(one.y - other.y) < one.height - 2:
            raise NotYetError(phrase("Some boxes overlap. Move them apart, or make them smaller."))
    return boxes


def _ruled_boxes(shapes: list[Shape]) -> list[Shape]:
    """The boxes that lines, and the edges of outlines, shut in between them."""
    edges = [shape for shape in shapes if shape.kind == "line" and min(shape[3:5]) < 1]
    edges += [e for s in shapes if s.kind == "rectangle" and not s.fill for e in _edges(s)]
    xs = _places(edge.x for edge in edges if edge.width < 1)[:20]
    ys = _places(edge.y for edge in edges if edge.height < 1)[:20]
    cells = (
        Shape.around("rectangle", [(left, top), (right, bottom)])
        for (left, right), (top, bottom) in product(pairwise(xs), pairwise(ys))
    )
    return [c for c in cells if all(any(e.holds(side) for e in edges) for side in _edges(c))]


def _edges(box: Shape) -> list[Shape]:
    _, x, y, width, height, _ = box
    upright = [Shape("line", x + side * width / 2, y, 0, height) for side in (-1, 1)]
    return upright + [Shape("line", x, y + side * height / 2, width, 0) for side in (-1, 1)]


def _places(values: Iterable[float]) -> list[float]:
    """In order, with those that all but touch counted once."""
    places: list[float] = []
    for value in sorted(values):
        if not places or value - places[-1] > 2:
            places.append(value)
    return places


def _counters(shapes: list[Shape], count: int, empty_colours: set[str]) -> list[Shape]:
    """A frame may have a disc in every box. The colour of its empty ones is learnt at the first."""
    discs = [shape for shape in shapes if shape.kind == "circle" and shape.fill and shape.width > 2]
    on_top = {(round(disc.x), round(disc.y), round(disc.width)): disc for disc in discs}.values()
    # What is drawn on a counter, such as a shine, is part of it.
    whole = [d for d in on_top if not any(o.holds(d) and o.width > d.width for o in on_top)]
    if len(whole) == 10 and count == _COUNTS[0]:
        colours = Counter(str(disc.fill).lower() for disc in whole)
        empty_colours |= {colour for colour in colours if colours[colour] == 10 - count}
    return [disc for disc in whole if str(disc.fill).lower() not in empty_colours]


def _judge_counters(
    shapes: list[Shape], boxes: list[Shape], counters: list[Shape], count: int
) -> None:
    if len(counters) != count:
        wrong = plural(
            "For the number {number}, I count {count} counter.",
            "For the number {number}, I count {count} counters.",
            len(counters),
            number=count,
        )
        has_rings = not counters and any(each.kind == "circle" for each in shapes)
        advice = phrase("A counter is a circle that is filled in.") if has_rings else None
        raise NotYetError(joined([phrase("The boxes are right."), wrong, advice]))
    if sum(any(map(box.holds, counters)) for box in boxes) != count:
        raise NotYetError(
            phrase(
                "Each counter must fit in a box of its own. "
                "A rectangle is placed by its corner, but a circle by its middle."
            )
        )
    if any(_is_covered(counter, shapes) for counter in counters):
        raise NotYetError(phrase("A counter is hidden under a box. Draw the box first."))


def _is_covered(counter: Shape, shapes: list[Shape]) -> bool:
    later = shapes[shapes.index(counter) + 1 :]
    return any(each.kind == "rectangle" and each.fill and each.holds(counter) for each in later)
