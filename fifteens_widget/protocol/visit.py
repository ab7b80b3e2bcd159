"""All that a host tells a session: who has come, by what address, and where else they can go."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, TypedDict

from ..engine import FifteensError
from ..text import ENGLISH, Language, language
from .address import Address
from .events import Event, Sink, deliver


class Place(TypedDict):
    """A page that the header or a menu leads to."""

    id: Literal["play", "lessons", "practice", "maker"]
    href: str


class Page(TypedDict):
    """What a view knows of the visit."""

    is_whole: bool
    pupil: str | None
    places: list[Place]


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

    @property
    def address(self) -> Address:
        """Raises FifteensError if it is too long."""
        return Address.parse(self.query)

    @cached_property
    def language(self) -> Language:
        with suppress(FifteensError):
            return language(self.address.lang)
        return ENGLISH

    def report(self, event: Event) -> Any:
        """Raises NotSavedError if the sink fails."""
        return deliver(event, self.sink)

    def embedded(self) -> "Visit":
        """The same visit, for a screen that is only part of the page."""
        return replace(self, is_whole=False)

    def href(self, path: str, address: Address | None = None) -> str:
        """A link to another of our pages, in the same language."""
        lang = None if self.language is ENGLISH else self.language.tag
        page, hash_sign, fragment = path.partition("#")
        query = replace(address or Address(), lang=lang).query()
        return f"{page}{'?' * bool(query)}{query}{hash_sign}{fragment}"

    def page(self) -> Page:
        places: list[Place] = [{**place, "href": self.href(place["href"])} for place in self.places]
        return {"is_whole": self.is_whole, "pupil": self.pupil, "places": places}
