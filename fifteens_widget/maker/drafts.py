"""A teacher's games in the making, as her browser keeps them. See docs/formats.md."""

import json
import time
from typing import NamedTuple, TypedDict

from ..engine import Rules, SaveError
from ..engine.formats import from_link, to_link
from ..protocol.commands import conforms
from .fields import Fields, fields_of

DOCUMENT = "maker"
VERSION = 1
MOST_DRAFTS = 20


class Draft(NamedTuple):
    """The fields as they stand, and the last rules that they made."""

    fields: Fields
    rules: Rules
    id: str | None = None
    """None until it is edited: before that there is no work to keep."""
    edited: float = 0

    @classmethod
    def of(cls, rules: Rules) -> "Draft":
        return cls(fields_of(rules), rules)


class _Stored(TypedDict):
    id: str
    edited: float
    fields: Fields
    link: str


class _Document(TypedDict):
    version: int
    site: str
    site_edited: float
    drafts: list[_Stored]


class Drafts:
    """Of two copies of a draft the later stands, so tabs can write in any order."""

    def __init__(self) -> None:
        self.kept: dict[str, Draft] = {}
        """By id, the latest first."""
        self.site = ""
        """The address of the teacher's static page or class."""
        self._site_edited = 0.0

    def keep(self, draft: Draft) -> None:
        drafts = sorted([*self.kept.values(), draft], key=lambda each: (-each.edited, each.id))
        self.kept = {}
        for each in drafts:
            if each.id and len(self.kept) < MOST_DRAFTS:
                self.kept.setdefault(each.id, each)

    def now(self) -> float:
        """Later than all that is kept, even if another computer's clock stamped it."""
        latest = max([self._site_edited, *(draft.edited for draft in self.kept.values())])
        return max(time.time(), latest + 0.001)

    def set_site(self, site: str) -> None:
        self.site, self._site_edited = site, self.now()

    def text(self) -> str | None:
        document: _Document = {
            "version": VERSION,
            "site": self.site,
            "site_edited": self._site_edited,
            "drafts": [
                {
                    "id": name,
                    "edited": each.edited,
                    "fields": each.fields,
                    "link": to_link(each.rules),
                }
                for name, each in self.kept.items()
            ],
        }
        return json.dumps(document) if self.kept or self._site_edited else None

    def merge(self, text: str) -> None:
        try:
            data = json.loads(text)
        except (ValueError, RecursionError):
            data = None
        if not conforms(data, _Document) or data["version"] != VERSION:
            raise SaveError("These are not the maker's drafts.")
        for each in data["drafts"][:MOST_DRAFTS]:
            known = self.kept.get(each["id"])
            if not known or known.edited < each["edited"]:
                self.keep(
                    Draft(each["fields"], from_link(each["link"]), each["id"], each["edited"])
                )
        if data["site_edited"] > self._site_edited:
            self.site, self._site_edited = data["site"], data["site_edited"]
