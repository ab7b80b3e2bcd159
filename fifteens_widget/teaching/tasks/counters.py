"""Filling a ten frame by tapping its cells."""

from collections.abc import Sequence

from ...engine.words import sum_text
from ...pictures.sums import BLANK, Equation, Picture, Sum
from . import slips
from .activity import Command, Json, Note, group
from .brief import Brief
from .marking import PICTURE, Help, Task


class FillFrame(Task):
    """Some counters are there already, and the pupil adds the rest. Any cells will do."""

    kind = "counters"

    def __init__(self, have: int, part: int, *, rings: bool) -> None:
        self._have, self._part, self._whole = have, part, have + part
        super().__init__(
            f"Here {'is' if have == 1 else 'are'} {have}. Add counters to make {self._whole}.",
            f"Draw more counters to make {self._whole}. Write how many you drew.",
        )
        self.fact = (have, part)
        self._rings = rings
        self._cells = range(-(-self._whole // 10) * 10)
        self._added: set[int] = set()

    @property
    def question(self) -> str:
        return f"{self._have} + {BLANK} = {self._whole}"

    @property
    def worked(self) -> str:
        return f"{self._have} and {self._part} more make {self._whole}."

    @property
    def short_answer(self) -> str:
        return str(self._part)

    def help(self) -> Help:
        return Help(
            "A full frame holds 10. How many are there now?",
            "Put a counter on each ring.",
            (),
            f"Count on as you tap. Say {self._have + 1} first, and stop at {self._whole}.",
        )

    def respond(self, command: Command) -> None:
        empty = {str(cell): cell for cell in self._cells[self._have :]}
        if command.get("do") == "tap" and (cell := empty.get(str(command.get("id")))) is not None:
            (self._added.add if command.get("on", True) else self._added.discard)(cell)
            self.shown = ()
        elif command.get("do") == "check":
            self._check(len(self._added))

    def _check(self, count: int) -> None:
        if not count:
            self.note = Note("info", "Tap an empty box to add a counter.")
        elif count == self._part:
            self.mark(str(count), None)
            self.finish(f"{sum_text([self._have, count])}.")
        else:
            self.mark(str(count), slips.of_missing([self._have], self._whole, count))

    def pictures(self) -> Sequence[Picture]:
        parts = (self._have, len(self._added)) if self._added else (self._have,)
        if self.done:
            return [Sum(*parts, target=self._whole, views="cards bar equation")]
        return self.shown or [Sum(*parts, target=self._whole, views="line bar")]

    def controls(self) -> Json:
        rings = self._rings or self.rung >= PICTURE
        items = [
            {
                "id": str(cell),
                "name": f"Box {cell + 1}",
                "on": cell < self._have or cell in self._added,
                "given": cell < self._have,
                "lit": rings and self._have <= cell < self._whole,
                "off": self.done or cell < self._have,
            }
            for cell in self._cells
        ]
        frames = (items[at : at + 10] for at in self._cells[::10])
        return {"groups": [group("frame", f"Ten frame {n}", f, 5) for n, f in enumerate(frames, 1)]}

    def on_paper(self) -> Sequence[Picture]:
        return [Sum(self._have, target=self._whole, views="frames"), Equation(self.question)]


def fill_frame(brief: Brief) -> Task:
    parts = brief.fact or sorted(brief.pair(), reverse=brief.level < 3)
    return FillFrame(parts[0], parts[1], rings=brief.level == 1)
