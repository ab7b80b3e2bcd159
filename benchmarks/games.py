"""The solver and the coach on all ten games.

With --write, the counts go into the package's measured.json and the table in docs/games.md.
"""

import argparse
import json
import re
from pathlib import Path

from benchmarks._timing import coached, dealt, percentile, report, timed
from fifteens_widget.analysis import exact_chance, is_luck_only, measured_chances, solve
from fifteens_widget.analysis.simulation.measured import MEASURED_FILE
from fifteens_widget.engine import GAMES, Rules, find_rules

DOCS_PAGE = Path(__file__).parent.parent / "docs" / "games.md"
TABLE = re.compile(r"\| Game \| Winnable \|.*?\n\n", re.DOTALL)
DEALS = 10_000
# Deals solved and deals coached, where the coach has to search before most of its moves.
SMALLER_SAMPLES = {"fourteen-out": (2_000, 2_000), "pyramid": (DEALS, 500)}


def measure(rules: Rules, solved: int, played: int) -> dict[str, float]:
    solves = [timed(solve, dealt(rules, deal)) for deal in range(1, solved + 1)]
    verdicts = [solution.winnable for solution, _ in solves]
    in_time = sum(found.winnable is not None and seconds < 2 for found, seconds in solves)
    report(f"{rules.title}: decided within 2 s", f"{in_time / solved:.2%}", "at least 99%")
    wins, hint_seconds = coached(rules, range(1, played + 1))
    slow = percentile(hint_seconds, 99) * 1000
    report(f"{rules.title}: hint, 99th percentile", f"{slow:.1f} ms", "under 200 ms")
    report(f"{rules.title}: winnable", f"{verdicts.count(True):,} of {solved:,}")
    report(f"{rules.title}: won by the coach", f"{wins:,} of {played:,}")
    return {
        "solved": solved,
        "winnable": verdicts.count(True),
        "undecided": verdicts.count(None),
        "coached": played,
        "coach_wins": wins,
        **({"exact": round(float(exact_chance(rules)), 8)} if is_luck_only(rules) else {}),
    }


def table() -> str:
    """The measured counts in Markdown."""
    lines = [
        "| Game | Winnable | Undecided | Coach wins "
        "| Deals solved | Deals coached | Exact chance |",
        "|---|--:|--:|--:|--:|--:|--:|",
    ]
    for name, chances in measured_chances().items():
        shares = " | ".join(
            f"{x:.2%}" for x in (chances.winnable, chances.undecided, chances.coach)
        )
        exact = "" if chances.exact is None else f"{chances.exact:.4%}"
        sizes = f"{chances.solved:,} | {chances.coached:,}"
        lines.append(f"| {GAMES[name].title} | {shares} | {sizes} | {exact} |")
    return "\n".join(lines) + "\n\n"


def write(counts: dict[str, dict[str, float]]) -> None:
    games = json.loads(MEASURED_FILE.read_text(encoding="utf-8"))["games"] | counts
    data = {"version": 1, "games": {name: games[name] for name in GAMES}}
    MEASURED_FILE.write_text(json.dumps(data, indent=2) + "\n", encoding="utf-8")
    page = DOCS_PAGE.read_text(encoding="utf-8")
    DOCS_PAGE.write_text(TABLE.sub(table(), page), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", default=list(GAMES))
    parser.add_argument("--deals", type=int, default=DEALS, help="the most deals of each game")
    parser.add_argument("--write", action="store_true")
    args = parser.parse_args()
    counts = {}
    for rules in map(find_rules, args.games):
        sizes = SMALLER_SAMPLES.get(rules.id, (DEALS, DEALS))
        counts[rules.id] = measure(rules, *(min(size, args.deals) for size in sizes))
    if args.write:
        write(counts)


if __name__ == "__main__":
    main()
