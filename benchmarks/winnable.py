"""Solve deals 1 to 31999 of Fifteens and of Nines. It fails if a known count has changed."""

import sys

from benchmarks._timing import dealt, report
from fifteens_widget.analysis import solve
from fifteens_widget.engine import GAMES

DEALS = range(1, 32000)
WINNABLE_NINES = 1699
UNWINNABLE_FIFTEENS = [
    *(3568, 4773, 6402, 6518, 7673, 7764, 7994, 11225, 12595, 17654),
    *(18621, 19001, 20657, 24130, 25176, 25347, 26090, 26246, 29441, 31836),
]


def verdicts(game: str, deals: range | list[int]) -> dict[int, bool | None]:
    return {deal: solve(dealt(GAMES[game], deal)).winnable for deal in deals}


def main() -> None:
    lost = {deal: found for deal, found in verdicts("fifteens", DEALS).items() if not found}
    report("Fifteens: deals not won", ", ".join(map(str, lost)))
    nines = list(verdicts("nines", DEALS).values())
    report("Nines: deals won", f"{nines.count(True):,}")
    is_as_known = nines.count(True) == WINNABLE_NINES and None not in nines
    if not is_as_known or lost != dict.fromkeys(UNWINNABLE_FIFTEENS, False):
        sys.exit("These are not the counts in docs/coach.md.")


if __name__ == "__main__":
    main()
