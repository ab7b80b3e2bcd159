"""Reading the fields of a kept game."""

from typing import Any, TypeVar

from ..protocol import MalformedError

Json = dict[str, Any]
Value = TypeVar("Value")


def field(message: Json, name: str, kind: type[Value]) -> Value:
    value = message.get(name)
    if type(value) is not kind:
        raise MalformedError
    return value
