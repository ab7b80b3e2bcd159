"""Sharing a simulation between cores. Only imported when it is asked for: Pyodide has none."""

import multiprocessing
import signal
import sys
from collections.abc import Generator, Sequence
from multiprocessing.connection import Connection, wait
from time import monotonic
from typing import cast

from .own_strategy import StrategyError
from .players import Player

# A forked worker inherits a function defined in a notebook, which could not be sent to it.
_CAN_FORK = sys.platform == "linux"
_SECONDS_A_BATCH = 0.1


def can_share(is_own_function: bool) -> bool:
    return _CAN_FORK or not is_own_function


def play_on_cores(
    play: Player, deals: Sequence[int], cores: int
) -> Generator[tuple[int, int], None, None]:
    """Wins and games, a batch at a time. Closing the generator stops the workers."""
    context = multiprocessing.get_context("fork" if _CAN_FORK else "spawn")
    workers, pipes, unplayed = [], [], len(deals)
    try:
        for core in range(cores):
            receiver, sender = context.Pipe(duplex=False)
            share = (play, deals[core::cores], sender)
            worker = context.Process(target=_work, args=share, daemon=True)  # type: ignore[attr-defined]
            worker.start()
            sender.close()
            workers.append(worker)
            pipes.append(receiver)
        while pipes:
            for pipe in cast(list[Connection], wait(pipes)):
                try:
                    message = pipe.recv()
                except EOFError:
                    pipes.remove(pipe)
                    continue
                if isinstance(message, StrategyError):
                    raise message
                unplayed -= message[1]
                yield message
        if unplayed:
            raise StrategyError("A worker stopped before its games were played. Try cores=1.")
    finally:
        for worker in workers:
            worker.kill()
            worker.join()


def _work(play: Player, deals: Sequence[int], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent takes an interrupt for everyone.
    wins = games = 0
    due = monotonic() + _SECONDS_A_BATCH
    try:
        for deal in deals:
            wins, games = wins + play(deal), games + 1
            if monotonic() >= due:
                pipe.send((wins, games))
                wins, games, due = 0, 0, monotonic() + _SECONDS_A_BATCH
        pipe.send((wins, games))
    except StrategyError as error:
        pipe.send(error)
