"""The simple strategies' win rates, and how fast the simulator plays them."""

import argparse
from time import process_time

from benchmarks._timing import report
from fifteens_widget.analysis import simulate

# From a program that shares no code with this one.
REFERENCE = {"most": "8.5%", "random": "26.1%", "fewest": "98.5%"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200_000)
    deals = parser.parse_args().deals
    for strategy, rate in REFERENCE.items():
        start = process_time()
        result = simulate("fifteens", strategy, deals)
        speed = deals / (process_time() - start)
        print(f"{result} (reference: {rate})")
        target = "at least 10,000" if strategy == "fewest" else ""
        report(f"{strategy}: games a second", f"{speed:,.0f}", target)


if __name__ == "__main__":
    main()
