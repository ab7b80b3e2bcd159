"""Calling a pupil's function, and saying in plain words when it goes wrong."""

import traceback
from collections.abc import Callable
from typing import Any

from ...engine.errors import quoted


class NotYetError(Exception):
    """What a pupil should look at next."""


def function_from(work: object) -> Callable[..., Any]:
    if not callable(work):
        raise NotYetError(
            f"I need a function, and got {quoted(work)}. Give its name with no brackets after it."
        )
    return work


def call(function: Callable[..., Any], given: str, *inputs: object) -> Any:
    """`given` describes the inputs, for when the function fails."""
    try:
        return function(*inputs)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)[1:]
        own = [frame for frame in frames if frame.filename == frames[0].filename and frame.line]
        line = f"\nLook at this line: {own[-1].line}" if own else ""
        raise NotYetError(
            f"For {given}, your function stopped with {type(error).__name__}: {error}.{line}"
        ) from error
