"""A number line, with a hop for each part."""

from dataclasses import dataclass
from itertools import accumulate

from ...text import phrase, phrase_for
from ..art import number
from .pen import WHOLE, WIDTH, Figure, Pen, Picture, placed

_AXIS = 58
_EDGE = 14


@dataclass(frozen=True)
class NumberLine(Picture):
    """From 0 to 10 or 20, or further where the sum needs it."""

    parts: tuple[int, ...]
    target: int | None = None
    ones: bool = False
    """The last part is counted on in numbered hops of one."""

    def draw(self, pen: Pen) -> Figure:
        end = -(-max(sum(self.parts), self.target or 0, 1) // 10) * 10
        unit = (WIDTH - 2 * _EDGE) / end
        marks = [_axis(pen, end, [self.target] if self.target is not None else [])]
        starts = accumulate(self.parts, initial=0)
        for tone, (start, part) in enumerate(zip(starts, self.parts, strict=False)):
            if self.ones and tone == len(self.parts) - 1 > 0:
                hops = [(start + n, 1, str(n + 1)) for n in range(part)]
            else:
                hops = [(start, part, f"+{part}" if tone else str(part))]
            for left, length, label in hops:
                hop = _hop(pen, length * unit, label, tone)
                marks.append(placed(hop, _EDGE + left * unit, _AXIS, f"hop-{left}-{length}"))
        return Figure("".join(marks), WIDTH, _AXIS + 34, self._title(end))

    def _title(self, end: int) -> str:
        if not self.parts:
            return phrase("A number line from 0 to {end}.", end=end)
        hops = str(self.parts[0])
        for part in self.parts[1:]:
            hops = phrase_for("hops", "{first}, then {next}", first=hops, next=part)
        return phrase("A number line from 0 to {end} with hops of {hops}.", end=end, hops=hops)


@dataclass(frozen=True)
class Hops(Picture):
    """From one number to another, forwards or back, in one hop or in numbered `ones`."""

    start: int
    stop: int
    ones: bool = False
    is_measured: bool = True
    """Otherwise the length of the hop is the question."""

    def draw(self, pen: Pen) -> Figure:
        end, length = -(-max(self.start, self.stop, 1) // 10) * 10, self.stop - self.start
        unit, way = (WIDTH - 2 * _EDGE) / end, 1 if length > 0 else -1
        label = f"{length:+}".replace("-", "−") if self.is_measured else "?"
        hops = [(self.start, length, label)]
        if self.ones:
            hops = [(self.start + way * n, way, str(n + 1)) for n in range(abs(length))]
        marks = [_axis(pen, end, [self.start, self.stop] if length > 0 else [self.start])]
        for left, size, text in hops:
            hop = _hop(pen, size * unit, text, int(length > 0))
            marks.append(placed(hop, _EDGE + left * unit, _AXIS, f"hop-{left}-{size}"))
        title = phrase("A number line. Hop back {hop} from {start}.", hop=-length, start=self.start)
        if length > 0:
            title = phrase(
                "A number line. Hop from {start} to {stop}.", start=self.start, stop=self.stop
            )
        return Figure("".join(marks), WIDTH, _AXIS + 34, title)


def _axis(pen: Pen, end: int, marked: list[int]) -> str:
    unit, size = (WIDTH - 2 * _EDGE) / end, 18 if end == 10 else 12.5
    path, labels = f"M{_EDGE} {_AXIS}H{WIDTH - _EDGE}", []
    for value in range(end + 1):
        x, reach = _EDGE + value * unit, 4 if value % 5 else 7
        path += f"M{number(x)} {_AXIS - reach}v{2 * reach}"
        if value in marked:
            labels.append(pen.box(x - 10, _AXIS + 9, 20, 24, WHOLE))
            labels.append(pen.text(value, x, _AXIS + 21, size, on="tint"))
        elif end <= 20 or (value % 5 == 0 and all(abs(value - n) * unit > 20 for n in marked)):
            labels.append(pen.text(value, x, _AXIS + 21, size))
    return pen.line(path) + "".join(labels)


def _hop(pen: Pen, length: float, label: str, tone: int) -> str:
    rise = min(30, 8 + abs(length) / 2)
    curve = (
        f"M0 -3C0 {number(-rise * 1.3)} {number(length)} {number(-rise * 1.3)} {number(length)} -3"
    )
    head = f"M{number(length - 5)} -10l5 7l4 -8"
    if length < 0:
        head = f"M{number(length + 5)} -10l-5 7l-4 -8"
    size = 12 if label.isdigit() and abs(length) < 12 * len(label) else 17
    return pen.line(curve + head, 2.5, tone) + pen.text(label, length / 2, -rise - 12, size)
