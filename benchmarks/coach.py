"""How often following hints wins Fifteens, and how long a hint takes."""

import argparse

from benchmarks._timing import coached, percentile, report
from fifteens_widget.analysis import Result
from fifteens_widget.engine import GAMES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1, help="the deal to start from")
    parser.add_argument("--deals", type=int, default=10_000)
    args = parser.parse_args()
    wins, seconds = coached(GAMES["fifteens"], range(args.first, args.first + args.deals))
    print(f"{Result('Fifteens', 'coach', wins, args.deals)} (target: at least 99.6%)")
    # The first hint of all builds tables, and the first that has a choice loads the estimate.
    first = max(seconds[:16]) + seconds[0]
    report("first hint, at most", f"{first * 1000:.0f} ms", "under 300 ms")
    report("hint, median", f"{percentile(seconds, 50) * 1000:.1f} ms")
    report("hint, 99th percentile", f"{percentile(seconds, 99) * 1000:.1f} ms", "under 50 ms")


if __name__ == "__main__":
    main()
