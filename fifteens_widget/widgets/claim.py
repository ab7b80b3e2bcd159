"""A statement in a lesson, with the computation that backs it."""

from collections.abc import Callable
from contextlib import suppress

from ..engine import FifteensError
from ..teaching.lessons.notebooks import is_loading
from .visit import current_visit, is_served


def has_reader() -> bool:
    """Whether anyone sees each cell's output. A pupil who goes step by step does not."""
    if is_loading():
        return False
    with suppress(FifteensError):
        return not is_served() or current_visit().address.view == "page"
    return False


def claim(statement: str, test: Callable[[], object]) -> None:
    """Print the statement with a tick, or raise if `test()` is false.

    A pupil's page under Voilà skips the test, so a slow one keeps nobody waiting.
    """
    if not callable(test):
        raise FifteensError('Give the test as a function, as in claim("…", lambda: 7 + 8 == 15).')
    if has_reader():
        if not test():
            raise FifteensError(f"This claim is false: {statement}")
        print(f"✓ {statement}")
