"""One step of a lesson, and the id that it keeps however it is reworded."""

import json
import re
from collections.abc import Callable, Container
from hashlib import blake2s
from itertools import count

from ...engine import FifteensError
from ...engine.errors import quoted
from ...pictures.sums import Bond, CardRow, Dice, Difference, Square, Sum
from ..tasks.activity import Activity, checked_text

END = "end"
"""The id of what follows a lesson's last step."""


class Step:
    """A way to make an activity afresh."""

    def __init__(self, make: Callable[[], Activity], title: str | None, id: str) -> None:
        self.make, self.id = make, id
        self.sample = make()
        """Never played. Making it now reports a teacher's mistake in the cell that holds it."""
        self.title = checked_text(title or self.sample.title)

    @property
    def needs_jupyter(self) -> bool:
        return self.sample.kind == "widget"

    def __repr__(self) -> str:
        return f"{self.title}: {self.sample.prompt}"


def made_id(kind: str, facts: object, taken: Container[str]) -> str:
    """From a step's numbers and cards, never its words. Twins are told apart by their order."""
    digest = blake2s(json.dumps(facts, default=_numbers_in).encode(), digest_size=3).hexdigest()
    ids = (f"{kind}-{digest}{f'-{twin}' * (twin > 1)}" for twin in count(1))
    return next(each for each in ids if each not in taken)


def given_id(id: object, taken: Container[str]) -> str:
    if not isinstance(id, str) or not re.fullmatch(r"[\w-]{1,40}", id) or id == END:
        raise FifteensError(
            f"An id is 1 to 40 letters, digits and hyphens, other than “{END}”, not {quoted(id)}."
        )
    if id in taken:
        raise FifteensError(f"Another step already has the id {quoted(id)}.")
    return id


def _numbers_in(picture: object) -> object:
    if isinstance(picture, Sum):
        return picture.parts
    if isinstance(picture, Bond | Dice | Difference):
        return picture.identity()
    if isinstance(picture, CardRow):
        return [card and card.rank for card in picture.cards]
    return picture.cells if isinstance(picture, Square) else None
