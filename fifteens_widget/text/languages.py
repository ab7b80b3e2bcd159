"""The languages that there are: a .po file for each, ours or a teacher's."""

import gettext
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, TypedDict

from .po_files import entries

LOCALES = Path(__file__).parent / "locales"
TEMPLATE = LOCALES / "messages.pot"
LOCALES_VARIABLE = "FIFTEENS_LOCALES"
"""Names the folder of a teacher's own catalogues, if it is not the usual one."""

TAG = re.compile(r"[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?")

_RIGHT_TO_LEFT = ("ar", "ckb", "dv", "fa", "he", "prs", "ps", "sd", "ug", "ur", "yi")
_PLURAL_RULE = re.compile(r"\bplural=([^;\n]+)")


class Catalogue(TypedDict):
    """The messages that the views say for themselves."""

    tag: str
    direction: Literal["ltr", "rtl"]
    languages: list[str]
    """The tags of all that there are."""
    plurals: list[int]
    """Which form each count below 200 takes. Past that, the last hundred repeat."""
    messages: dict[str, list[str]]


@dataclass(eq=False)
class Language:
    """Each message's forms, by its key. One that is missing is said in English."""

    tag: str
    messages: dict[str, list[str]] = field(default_factory=dict, repr=False)
    form_for: Callable[[int], int] = field(default=lambda count: int(count != 1), repr=False)

    @cached_property
    def direction(self) -> Literal["ltr", "rtl"]:
        return "rtl" if self.tag.partition("-")[0] in _RIGHT_TO_LEFT else "ltr"

    @property
    def views(self) -> Catalogue:
        return {
            "tag": self.tag,
            "direction": self.direction,
            "languages": languages(),
            "plurals": self._plurals,
            "messages": self._for_views,
        }

    def find(self, key: str, count: int | None = None) -> str | None:
        forms = self.messages.get(key, ())
        form = self.form_for(count) if forms and count is not None else 0
        return forms[form] if form < len(forms) else None

    @cached_property
    def _plurals(self) -> list[int]:
        return [self.form_for(count) for count in range(200 if self.messages else 0)]

    @cached_property
    def _for_views(self) -> dict[str, list[str]]:
        used = entries(template_for_views()) if self.messages else ()
        return {key: self.messages[key] for key, _, _ in used if key in self.messages}


ENGLISH = Language("en")


def languages() -> list[str]:
    """The tags that `language` knows."""
    return [ENGLISH.tag, *catalogue_files()]


def language(*tags: str | None) -> Language:
    """The language nearest to the first tag, such as "fr-CA", that has one. Else English."""
    tag = next(filter(None, map(nearest_tag, tags)), ENGLISH.tag)
    return ENGLISH if tag == ENGLISH.tag else _load(tag, catalogue_files()[tag])


def nearest_tag(tag: str | None) -> str | None:
    wanted = _plain(tag or "")
    near = (wanted, wanted.partition("-")[0]) if wanted else ()
    return next((each for each in near if each in languages()), None)


def own_folder() -> Path:
    """Where a teacher corrects a language or adds one."""
    usual = os.path.expanduser("~/fifteens-languages")  # noqa: PTH111 (Path's fails with no home)
    return Path(os.environ.get(LOCALES_VARIABLE) or usual)


def catalogue_files() -> dict[str, tuple[Path, ...]]:
    """For each tag, ours and then the teacher's, whose entries take the place of ours."""
    return _files_in(LOCALES, own_folder())


def look_again() -> None:
    """The folders and files are otherwise read once."""
    _files_in.cache_clear()
    _load.cache_clear()


def template_for_views() -> str:
    """The part of the template that JavaScript says."""
    blocks = TEMPLATE.read_text("utf-8").split("\n\n")
    return "\n\n".join(block for block in blocks if " frontend/" in block)


def _plain(tag: str) -> str:
    return tag.strip().lower().replace("_", "-")


@cache
def _files_in(*folders: Path) -> dict[str, tuple[Path, ...]]:
    paths = [path for folder in folders for path in folder.glob("*.po")]
    tags = sorted({_plain(path.stem) for path in paths} - {ENGLISH.tag})
    return {
        tag: tuple(path for path in paths if _plain(path.stem) == tag)
        for tag in filter(TAG.fullmatch, tags)
    }


@cache
def _load(tag: str, paths: tuple[Path, ...]) -> Language:
    loaded = Language(tag)
    for path in paths:
        read = entries(path.read_text("utf-8-sig", errors="replace"))
        loaded.messages |= {entry.key: entry.forms for entry in read if entry.is_ready}
        if rule := _PLURAL_RULE.search(loaded.messages.pop("", [""])[0]):
            with suppress(ValueError):  # `fifteens language` says what is wrong with it.
                loaded.form_for = gettext.c2py(rule[1])
    return loaded
