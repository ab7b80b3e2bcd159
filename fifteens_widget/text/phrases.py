"""Sentences that are looked up last, when it is known who is reading."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, Literal, Self, TypeVar, cast

from .languages import ENGLISH, Language
from .po_files import key_of

PLACEHOLDER = re.compile(r"\{(\w+)\}")

Fields = TypeVar("Fields", bound=Mapping[str, object])

_PLAIN = {str, int, float, bool, type(None)}
_reader: ContextVar[Language] = ContextVar("reader", default=ENGLISH)


class Text(str):
    """A string in English, for Python, that can also say itself in any language.

    Slicing, joining or formatting one gives a plain English string, so a longer sentence is
    made by handing it to `phrase`, `listed` or `joined`.
    """

    say: Callable[[Language], str]

    def __new__(cls, say: Callable[[Language], str]) -> Self:
        text = super().__new__(cls, say(ENGLISH))
        text.say = say
        return text

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def phrase(message: str, /, **values: object) -> Text:
    """A whole sentence or label, as in `phrase("{card} is on the pile.", card=name)`."""
    return Text(lambda to: _filled(to.find(message) or message, values, to))


def phrase_for(context: str, message: str, /, **values: object) -> Text:
    """For words that mean more than one thing, such as "Play". The translator sees `context`."""
    return Text(lambda to: _filled(to.find(key_of(message, context)) or message, values, to))


def plural(one: str, many: str, count: int, /, **values: object) -> Text:
    """The form that suits `count`, which also fills `{count}`."""
    values = {"count": number(count), **values}
    english = one if count == 1 else many
    return Text(lambda to: _filled(to.find(one, count) or english, values, to))


def looked_up(text: str, context: str | None = None) -> Text:
    """An author's words, such as a lesson's prompt: translated if a catalogue has them."""
    if isinstance(text, Text):
        return text
    return Text(lambda to: to.find(key_of(text, context)) or text)


def listed(items: Iterable[object], joiner: Literal["and", "or"] = "and") -> Text:
    """As in "4, 5 and 6"."""
    *rest, last = items
    if not rest:
        return joined([last])
    first = rest[0]
    for item in rest[1:]:
        first = phrase_for("list", "{first}, {next}", first=first, next=item)
    if joiner == "or":
        return phrase_for("list", "{first} or {last}", first=first, last=last)
    return phrase_for("list", "{first} and {last}", first=first, last=last)


def joined(parts: Iterable[object], between: str = " ") -> Text:
    """Whole sentences one after another, or the terms of a sum. Empty parts are left out."""
    kept = [part for part in parts if part is not None and part != ""]
    return Text(lambda to: between.join(_said(part, to) for part in kept))


def capitalised(text: str) -> Text:
    def say(to: Language) -> str:
        words = _said(text, to)
        return words[:1].upper() + words[1:]

    return Text(say)


def number(value: float, places: int = 0) -> Text:
    """As in "1,326" or "2.5", always in the digits 0 to 9."""
    whole, _, fraction = f"{value:,.{places}f}".partition(".")
    first, *groups = whole.split(",")
    text = joined([first])
    for group in groups:
        text = phrase_for("number", "{thousands},{rest}", thousands=text, rest=group)
    if fraction:
        return phrase_for("number", "{whole}.{fraction}", whole=text, fraction=fraction)
    return text


def percent(share: float, places: int = 0) -> Text:
    return phrase_for("number", "{number}%", number=number(100 * share, places))


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Inside, `said` and `translated` give this language."""
    token = _reader.set(language)
    try:
        yield
    finally:
        _reader.reset(token)


def said(text: object) -> str:
    """The words for the present reader. Call it where they enter a picture, page or sheet."""
    return _said(text, _reader.get())


class _Unchanging(dict[str, Any]):
    said: tuple[Language, Any] | None = None


def unchanging(data: Fields) -> Fields:
    """Data that `translated` need not go through again until the language changes."""
    return cast(Fields, _Unchanging(data))


def translated(data: Any) -> Any:
    """Nested data as JSON can carry it, with every `Text` said for the present reader."""
    return _translated(data, _reader.get())


def _translated(data: Any, to: Language) -> Any:
    # Most of a snapshot is plain, and a call for each value would double the time.
    if isinstance(data, Text):
        return _said(data, to)
    if isinstance(data, (list, tuple)):
        return [item if type(item) in _PLAIN else _translated(item, to) for item in data]
    if isinstance(data, _Unchanging):
        if not data.said or data.said[0] is not to:
            data.said = to, _translated(dict(data), to)
        return data.said[1]
    if data is None or isinstance(data, (str, int, float)):
        return data
    fields = data if isinstance(data, (dict, Mapping)) else vars(data)
    return {k: v if type(v) in _PLAIN else _translated(v, to) for k, v in fields.items()}


def _said(text: object, to: Language) -> str:
    return text.say(to) if isinstance(text, Text) and to is not ENGLISH else str(text)


def _filled(message: str, values: Mapping[str, object], to: Language) -> str:
    # Not str.format, which would let a catalogue reach a value's attributes.
    text, places = _split(message)
    for name, after in places:
        text += (_said(values[name], to) if name in values else f"{{{name}}}") + after
    return text


@lru_cache(maxsize=4096)
def _split(message: str) -> tuple[str, tuple[tuple[str, str], ...]]:
    """The words before the first placeholder, then each one's name and the words after it."""
    first, *rest = PLACEHOLDER.split(message)
    return first, tuple(zip(rest[::2], rest[1::2], strict=True))
