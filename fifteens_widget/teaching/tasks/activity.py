"""Anything a pupil does in one step of a lesson: it takes commands and describes what to draw."""

from collections.abc import Container, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from ...engine import Card, FifteensError
from ...engine.errors import quoted
from ...pictures import card_svg
from ...pictures.sums import Pen, Picture, Words, picture_svg

Command = Mapping[str, Any]
Json = dict[str, Any]
Tone = Literal["right", "retry", "help", "info"]

LONGEST_TEXT = 600


class Note(NamedTuple):
    """What is being said to the pupil."""

    tone: Tone
    text: str


class Activity:
    """The base of tasks, examples and games. A view knows no subclass, only the snapshot."""

    kind = "activity"
    title = "Your turn"

    def __init__(self, prompt: str) -> None:
        self.prompt = checked_text(prompt)
        self.done = False
        self.note: Note | None = None
        self.where: Json = {"lesson": None, "step": None}
        """Added to each event that this reports."""

    def handle(self, command: Command) -> None:
        """Obey a command from a view. One that makes no sense now is ignored."""

    def pictures(self) -> Sequence[Picture]:
        return ()

    def controls(self) -> Json:
        """Any of "groups" (things to tap), "entry" (a number to type) and "found" (a list)."""
        return {}

    def buttons(self) -> list[Json]:
        return []

    def on_paper(self) -> Sequence[Picture]:
        """The question as a still picture."""
        return self.pictures()

    def identity(self) -> str:
        """What tells this from another activity with the same prompt."""
        return " ".join(picture.draw(Pen()).title for picture in self.on_paper())

    def snapshot(self) -> Json:
        return {
            "kind": self.kind,
            "prompt": self.prompt,
            "pictures": [panel.svg() for each in self.pictures() for panel in each.panels()],
            "groups": [],
            "entry": None,
            "found": None,
            **self.controls(),
            "buttons": self.buttons(),
            "note": self.note._asdict() if self.note else None,
            "done": self.done,
        }

    def picture(self, *, ink: bool = False) -> str:
        """The question as SVG, without its answer. `ink` is black and white."""
        return picture_svg(self.on_paper(), ink=ink)

    def _repr_svg_(self) -> str:
        return picture_svg([Words(self.prompt), *self.on_paper()], page=True)

    def __repr__(self) -> str:
        return f"<{self.title}: {self.prompt}>"


def checked_text(text: object) -> str:
    if not isinstance(text, str) or not 0 < len(text.strip()) <= LONGEST_TEXT:
        raise FifteensError(
            f"A lesson needs text of 1 to {LONGEST_TEXT} characters here, not {quoted(text)}."
        )
    return text.strip()


def button(do: str, label: str, *, main: bool = False, enabled: bool = True) -> Json:
    return {"do": do, "label": label, "main": main, "enabled": enabled}


def group(style: str, label: str, items: Sequence[Json], columns: int) -> Json:
    """Things to tap. Each item has an id and a name, and may have text, svg, on, lit and off."""
    return {"style": style, "label": label, "items": list(items), "columns": columns}


def card_group(
    cards: Sequence[Card],
    *,
    label: str = "Cards",
    chosen: Container[str] | None = None,
    lit: Container[str] = (),
    gone: Container[str] = (),
    locked: bool = False,
) -> Json:
    """Cards to tap, named by their ids. With `chosen`, a tap switches a card on or off."""
    items = [
        {
            "id": card.id,
            "name": card.name,
            "svg": _face(card),
            "on": None if chosen is None else card.id in chosen,
            "lit": card.id in lit,
            "gone": card.id in gone,
            "off": locked or card.id in gone,
        }
        for card in cards
    ]
    rows = 1 if len(cards) <= 5 else max(2, -(-len(cards) // 5))
    return group("cards", label, items, max(1, -(-len(cards) // rows)))


def named_card(command: Command, cards: Iterable[Card]) -> Card | None:
    return next((card for card in cards if card.id == command.get("id")), None)


def switched(chosen: list[Card], card: Card, command: Command) -> list[Card]:
    """A tap says what it wants, so a repeated one changes nothing."""
    others = [each for each in chosen if each.id != card.id]
    if not command.get("on", True):
        return others
    return chosen if len(others) < len(chosen) else [*chosen, card]


@lru_cache(maxsize=128)
def _face(card: Card) -> str:
    return card_svg(card, face="numerals")
