"""The languages that there are: a .po file for each, ours or a teacher's."""

import gettext
import io
import json
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal, TypedDict

LOCALES = Path(__file__).parent / "locales"
TEMPLATE = LOCALES / "messages.pot"
LOCALES_VARIABLE = "FIFTEENS_LOCALES"
"""Names the folder of a teacher's own catalogues, if it is not the usual one."""

FOR_VIEWS = "views.json"
"""The entry of a compiled catalogue that holds what JavaScript says."""
TAG = re.compile(r"[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?")

_RIGHT_TO_LEFT = ("ar", "ckb", "dv", "fa", "he", "prs", "ps", "sd", "ug", "ur", "yi")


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
    """Python's messages in one language, and the views'. One that is missing is said in English."""

    tag: str
    messages: gettext.NullTranslations = field(default_factory=gettext.NullTranslations)

    @cached_property
    def direction(self) -> Literal["ltr", "rtl"]:
        return "rtl" if self.tag.partition("-")[0] in _RIGHT_TO_LEFT else "ltr"

    @property
    def views(self) -> Catalogue:
        return {
            "tag": self.tag,
            "direction": self.direction,
            "languages": languages(),
            "plurals": self._for_views["plurals"],
            "messages": self._for_views["messages"],
        }

    @cached_property
    def _for_views(self) -> Any:
        if self is ENGLISH:
            return {"plurals": [], "messages": {}}
        return json.loads(self.messages.gettext(FOR_VIEWS))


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


def compiled_catalogue(paths: Sequence[Path]) -> bytes:
    """The static app is given .mo files. Anywhere else they are made when first wanted."""
    if paths[0].suffix == ".mo":
        return paths[0].read_bytes()
    from .compiling import compiled

    return compiled(TEMPLATE, paths, FOR_VIEWS)


def _plain(tag: str) -> str:
    return tag.strip().lower().replace("_", "-")


@cache
def _files_in(*folders: Path) -> dict[str, tuple[Path, ...]]:
    sources = [path for folder in folders for path in folder.glob("*.po")]
    paths = sources or [*LOCALES.glob("*.mo")]
    tags = sorted({_plain(path.stem) for path in paths} - {ENGLISH.tag})
    return {
        tag: tuple(path for path in paths if _plain(path.stem) == tag)
        for tag in filter(TAG.fullmatch, tags)
    }


@cache
def _load(tag: str, paths: tuple[Path, ...]) -> Language:
    return Language(tag, gettext.GNUTranslations(io.BytesIO(compiled_catalogue(paths))))
