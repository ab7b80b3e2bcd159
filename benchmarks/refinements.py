"""Two refinements of "fewest", written as a pupil would write a strategy."""

import argparse
from collections import Counter
from functools import cache

from fifteens_widget import simulate
from fifteens_widget.analysis import View, can_be_split
from fifteens_widget.engine import GAMES, RankSet

HIGH_SET = (10, 11, 12, 13)


def preference(ranks: RankSet) -> tuple[bool, int, list[int]]:
    return ranks != HIGH_SET, len(ranks), [-rank for rank in reversed(ranks)]


def biggest(sets: list[RankSet]) -> RankSet:
    return min(sets, key=preference)


@cache
def splits(ranks: RankSet) -> bool:
    return can_be_split(GAMES["fifteens"], ranks) is not False


def never_stranding(sets: list[RankSet], view: View) -> RankSet:
    left = Counter((*view.board, *view.hidden))
    for ranks in sorted(sets, key=preference):
        if splits(tuple(sorted((left - Counter(ranks)).elements()))):
            return ranks
    return biggest(sets)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=30_000)
    deals = parser.parse_args().deals
    # The references are from a program that shares no code with this one.
    for strategy, reference in ((biggest, "98.8%"), (never_stranding, "98.9%")):
        result = simulate("fifteens", strategy, deals, cores="all", progress=False)
        print(f"{result} (reference: {reference})")


if __name__ == "__main__":
    main()
