"""A command's shape is its handler's signature. Nothing that a browser sends is trusted."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from types import UnionType
from typing import (
    Any,
    Literal,
    NamedTuple,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from ..engine import FifteensError
from ..text import phrase

LONGEST_LIST = 1000


class MalformedError(FifteensError):
    """A message that our own views would never send."""

    def __init__(self) -> None:
        super().__init__(phrase("That was not understood. Nothing has changed."))


class Field(NamedTuple):
    """One keyword of a handler, or one key of a TypedDict."""

    kind: Any
    is_required: bool


@dataclass(frozen=True)
class Command:
    """`run(session, *, ...)` gets the fields that it names, and may return an answer."""

    run: Callable[..., object]
    keyed: bool = True
    """Meant for one game or question, and so dropped once another has taken its place."""

    @cached_property
    def fields(self) -> dict[str, Field]:
        kinds = get_type_hints(self.run)
        return {
            name: Field(kinds[name], parameter.default is parameter.empty)
            for name, parameter in inspect.signature(self.run).parameters.items()
            if parameter.kind is parameter.KEYWORD_ONLY
        }

    def arguments(self, message: Mapping[str, object]) -> dict[str, object]:
        if not _has_fields(message, self.fields):
            raise MalformedError
        return {name: message[name] for name in self.fields if name in message}


def conforms(value: object, kind: Any) -> bool:
    """Whether JSON data has this type. A TypedDict may have keys to spare."""
    if type(kind) is type:
        return kind is object or type(value) is kind or (kind is float and type(value) is int)
    origin, kinds = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return any(conforms(value, each) for each in kinds)
    if origin is Literal:
        return any(type(value) is type(each) and value == each for each in kinds)
    if origin in (list, dict):
        if not isinstance(value, origin) or len(value) > LONGEST_LIST:
            return False
        items = value.values() if isinstance(value, dict) else value
        return all(conforms(item, kinds[-1]) for item in items)
    if is_typeddict(kind):
        return isinstance(value, dict) and _has_fields(value, fields_of(kind))
    return type(value) is kind


@cache
def fields_of(shape: Any) -> dict[str, Field]:
    """The keys of a TypedDict, or the fields of a dataclass."""
    optional = getattr(shape, "__optional_keys__", ())
    return {name: Field(kind, name not in optional) for name, kind in get_type_hints(shape).items()}


def _has_fields(data: Mapping[str, object], fields: Mapping[str, Field]) -> bool:
    return all(
        conforms(data[name], field.kind) if name in data else not field.is_required
        for name, field in fields.items()
    )
