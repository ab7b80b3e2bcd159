"""How long the table takes to describe itself, after each move of a game."""

import statistics
from time import process_time

from benchmarks._timing import report
from fifteens_widget import Game, solve
from fifteens_widget.table import Host, TableSession

DEALS = range(1, 21)


def main() -> None:
    for remember in (False, True):
        seconds = []
        for deal in DEALS:
            session = TableSession(game := Game(deal=deal), host=Host(remember=remember))
            for move in solve(game).moves:
                game.play(move)
                start = process_time()
                session.snapshot()
                seconds.append(process_time() - start)
        report(
            f"a snapshot, remember={remember}", f"median {statistics.median(seconds) * 1e3:.2f} ms"
        )


if __name__ == "__main__":
    main()
