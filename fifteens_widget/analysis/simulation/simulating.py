"""Playing many deals with one strategy."""

import os
import sys
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice
from typing import Literal

from ...engine import DealError, FifteensError, Rules, find_rules, parse_deal
from ...engine.errors import quoted
from .own_strategy import Strategy
from .players import Batch, Player, player_for
from .win_rate import Outcome, Result

MOST_GAMES = 10_000_000
_QUIET_SECONDS, _SECONDS_BETWEEN_REPORTS = 2.0, 0.25


class _Ledger:
    """The outcomes of a run, at a byte a deal, since there can be millions."""

    _UNPLAYED = 2

    def __init__(self, deals: Sequence[int]) -> None:
        self._deals = deals
        self.marks = bytearray([self._UNPLAYED]) * len(deals)

    def __len__(self) -> int:
        return len(self.marks) - self.marks.count(self._UNPLAYED)

    def __iter__(self) -> Iterator[Outcome]:
        marked = zip(self._deals, self.marks, strict=True)
        return (Outcome(deal, bool(mark)) for deal, mark in marked if mark != self._UNPLAYED)

    def __repr__(self) -> str:
        return f"<{len(self):,} outcomes>"


def outcomes(
    game: str | Rules = "fifteens",
    strategy: str | Strategy = "fewest",
    deals: int | Iterable[int] = range(1, 1001),
) -> Iterator[Outcome]:
    """Play one deal each time the next outcome is asked for. `deals` may be endless."""
    _, play = player_for(find_rules(game), strategy)
    return (Outcome(deal, play(deal)) for deal in map(parse_deal, _as_deals(deals)))


def simulate(
    game: str | Rules = "fifteens",
    strategy: str | Strategy = "fewest",
    deals: int | Iterable[int] = range(1, 1001),
    *,
    cores: int | Literal["all"] = 1,
    progress: bool | Callable[[int, int], None] = True,
) -> Result:
    """Play these deals (or deals 1 to `deals`) and count the wins.

    `strategy` is "random", "most", "fewest", "coach" or a function that picks one of the sets it
    is handed. An interrupted run returns the games it finished. `progress` may be a function of
    the games played and the games in all.
    """
    rules = find_rules(game)
    name, play = player_for(rules, strategy)
    numbers = _checked_deals(deals)
    line = _ProgressLine()
    report = progress if callable(progress) else line.show if progress else None
    ledger, games, interrupted = _Ledger(numbers), 0, False
    try:
        with closing(_batches(play, numbers, _checked_cores(cores), callable(strategy))) as batches:
            for places, wins in batches:
                ledger.marks[places] = wins
                games += len(wins)
                if report:
                    report(games, len(numbers))
    except KeyboardInterrupt:
        interrupted = True
    finally:
        line.clear()
    return Result(rules.title, name, ledger.marks.count(True), len(ledger), interrupted, ledger)


def _batches(
    play: Player, deals: Sequence[int], cores: int, is_own: bool
) -> Generator[Batch, None, None]:
    if cores > 1 and len(deals) > 1 and sys.platform != "emscripten":
        from .workers import can_share, play_on_cores

        if can_share(is_own):
            return play_on_cores(play, deals, cores)
    return ((slice(at, at + 1), [play(deal)]) for at, deal in enumerate(deals))


def _as_deals(deals: int | Iterable[int]) -> Iterable[int]:
    if isinstance(deals, int) and not isinstance(deals, bool):
        return range(1, deals + 1)
    if isinstance(deals, str | bytes) or not isinstance(deals, Iterable):
        raise DealError(
            f"Give the deals as a count such as 1000, or as range(1, 1001), not {quoted(deals)}."
        )
    return deals


def _checked_deals(deals: int | Iterable[int]) -> Sequence[int]:
    given = _as_deals(deals)
    numbers = given if isinstance(given, range) else list(islice(given, MOST_GAMES + 1))
    if not numbers:
        raise DealError("There are no deals to play. Try deals=1000.")
    if numbers[MOST_GAMES:]:
        raise DealError(f"One simulation plays {MOST_GAMES:,} games at most.")
    if isinstance(numbers, range):
        parse_deal(numbers[0]), parse_deal(numbers[-1])
        return numbers
    return [parse_deal(deal) for deal in numbers]


def _checked_cores(cores: int | str) -> int:
    available = os.cpu_count() or 1
    if cores == "all":
        return available
    if not isinstance(cores, int) or isinstance(cores, bool) or cores < 1:
        raise FifteensError(f'cores is a whole number from 1, or "all", not {quoted(cores)}.')
    return min(cores, available)


class _ProgressLine:
    """One line that counts the games of a long run, and is wiped at its end."""

    def __init__(self) -> None:
        # A notebook paints standard error red, which would look like a fault.
        in_notebook = "ipykernel" in sys.modules
        self._stream = sys.stdout if in_notebook else sys.stderr
        self._wanted = in_notebook or self._stream.isatty()
        self._due = time.monotonic() + _QUIET_SECONDS
        self._width = 0

    def show(self, games: int, total: int) -> None:
        if self._wanted and (now := time.monotonic()) >= self._due:
            self._due = now + _SECONDS_BETWEEN_REPORTS
            text = f"Played {games:,} of {total:,} games ({games / total:.0%})"
            self._width = len(text)
            print(f"\r{text}", end="", file=self._stream, flush=True)

    def clear(self) -> None:
        if self._width:
            print(f"\r{' ' * self._width}\r", end="", file=self._stream, flush=True)
