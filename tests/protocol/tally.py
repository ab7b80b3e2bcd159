"""The smallest screen that uses the whole contract."""

import json
from typing import ClassVar

from fifteens_widget import FifteensError
from fifteens_widget.protocol import Command, Session


class Tally(Session):
    """Keeps a set of numbers in the browser."""

    def __init__(self, visit=None, **parts):
        super().__init__(visit)
        self.numbers, self.presses, self._parts = set(), 0, parts

    def add(self, *, number_added: int, note: str | None = None):
        if number_added < 0:
            raise FifteensError("Too small.")
        self.presses += 1
        self.numbers.add(number_added)
        return note

    commands: ClassVar = {"add": Command(add), "renew": Command(Session.renew, keyed=False)}

    def describe(self):
        return {"numbers": sorted(self.numbers), "presses": self.presses}

    def parts(self):
        return self._parts

    def documents(self):
        return {"tally": json.dumps({"version": 1, "numbers": sorted(self.numbers)})}

    def take_up(self, name, text):
        try:
            kept = set(json.loads(text)["numbers"]) if text else set()
        except ValueError:
            raise FifteensError("Damaged.") from None
        self.numbers |= kept
        return self.numbers != kept
