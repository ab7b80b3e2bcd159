"""Ten frames: two rows of five, as many frames as the sum needs."""

from dataclasses import dataclass

from ...text import listed, phrase
from .pen import Figure, Pen, Picture, placed

_CELL = 41
_BETWEEN = 26
_RADIUS = 14


@dataclass(frozen=True)
class Frames(Picture):
    """Counters for each part, with dashed places up to the target. Five needs one row only."""

    parts: tuple[int, ...]
    target: int | None = None
    apart: bool = False
    """Each part starts a frame of its own."""

    def draw(self, pen: Pen) -> Figure:
        counters = self._counters()
        needed = max([self.target or 1, *(cell + 1 for cell in counters)])
        frames = max(-(-needed // 10), 2 if self.apart else 1)
        cells = 5 if self.target and needed <= 5 and not self.apart else frames * 10
        marks = _boxes(pen, cells)
        if not self.apart:
            waiting = range(sum(self.parts), self.target or 0)
            marks += [pen.ring(*_centre(cell), _RADIUS) for cell in waiting]
        for cell, (tone, index) in sorted(counters.items(), key=lambda item: item[1]):
            marks.append(pen.counter(*_centre(cell), _RADIUS, tone, f"counter-{tone}-{index}"))
        parts = listed(self.parts or (0,))
        title = phrase("Ten frames with {parts} counters.", parts=parts)
        if self.target:
            title = phrase(
                "Ten frames with {parts} counters, with room for {target}.",
                parts=parts,
                target=self.target,
            )
        return Figure("".join(marks), *_size(cells), title)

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


@dataclass(frozen=True)
class CrossedOut(Picture):
    """Counters, of which the last few are taken away."""

    whole: int
    taken: int

    def draw(self, pen: Pen) -> Figure:
        cells = -(-max(self.whole, 1) // 10) * 10
        marks = _boxes(pen, cells)
        for cell in range(self.whole):
            x, y = _centre(cell)
            if cell < self.whole - self.taken:
                marks.append(pen.counter(x, y, _RADIUS, 1, f"counter-{cell}"))
            else:
                cross = pen.disc(_RADIUS, 0) + pen.line("M-14 -14l28 28m0 -28l-28 28", 3, 0)
                marks.append(placed(cross, x, y, f"crossed-{cell}"))
        title = phrase(
            "Counters: {whole}. Crossed out: {taken}.", whole=self.whole, taken=self.taken
        )
        return Figure("".join(marks), *_size(cells), title)


def _boxes(pen: Pen, cells: int) -> list[str]:
    centres = map(_centre, range(cells))
    return [pen.box(x - _CELL / 2, y - _CELL / 2, _CELL, _CELL) for x, y in centres]


def _size(cells: int) -> tuple[float, float]:
    right, bottom = _centre(min(cells, 20) - 1)[0], _centre(cells - 1)[1]
    return right + _CELL / 2 + 2, bottom + _CELL / 2 + 2


def _centre(cell: int) -> tuple[float, float]:
    frame, place = divmod(cell, 10)
    x = frame % 2 * (5 * _CELL + _BETWEEN) + (place % 5 + 0.5) * _CELL
    y = frame // 2 * (2 * _CELL + _BETWEEN / 2) + (place // 5 + 0.5) * _CELL
    return x + 2, y + 2
