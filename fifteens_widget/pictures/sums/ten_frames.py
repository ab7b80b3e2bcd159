"""Ten frames: two rows of five, as many frames as the sum needs."""

from dataclasses import dataclass

from ...text import listed, phrase
from .pen import Figure, Pen, Picture

_CELL = 41
_BETWEEN = 26
_RADIUS = 14


@dataclass(frozen=True)
class Frames(Picture):
    """Counters for each part, with dashed places up to the target."""

    parts: tuple[int, ...]
    target: int | None = None
    apart: bool = False
    """Each part starts a frame of its own."""

    def draw(self, pen: Pen) -> Figure:
        counters = self._counters()
        needed = max([self.target or 1, *(cell + 1 for cell in counters)])
        frames = max(-(-needed // 10), 2 if self.apart else 1)
        marks = []
        for cell in range(frames * 10):
            x, y = _centre(cell)
            marks.append(pen.box(x - _CELL / 2, y - _CELL / 2, _CELL, _CELL))
        if not self.apart:
            waiting = range(sum(self.parts), self.target or 0)
            marks += [pen.ring(*_centre(cell), _RADIUS) for cell in waiting]
        for cell, (tone, index) in sorted(counters.items(), key=lambda item: item[1]):
            marks.append(pen.counter(*_centre(cell), _RADIUS, tone, f"counter-{tone}-{index}"))
        right = _centre(min(frames, 2) * 10 - 1)[0]
        bottom = _centre(frames * 10 - 1)[1]
        parts = listed(self.parts or (0,))
        title = phrase("Ten frames with {parts} counters.", parts=parts)
        if self.target:
            title = phrase(
                "Ten frames with {parts} counters, with room for {target}.",
                parts=parts,
                target=self.target,
            )
        return Figure("".join(marks), right + _CELL / 2 + 2, bottom + _CELL / 2 + 2, title)

    def _counters(self) -> dict[int, tuple[int, int]]:
        """The part in each cell, and which of its counters that is."""
        counters, start = {}, 0
        for tone, part in enumerate(self.parts):
            if self.apart:
                start = -(-start // 10) * 10
            # A part's last counters fill up the ten, so that making ten moves only those.
            filling = min(-start % 10, part)
            for offset in range(part):
                counters[start + offset] = (tone, (offset - filling) % part)
            start += part
        return counters


def _centre(cell: int) -> tuple[float, float]:
    frame, place = divmod(cell, 10)
    x = frame % 2 * (5 * _CELL + _BETWEEN) + (place % 5 + 0.5) * _CELL
    y = frame // 2 * (2 * _CELL + _BETWEEN / 2) + (place // 5 + 0.5) * _CELL
    return x + 2, y + 2
