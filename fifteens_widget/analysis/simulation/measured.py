"""How often each of the ten games can be won, as measured by `python -m benchmarks.games`."""

import json
from pathlib import Path
from typing import NamedTuple

MEASURED_FILE = Path(__file__).with_name("measured.json")


class Chances(NamedTuple):
    """Fractions of the deals from 1 up, and how many deals they were measured on."""

    winnable: float
    undecided: float
    coach: float
    solved: int
    coached: int
    exact: float | None = None
    """The chance over all shuffles, for a game that the shuffle alone decides."""


def measured_chances() -> dict[str, Chances]:
    """By game id."""
    games = json.loads(MEASURED_FILE.read_text(encoding="utf-8"))["games"]
    return {
        name: Chances(
            winnable=counts["winnable"] / counts["solved"],
            undecided=counts["undecided"] / counts["solved"],
            coach=counts["coach_wins"] / counts["coached"],
            solved=counts["solved"],
            coached=counts["coached"],
            exact=counts.get("exact"),
        )
        for name, counts in games.items()
    }
