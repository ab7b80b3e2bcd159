"""Anything a pupil does in one step of a lesson: it takes commands and describes what to draw."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

from ...engine import Card, FifteensError
from ...engine.errors import quoted
from ...pictures import card_svg
from ...pictures.sums import CardRow, Picture, Words, picture_svg
from ...protocol import Event, Session, Visit
from ...protocol.events import Where
from ...text import Drawn, Language, Text, looked_up, phrase, speaking
from .signs import Sign, sign_for

Action = Literal[
    "tap", "type", "check", "help", "undo", "another", "more", "again", "total", "reset"
]
Given = dict[str, str | bool]
"""A command as a history keeps it: "do", and any of "id", "on" and "answer"."""
Command = Mapping[str, str | bool]
Tone = Literal["right", "retry", "help", "info"]

LONGEST_TEXT = 600


class Note(NamedTuple):
    """What is being said to the pupil."""

    tone: Tone
    text: str
    id: str


class Reply(TypedDict):
    """A note, as a view gets it."""

    tone: Tone
    text: str
    id: str
    sign: Sign | None


class Button(TypedDict):
    """One of the activity's own buttons in the action bar."""

    do: Action
    label: str
    main: bool
    enabled: bool


class Item(TypedDict):
    """Something to tap. With `on`, a tap switches it on or off."""

    id: str
    name: str
    lit: bool
    off: bool
    text: NotRequired[str]
    svg: NotRequired[str]
    on: NotRequired[bool | None]
    gone: NotRequired[bool]
    given: NotRequired[bool]


class Group(TypedDict):
    """Things to tap, of one kind."""

    style: Literal["cards", "frame", "options", "square"]
    label: str
    items: list[Item]
    columns: int


class Entry(TypedDict):
    """An equation with a box to type in."""

    before: str
    after: str
    decimal: bool
    typed: str
    is_checked: bool
    """What is typed has been answered, so the next digit replaces it."""
    value: str | None
    """The right answer, once it has been given."""


class Controls(TypedDict, total=False):
    """Things to tap, a number to type, and a list of what has been found."""

    groups: list[Group]
    entry: Entry
    found: list[str]


class Showing(TypedDict):
    """All that a view draws of an activity. It never holds the answer."""

    kind: str
    prompt: str
    stage: int
    pictures: list[str]
    on_felt: list[bool]
    """Which of the pictures are of cards."""
    groups: list[Group]
    entry: Entry | None
    found: list[str] | None
    buttons: list[Button]
    note: Reply | None
    done: bool


class Activity:
    """The base of tasks, examples and games. A view knows no subclass, only the snapshot."""

    kind = "activity"
    title: str = phrase("Your turn")
    stage = 0
    """Counts the questions that it has put in turn, such as "which?" and then "why?"."""

    def __init__(self, prompt: str) -> None:
        self.prompt: str = checked_text(prompt)
        self.done = False
        self.note: Note | None = None
        self.where: Where = {"lesson": None, "step": None, "step_id": None}
        self.visit = Visit()
        self.is_replaying = False

    def join(self, visit: Visit, changed: Callable[[], None]) -> None:
        """A session has taken this up. Call `changed` after a change that no command made."""
        self.visit = visit

    def handle(self, command: Command) -> None:
        """Obey a command from a view. One that makes no sense now is ignored."""

    def parts(self) -> Mapping[str, Session[Any]]:
        """Sessions that do this activity's work, such as a table."""
        return {}

    def own_history(self) -> list[Given] | None:
        """What `restore` needs, if repeating the activity's commands would not be enough."""
        return None

    def restore(self, history: list[Given]) -> None:
        """Go back to where `own_history` was taken. It came from a browser, so trust none of it."""

    def another(self) -> Callable[[], "Activity"] | None:
        """The way to make one more like this, if there is one."""
        return None

    def report(self, event: Event) -> Any:
        """Tell the visit's sink, unless it was told before a reload. Raises NotSavedError."""
        placed: Any = {**self.where, **event}
        return None if self.is_replaying else self.visit.report(placed)

    def pictures(self) -> Sequence[Picture]:
        return ()

    def controls(self) -> Controls:
        return {}

    def buttons(self) -> list[Button]:
        return []

    def on_paper(self) -> Sequence[Picture]:
        """The question as a still picture."""
        return self.pictures()

    def identity(self) -> str:
        """What tells this from another activity, however either is worded."""
        drawn = (picture for picture in self.on_paper() if not isinstance(picture, Words))
        return " ".join([self.kind, *(picture.identity() for picture in drawn)])

    def snapshot(self) -> Showing:
        panels = [panel for picture in self.pictures() for panel in picture.panels()]
        controls, note = self.controls(), self.note
        return {
            "kind": self.kind,
            "prompt": self.prompt,
            "stage": self.stage,
            "pictures": [panel.svg() for panel in panels],
            "on_felt": [isinstance(panel, CardRow) for panel in panels],
            "groups": controls.get("groups", []),
            "entry": controls.get("entry"),
            "found": controls.get("found"),
            "buttons": self.buttons(),
            "note": reply(note) if note else None,
            "done": self.done,
        }

    def picture(self, *, ink: bool = False) -> str:
        """The question as SVG, without its answer. `ink` is black and white."""
        return picture_svg(self.on_paper(), ink=ink)

    def _repr_svg_(self) -> str:
        return picture_svg([Words(self.prompt), *self.on_paper()], page=True)

    def __repr__(self) -> str:
        return f"<{self.title}: {self.prompt}>"


def reply(note: Note) -> Reply:
    return {"tone": note.tone, "text": note.text, "id": note.id, "sign": sign_for(note.id)}


def checked_text(text: object) -> Text:
    """An author's words, which a catalogue may translate."""
    if not isinstance(text, str) or not 0 < len(text.strip()) <= LONGEST_TEXT:
        raise FifteensError(
            f"A lesson needs text of 1 to {LONGEST_TEXT} characters here, not {quoted(text)}."
        )
    return text if isinstance(text, Text) else looked_up(text.strip())


def button(do: Action, label: str, *, main: bool = False, enabled: bool = True) -> Button:
    return {"do": do, "label": label, "main": main, "enabled": enabled}


def card_group(
    cards: Sequence[Card],
    *,
    label: str = phrase("Cards"),
    chosen: Container[str] | None = None,
    lit: Container[str] = (),
    gone: Container[str] = (),
    locked: bool = False,
) -> Group:
    """Cards to tap, named by their ids. With `chosen`, a tap switches a card on or off."""
    items: list[Item] = [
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
    rows = max(1, -(-len(cards) // 5))
    return {"style": "cards", "label": label, "items": items, "columns": -(-len(cards) // rows)}


def named_card(command: Command, cards: Iterable[Card]) -> Card | None:
    return next((card for card in cards if card.id == command.get("id")), None)


def switched(chosen: list[Card], card: Card, command: Command) -> list[Card]:
    """A tap says what it wants, so a repeated one changes nothing."""
    others = [each for each in chosen if each.id != card.id]
    if not command.get("on", True):
        return others
    return chosen if len(others) < len(chosen) else [*chosen, card]


@lru_cache(maxsize=128)
def _face(card: Card) -> Text:
    """Its title names the card, so it is drawn once for each language."""

    @lru_cache(maxsize=4)
    def drawn(language: Language) -> str:
        with speaking(language):
            return card_svg(card, face="numerals")

    return Drawn(drawn)
