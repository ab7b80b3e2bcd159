"""The deal of the day. It is the same in every release, so no solver has a say in it."""

import json
import re
from datetime import date
from functools import cache
from itertools import accumulate
from pathlib import Path

from ..engine import DealError, Rules
from ..engine.errors import quoted
from ..text import phrase
from .daily_search import first_deal_won

FIRST_DAY = date(2025, 1, 1)

_DEALS_A_DAY = 100_000
_DAY = re.compile(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})")


def parse_day(text: str) -> date:
    match = _DAY.fullmatch(text.strip())
    try:
        day = date(*map(int, match.groups())) if match else None
    except ValueError:
        day = None
    if day is None:
        raise DealError(
            phrase(
                "A day is a year, month and day, as in 2026-03-14, not {text}.", text=quoted(text)
            )
        )
    return day


def daily_deal(rules: Rules, day: date) -> int:
    """The number of a deal that can be won."""
    if listed := _listed_deals().get(rules.id):
        return listed[(day - FIRST_DAY).days % len(listed)]
    deal = first_deal_won(rules, int(f"{day.year}{day:%m%d}") * _DEALS_A_DAY)
    if deal is None:
        raise DealError(
            phrase(
                "{game} has no challenge that day: no winnable deal was found.", game=rules.title
            )
        )
    return deal


@cache
def _listed_deals() -> dict[str, tuple[int, ...]]:
    """Ten years of deals for each game that comes with the package, stored as gaps."""
    data = json.loads(Path(__file__).with_name("daily_deals.json").read_text(encoding="utf-8"))
    return {game: tuple(accumulate(map(int, gaps.split()))) for game, gaps in data["gaps"].items()}
