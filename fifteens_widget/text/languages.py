"""Compiled catalogues: a folder for each language, with `messages.mo` and `views.json`."""

import gettext
import json
import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, TypedDict

LOCALES = Path(__file__).parent / "locales"
LOCALES_VARIABLE = "FIFTEENS_LOCALES"
"""Names a folder of further catalogues, which come before our own."""


class Catalogue(TypedDict):
    """The messages that the views say for themselves."""

    tag: str
    direction: Literal["ltr", "rtl"]
    plurals: list[int]
    """Which form each count below 200 takes. Past that, the last hundred repeat."""
    messages: dict[str, list[str]]


@dataclass(eq=False)
class Language:
    """Python's messages in one language, and the views'."""

    messages: gettext.NullTranslations
    views: Catalogue

    @property
    def tag(self) -> str:
        return self.views["tag"]


ENGLISH = Language(
    gettext.NullTranslations(), {"tag": "en", "direction": "ltr", "plurals": [], "messages": {}}
)


def languages() -> list[str]:
    """The tags that `language` knows."""
    return [ENGLISH.tag, *sorted(catalogue_folders())]


def language(tag: str | None) -> Language:
    """The language nearest to a tag such as "fr-CA", or English if there is none."""
    wanted = (tag or "").strip().lower().replace("_", "-")
    folders = catalogue_folders() if wanted else {}
    folder = folders.get(wanted) or folders.get(wanted.partition("-")[0])
    return _load(folder) if folder else ENGLISH


def catalogue_folders() -> dict[str, Path]:
    roots = [LOCALES, *map(Path, filter(None, [os.environ.get(LOCALES_VARIABLE)]))]
    compiled = (path for root in roots for path in root.glob("*/messages.mo"))
    return {path.parent.name.lower(): path.parent for path in compiled}


@cache
def _load(folder: Path) -> Language:
    with (folder / "messages.mo").open("rb") as file:
        messages = gettext.GNUTranslations(file)
    return Language(messages, json.loads((folder / "views.json").read_bytes()))
