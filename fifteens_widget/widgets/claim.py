"""A statement in a lesson, with the computation that backs it."""

from collections.abc import Callable

from ..engine import FifteensError
from .visit import is_served


def claim(statement: str, test: Callable[[], object]) -> None:
    """Print the statement with a tick, or raise if `test()` is false.

    A pupil's page under Voilà skips the test, so a slow one keeps nobody waiting.
    """
    if not callable(test):
        raise FifteensError('Give the test as a function, as in claim("…", lambda: 7 + 8 == 15).')
    if not is_served():
        if not test():
            raise FifteensError(f"This claim is false: {statement}")
        print(f"✓ {statement}")
