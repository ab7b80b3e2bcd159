"""Sharing a simulation between cores. Only imported when it is asked for: Pyodide has none."""

import multiprocessing
import signal
import sys
from collections.abc import Generator, Sequence
from multiprocessing.connection import Connection, wait
from time import monotonic
from typing import cast

from .own_strategy import StrategyError
from .players import Batch, Player

# A forked worker inherits a function defined in a notebook, which could not be sent to it.
_CAN_FORK = sys.platform == "linux"
_SECONDS_A_BATCH = 0.1


def can_share(is_own_function: bool) -> bool:
    return _CAN_FORK or not is_own_function


def play_on_cores(play: Player, deals: Sequence[int], cores: int) -> Generator[Batch, None, None]:
    """Closing the generator stops the workers."""
    context = multiprocessing.get_context("fork" if _CAN_FORK else "spawn")
    workers, pipes, unplayed = [], [], len(deals)
    try:
        for core in range(cores):
            receiver, sender = context.Pipe(duplex=False)
            share = (play, deals[core::cores], core, cores, sender)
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
                unplayed -= len(message[1])
                yield message
        if unplayed:
            raise StrategyError("A worker stopped before its games were played. Try cores=1.")
    finally:
        for worker in workers:
            worker.kill()
            worker.join()


def _work(play: Player, deals: Sequence[int], first: int, step: int, pipe: Connection) -> None:
    """Play `deals`, which stand at `first`, `first + step`… in the whole list."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent takes an interrupt for everyone.
    wins: list[bool] = []
    due = monotonic() + _SECONDS_A_BATCH
    try:
        for played, deal in enumerate(deals, 1):
            wins.append(play(deal))
            if monotonic() >= due or played == len(deals):
                end = first + step * len(wins)
                pipe.send((slice(first, end, step), wins))
                first, wins, due = end, [], monotonic() + _SECONDS_A_BATCH
    except StrategyError as error:
        pipe.send(error)
