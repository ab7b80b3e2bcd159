"""One sum, seen in several linked ways."""

from collections.abc import Iterable
from itertools import accumulate

from ...engine import Card, FifteensError
from ...engine.cards import HIGHEST_RANK, KING, Numeral, as_numerals
from ...engine.errors import did_you_mean, quoted
from .bars import Bars
from .bond import Bond
from .card_rows import CardRow, numeral_cards
from .line import NumberLine
from .pen import Figure, Pen, Picture, stacked
from .ten_frames import Frames
from .writing import BLANK, Equation

VIEWS = ("cards", "frames", "line", "bar", "equation")
"""Those that a sum shows unless it is told otherwise. It also has "bond"."""
LARGEST_PART = 50
MOST_PARTS = 16


class Sum(Picture):
    """Numbers or cards being added, as in `Sum(9, 6, target=15, views="frames equation")`.

    `target` marks what the sum is aiming for. `show_total=False` leaves the adding to the pupil.
    `apart` gives each part its own ten frame, `ones` counts the last part on in single hops, and
    `subtotals` writes the total so far under each card.
    """

    def __init__(
        self,
        *parts: int | Card,
        target: int | None = None,
        views: str | Iterable[str] = VIEWS,
        show_total: bool = True,
        apart: bool = False,
        ones: bool = False,
        subtotals: bool = False,
    ) -> None:
        self.parts = tuple(part.rank if isinstance(part, Card) else part for part in parts)
        check_numbers(self.parts, target)
        self.target, self.views, self.show_total = target, read_views(views), show_total
        self._apart, self._ones, self._subtotals = apart, ones, subtotals
        self._cards = tuple(part for part in parts if isinstance(part, Card))

    def panels(self) -> list[Picture]:
        panels: dict[str, Picture | None] = {
            "cards": self._card_row(),
            "frames": Frames(self.parts, self.target, self._apart),
            "line": NumberLine(self.parts, self.target, self._ones),
            "bar": Bars.of_parts(self.parts, self.target, show_total=self.show_total),
            "bond": Bond.of_parts(self.parts, self.target, show_total=self.show_total),
            "equation": Equation(self._equation()) if self.parts else None,
        }
        return [panel for view in self.views if (panel := panels[view])]

    def draw(self, pen: Pen) -> Figure:
        return stacked([panel.draw(pen) for panel in self.panels()])

    def identity(self) -> str:
        return f"Sum {self.parts} {self.target}"

    def __repr__(self) -> str:
        return f"<Sum {self._equation()}>"

    def _card_row(self) -> CardRow | None:
        if any(not 1 <= part <= HIGHEST_RANK for part in self.parts):
            return None
        labels = [str(total) for total in accumulate(self.parts)] if self._subtotals else []
        if labels and not self.show_total:
            labels[-1] = "?"
        given = len(self._cards) == len(self.parts)
        ranks = as_numerals(self.parts) if max(self.parts, default=0) > KING else self.parts
        return CardRow(self._cards if given else numeral_cards(ranks), labels=tuple(labels))

    def _equation(self) -> str:
        terms = " + ".join(map(str, self.parts)) or "0"
        if len(self.parts) < 2:
            return terms
        return f"{terms} = {sum(self.parts) if self.show_total else BLANK}"


def read_views(
    views: str | Iterable[str], known: tuple[str, ...] = (*VIEWS, "bond")
) -> tuple[str, ...]:
    names = views.lower().replace(",", " ").split() if isinstance(views, str) else list(views)
    for name in names:
        if name not in known:
            raise FifteensError(
                f"{quoted(name)} is not a view.{did_you_mean(str(name), known)} "
                f"The views are {', '.join(known)}."
            )
    return tuple(names)


def check_numbers(parts: tuple[int, ...], target: int | None = None) -> None:
    if len(parts) > MOST_PARTS:
        raise FifteensError(f"A picture of a sum has {MOST_PARTS} parts at most.")
    for value in (*parts, 0 if target is None else target):
        if type(value) not in (int, Numeral) or not 0 <= value <= LARGEST_PART:
            raise FifteensError(
                f"A picture of a sum takes whole numbers from 0 to {LARGEST_PART}, "
                f"not {quoted(value)}."
            )
