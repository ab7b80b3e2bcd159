"""All that a host tells a session: who has come, by what address, and where else they can go."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, TypedDict

from ..engine import FifteensError
from ..text import Language, nearest_tag
from .address import Address
from .events import Event, Sink, deliver
from .reader import Reader, known_language


class Place(TypedDict):
    """A page that the header or a menu leads to."""

    id: Literal["play", "lessons", "practice", "maker", "teach", "assignment"]
    href: str


class LanguageWishes(TypedDict):
    """Tags, in the order in which they count."""

    asked: str | None
    own: str | None
    group: str | None


class ReadingWishes(TypedDict):
    """Whether the address and the teacher want the page read aloud."""

    asked: bool | None
    group: bool


class Page(TypedDict):
    """What a view knows of the visit."""

    is_whole: bool
    pupil: str | None
    places: list[Place]
    lang: LanguageWishes
    read_aloud: ReadingWishes


@dataclass(frozen=True)
class Visit:
    """With nothing set, a widget in a notebook's cell."""

    query: str = ""
    is_whole: bool = False
    """The screen has the page to itself."""
    places: tuple[Place, ...] = ()
    pupil: str | None = None
    """In a class, the key that keeps apart the storage of pupils who share a tablet."""
    sink: Sink | None = None
    reader: Reader = field(default_factory=Reader, compare=False)
    give_way: Callable[[], None] = field(default=lambda: None, compare=False)
    """Call before long work. Where pupils share one computer, the others then go first."""

    @cached_property
    def address(self) -> Address:
        """Raises FifteensError if it is too long."""
        return Address.parse(self.query)

    @property
    def language(self) -> Language:
        return self.reader.language(self._asked.lang)

    @property
    def linked_lang(self) -> str | None:
        """For links. They name a language only if this address does, or it would outrank all."""
        return self.language.tag if nearest_tag(self._asked.lang) else None

    @cached_property
    def _asked(self) -> Address:
        with suppress(FifteensError):
            return self.address
        return Address()

    def report(self, event: Event) -> Any:
        """Raises NotSavedError if the sink fails."""
        return deliver(event, self.sink)

    def in_language(self, tag: str | None) -> "Visit":
        """As if the address had asked for it, though the other screens of its page have not."""
        if tag is None:
            return self
        query = replace(self._asked, lang=known_language(tag).tag).query()
        return replace(self, query=query, reader=replace(self.reader))

    def embedded(self) -> "Visit":
        """The same visit, for a screen that is only part of the page."""
        return replace(self, is_whole=False)

    def href(self, path: str, address: Address | None = None) -> str:
        """A link to another of our pages, in the same language."""
        page, hash_sign, fragment = path.partition("#")
        query = replace(address or Address(), lang=self.linked_lang).query()
        return f"{page}{'?' * bool(query)}{query}{hash_sign}{fragment}"

    def page(self) -> Page:
        places: list[Place] = [{**place, "href": self.href(place["href"])} for place in self.places]
        asked, reader = self._asked, self.reader
        return {
            "is_whole": self.is_whole,
            "pupil": self.pupil,
            "places": places,
            "lang": {"asked": asked.lang, "own": reader.own, "group": reader.group},
            "read_aloud": {"asked": asked.wants_reading(), "group": reader.read_aloud},
        }
