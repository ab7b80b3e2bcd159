"""Timing the analysis in process CPU time, which other work on the machine does not inflate."""

from collections.abc import Callable, Iterable
from time import process_time
from typing import TypeVar

from fifteens_widget.analysis import hint
from fifteens_widget.engine import Position, Rules, apply_move, shuffled_deck

Answer = TypeVar("Answer")


def dealt(rules: Rules, deal: int) -> Position:
    return Position.dealt(rules, shuffled_deck(rules, deal))


def timed(question: Callable[[Position], Answer], position: Position) -> tuple[Answer, float]:
    start = process_time()
    return question(position), process_time() - start


def coached(rules: Rules, deals: Iterable[int]) -> tuple[int, list[float]]:
    """The wins from following every hint, and the seconds that each hint took."""
    wins, seconds = 0, []
    for deal in deals:
        position = dealt(rules, deal)
        while not position.is_won:
            advice, taken = timed(hint, position)
            seconds.append(taken)
            if advice is None:
                break
            for move in advice.moves:
                position = apply_move(position, move)
        wins += position.is_won
    return wins, seconds


def percentile(values: list[float], percent: int) -> float:
    return sorted(values)[(len(values) - 1) * percent // 100]


def report(what: str, figure: str, target: str = "") -> None:
    print(f"{what}: {figure}{f' (target: {target})' if target else ''}", flush=True)
