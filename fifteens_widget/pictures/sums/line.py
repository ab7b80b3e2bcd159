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
        marks = [self._axis(pen, end, unit)]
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

    def _axis(self, pen: Pen, end: int, unit: float) -> str:
        path, labels = f"M{_EDGE} {_AXIS}H{WIDTH - _EDGE}", []
        for value in range(end + 1):
            x, reach = _EDGE + value * unit, 4 if value % 5 else 7
            path += f"M{number(x)} {_AXIS - reach}v{2 * reach}"
            size = 18 if end == 10 else 12.5
            if value == self.target:
                labels.append(pen.box(x - 10, _AXIS + 9, 20, 24, WHOLE))
                labels.append(pen.text(value, x, _AXIS + 21, size, on="tint"))
            elif end <= 20 or (value % 5 == 0 and abs(value - (self.target or -9)) * unit > 20):
                labels.append(pen.text(value, x, _AXIS + 21, size))
        return pen.line(path) + "".join(labels)


def _hop(pen: Pen, length: float, label: str, tone: int) -> str:
    rise = min(30, 8 + length / 2)
    curve = (
        f"M0 -3C0 {number(-rise * 1.3)} {number(length)} {number(-rise * 1.3)} {number(length)} -3"
    )
    head = f"M{number(length - 5)} -10l5 7l4 -8"
    return pen.line(curve + head, 2.5, tone) + pen.text(label, length / 2, -rise - 12, 17)
