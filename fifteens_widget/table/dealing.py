"""Choosing a deal for a player who has not named one."""

from ..analysis import is_luck_only, next_winnable_deal
from ..engine import Rules, random_deal
from ..game import Game
from .settings import Settings


def wants_winnable(rules: Rules, settings: Settings) -> bool:
    """On by default where no choice matters, since a lost deal there teaches nothing."""
    return settings.winnable_only.get(rules.id, is_luck_only(rules))


def fresh_game(rules: Rules, settings: Settings) -> Game:
    deal = random_deal()
    if wants_winnable(rules, settings):
        deal = next_winnable_deal(rules, deal) or deal
    return Game(rules, deal)
