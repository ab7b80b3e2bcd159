"""How long a solve takes: on Fifteens, and on the hardest rules that the limits allow."""

from functools import partial

from benchmarks._timing import dealt, percentile, report, timed
from fifteens_widget.analysis import QUICK_BUDGET, hint, solve
from fifteens_widget.engine import GAMES
from tests.analysis.awkward import AWKWARD

DEALS, AWKWARD_DEALS = 10_000, 10


def main() -> None:
    seconds = [timed(solve, dealt(GAMES["fifteens"], deal))[1] for deal in range(1, DEALS + 1)]
    report("Fifteens: solve, median", f"{percentile(seconds, 50) * 1000:.2f} ms", "under 1 ms")
    report("Fifteens: solve, slowest", f"{max(seconds) * 1000:.0f} ms")
    for name, rules in AWKWARD.items():
        positions = [dealt(rules, deal) for deal in range(1, AWKWARD_DEALS + 1)]
        quick = max(timed(partial(solve, budget=QUICK_BUDGET), each)[1] for each in positions)
        report(f"{name}: slowest quick solve", f"{quick * 1000:.0f} ms", "about 300 ms at most")
        slowest = max(timed(hint, each)[1] for each in positions)
        report(f"{name}: slowest hint", f"{slowest * 1000:.0f} ms")


if __name__ == "__main__":
    main()
