"""Choosing a deal for a player who has not named one."""

from functools import cache

from ..analysis import is_luck_only, measured_chances, next_winnable_deal
from ..engine import Rules, random_deal
from ..game import Game
from .settings import Settings


def wants_winnable(rules: Rules, settings: Settings) -> bool:
    """On by default where no choice matters, or where most deals are lost whatever is chosen."""
    by_default = is_luck_only(rules) or rules.id in _mostly_lost()
    return settings.winnable_only.get(rules.id, by_default)


def fresh_game(rules: Rules, settings: Settings) -> Game:
    deal = random_deal()
    if wants_winnable(rules, settings):
        deal = next_winnable_deal(rules, deal) or deal
    return Game(rules, deal)


@cache
def _mostly_lost() -> set[str]:
    return {name for name, chances in measured_chances().items() if chances.winnable < 0.5}
