"""Reading what a browser sends. Nothing in a message is trusted to be well formed."""

from typing import Any, TypeVar

from ..engine import FifteensError

Json = dict[str, Any]
Value = TypeVar("Value")

_LONGEST_LIST = 200


class MessageError(FifteensError):
    """A message that this table's front end would never send."""

    def __init__(self) -> None:
        super().__init__("The table did not understand that. Nothing has changed.")


def field(message: Json, name: str, kind: type[Value]) -> Value:
    value = message.get(name)
    if type(value) is not kind:
        raise MessageError
    return value


def texts(message: Json, name: str) -> list[str]:
    items = field(message, name, list)
    if not 0 < len(items) <= _LONGEST_LIST or not all(isinstance(item, str) for item in items):
        raise MessageError
    return items
