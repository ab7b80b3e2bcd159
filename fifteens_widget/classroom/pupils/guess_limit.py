"""A limit on wrong guesses."""

import math
import time
from collections.abc import Callable

GUESSES = 10
PERIOD_SECONDS = 60


class GuessLimit:
    """Allows each device `GUESSES` wrong guesses in any period of `PERIOD_SECONDS`."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._misses: list[tuple[str, float]] = []

    def note_miss(self, device: str) -> None:
        self._misses.append((device, self._clock()))

    def seconds_to_wait(self, device: str) -> int:
        oldest = self._clock() - PERIOD_SECONDS
        self._misses = [(who, when) for who, when in self._misses if when > oldest]
        own = [when for who, when in self._misses if who == device]
        return math.ceil(own[-GUESSES] - oldest) if len(own) >= GUESSES else 0
