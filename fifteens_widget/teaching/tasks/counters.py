"""Filling a ten frame by tapping its cells."""

from collections.abc import Hashable, Sequence

from ...engine.words import sum_text
from ...pictures.sums import BLANK, Equation, Picture, Sum
from ...text import joined, phrase, plural
from . import slips
from .activity import Command, Controls, Group, Item, Note
from .brief import Brief
from .marking import PICTURE, Help, Task
from .wording import cheered


class FillFrame(Task):
    """Some counters are there already, and the pupil adds the rest. Any cells will do."""

    kind = "counters"
    answered_by = "drawing"

    def __init__(self, have: int, part: int, *, rings: bool) -> None:
        self._have, self._part, self._whole = have, part, have + part
        add = phrase("Add counters to make {whole}.", whole=self._whole)
        super().__init__(
            joined([plural("Here is {count}.", "Here are {count}.", have), add]),
            phrase(
                "Draw more counters to make {whole}. Write how many you drew.", whole=have + part
            ),
        )
        self.fact, self.equation = (have, part), f"{have} + {BLANK} = {self._whole}"
        self._rings = rings
        self._cells = range(5 if self._whole <= 5 else -(-self._whole // 10) * 10)
        self._added: set[int] = set()

    @property
    def worked(self) -> str:
        numbers = {"have": self._have, "part": self._part, "whole": self._whole}
        return phrase("{have} and {part} more make {whole}.", **numbers)

    @property
    def short_answer(self) -> str:
        return str(self._part)

    def worked_id(self) -> Hashable:
        return self._have, self._part

    def help(self) -> Help:
        return Help(
            phrase("How many counters are there now?"),
            phrase("Put a counter on each ring."),
            (),
            phrase(
                "Count on from {have}, and stop at {whole}.", have=self._have, whole=self._whole
            ),
        )

    def respond(self, command: Command) -> None:
        empty = {str(cell): cell for cell in self._cells[self._have :]}
        if command.get("do") == "tap" and (cell := empty.get(str(command.get("id")))) is not None:
            (self._added.add if command.get("on", True) else self._added.discard)(cell)
            self.shown = ()
            if self.note and self.note.tone != "help":
                self.note = None
        elif command.get("do") == "check":
            self._check(len(self._added))

    def _check(self, count: int) -> None:
        if not count:
            self.note = Note("info", phrase("Tap an empty box to add a counter."), "no-counters")
        elif count == self._part:
            self.mark(str(count), count, None)
            self.conclude(cheered(sum_text([self._have, count])))
        else:
            self.mark(str(count), count, slips.of_missing([self._have], self._whole, count))

    def pictures(self) -> Sequence[Picture]:
        parts = (self._have, len(self._added)) if self._added else (self._have,)
        if self.done:
            return [Sum(*parts, target=self._whole, views="bond bar equation")]
        return self.shown or [Sum(*parts, target=self._whole, views="line bond")]

    def controls(self) -> Controls:
        return {"groups": [self._frame(start) for start in self._cells[::10]]}

    def _frame(self, start: int) -> Group:
        rings = self._rings or self.rung >= PICTURE
        items: list[Item] = [
            {
                "id": str(cell),
                "name": phrase("Box {number}", number=cell + 1),
                "on": cell < self._have or cell in self._added,
                "given": cell < self._have,
                "lit": rings and self._have <= cell < self._whole,
                "off": self.done or cell < self._have,
            }
            for cell in self._cells[start : start + 10]
        ]
        label = phrase("Ten frame {number}", number=start // 10 + 1)
        return {"style": "frame", "label": label, "items": items, "columns": 5}

    def on_paper(self) -> Sequence[Picture]:
        return [Sum(self._have, target=self._whole, views="frames"), Equation(self.equation)]


def fill_frame(brief: Brief) -> Task:
    parts = brief.fact or sorted(brief.pair(), reverse=brief.level < 3)
    return FillFrame(parts[0], parts[1], rings=brief.level == 1)
