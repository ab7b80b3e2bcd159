"""All that knows a language. docs/architecture.md says how to write a sentence."""

from .counts import count_word
from .languages import ENGLISH, Catalogue, Language, language, languages, nearest_tag
from .phrases import (
    Drawn,
    Text,
    capitalised,
    joined,
    listed,
    looked_up,
    number,
    percent,
    phrase,
    phrase_for,
    plural,
    reading,
    said,
    shown,
    speaking,
    translated,
    unchanging,
)
from .typed_numbers import read_number

__all__ = [
    "ENGLISH",
    "Catalogue",
    "Drawn",
    "Language",
    "Text",
    "capitalised",
    "count_word",
    "joined",
    "language",
    "languages",
    "listed",
    "looked_up",
    "nearest_tag",
    "number",
    "percent",
    "phrase",
    "phrase_for",
    "plural",
    "read_number",
    "reading",
    "said",
    "shown",
    "speaking",
    "translated",
    "unchanging",
]
