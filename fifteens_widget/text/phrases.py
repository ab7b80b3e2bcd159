"""Sentences that are looked up last, when it is known who is reading."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, Literal, Self, TypeVar, cast

from .direction import kept_whole, sums_in_order
from .languages import ENGLISH, Language

PLACEHOLDER = re.compile(r"\{(\w+)\}")

Fields = TypeVar("Fields", bound=Mapping[str, object])

_PLAIN = {str, int, float, bool, type(None)}
SLOT = re.compile(r"\{(\w+)(?::(\w+))?\}")
"""A translator may ask for a grammatical form of a value, as in `{card:acc}`."""
FORM = re.compile(r"\|(\w+)=")
"""And gives a translation its other forms, as in `дама|acc=даму`."""

_form: ContextVar[str | None] = ContextVar("form", default=None)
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


class Drawn(Text):
    """A picture's markup in any language, whose numbers are coordinates and not sums."""


def phrase(message: str, /, **values: object) -> Text:
    """A whole sentence or label, as in `phrase("{card} is on the pile.", card=name)`."""
    return Text(lambda to: _filled(to.messages.gettext(message), values, to))


def phrase_for(context: str, message: str, /, **values: object) -> Text:
    """For words that mean more than one thing, such as "Play". The translator sees `context`."""
    return Text(lambda to: _filled(to.messages.pgettext(context, message), values, to))


def plural(one: str, many: str, count: int, /, **values: object) -> Text:
    """The form that suits `count`, which also fills `{count}`."""
    values = {"count": number(count), **values}
    return Text(lambda to: _filled(to.messages.ngettext(one, many, count), values, to))


def looked_up(text: str, context: str | None = None) -> Text:
    """An author's words, such as a lesson's prompt: translated if a catalogue has them."""
    if isinstance(text, Text):
        return text
    if context:
        return Text(lambda to: to.messages.pgettext(context, text))
    return Text(lambda to: text and to.messages.gettext(text))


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


def reading() -> Language:
    """The present reader's language."""
    return _reader.get()


def shown(text: object) -> str:
    """As `said`, for words that a browser or a sheet will lay out."""
    return _shown(text, _reader.get())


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
        return _shown(data, to)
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


def _shown(text: object, to: Language) -> str:
    is_at_risk = to.direction == "rtl" and not isinstance(text, Drawn)
    return sums_in_order(_said(text, to)) if is_at_risk else _said(text, to)


def _said(text: object, to: Language) -> str:
    return text.say(to) if isinstance(text, Text) and to is not ENGLISH else str(text)


def _filled(message: str, values: Mapping[str, object], to: Language) -> str:
    # Not str.format, which would let a catalogue reach a value's attributes.
    if to is not ENGLISH:
        return _inflected(message, values, to)
    text, places = _split(message)
    for name, after in places:
        text += (str(values[name]) if name in values else f"{{{name}}}") + after
    return text


def _inflected(message: str, values: Mapping[str, object], to: Language) -> str:
    """A form that is asked for passes down, through a list for instance, to words that have it."""

    def fill(slot: re.Match[str]) -> str:
        name, form = slot.groups()
        if name not in values:
            return f"{{{name}}}"
        if not isinstance(value := values[name], Text):
            return kept_whole(str(value), to.direction)
        token = _form.set(form or _form.get())
        try:
            return value.say(to)
        finally:
            _form.reset(token)

    usual, *others = FORM.split(message)
    forms = dict(zip(others[::2], others[1::2], strict=True))
    return SLOT.sub(fill, forms.get(_form.get() or "", usual))


@lru_cache(maxsize=4096)
def _split(message: str) -> tuple[str, tuple[tuple[str, str], ...]]:
    """The words before the first placeholder, then each one's name and the words after it."""
    first, *rest = PLACEHOLDER.split(message)
    return first, tuple(zip(rest[::2], rest[1::2], strict=True))
