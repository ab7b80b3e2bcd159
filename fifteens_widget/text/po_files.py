"""Reading a .po file as it stands, so that there is nothing to compile and nothing to go stale.

Babel, which writes and checks them, takes many times as long, and is not in the browser.
"""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

_STRINGS = r'(?:[ \t]*"[^\n]*"[ \t]*(?:\n|\Z))+'
_ENTRY = re.compile(
    rf"^(?P<notes>(?:#[^\n]*\n)*)(?:msgctxt(?P<context>{_STRINGS}))?msgid(?P<id>{_STRINGS})"
    rf"(?:msgid_plural{_STRINGS})?(?P<forms>(?:msgstr(?:\[\d+\])?{_STRINGS})+)",
    re.MULTILINE,
)
_FORM = re.compile(rf"msgstr(?:\[\d+\])?({_STRINGS})")
_FUZZY = re.compile(r"^#,.*\bfuzzy\b", re.MULTILINE)


class Entry(NamedTuple):
    """One message. The header's key is empty."""

    key: str
    forms: list[str]
    notes: str

    @property
    def is_ready(self) -> bool:
        return all(self.forms) and not (self.key and _FUZZY.search(self.notes))


def key_of(message: str, context: str | None = None) -> str:
    """As gettext names a message."""
    return f"{context}\x04{message}" if context else message


def entries(text: str) -> Iterator[Entry]:
    """A damaged entry is passed over, so one slip costs one message."""
    for found in _ENTRY.finditer(text):
        try:
            key = key_of(_unquoted(found["id"]), _unquoted(found["context"] or ""))
            yield Entry(key, [*map(_unquoted, _FORM.findall(found["forms"]))], found["notes"])
        except ValueError:
            continue


def _unquoted(lines: str) -> str:
    text = "".join([line.strip()[1:-1] for line in lines.split("\n")])
    return str(json.loads(f'"{text}"', strict=False)) if "\\" in text else text
