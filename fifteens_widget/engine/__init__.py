"""Cards, deals, rules as data, immutable positions and moves."""

from .cards import Card, Numeral, as_numerals, parse_cards
from .deals import explicit_deck, parse_deal, random_deal, shuffled_deck
from .errors import (
    CardError,
    DealError,
    FifteensError,
    IllegalMoveError,
    RulesError,
    SaveError,
    UnknownGameError,
    UnreadableMoveError,
)
from .family import GAMES, find_rules
from .faults import Fault
from .in_brief import rules_in_brief
from .layouts import Columns, Grid, Layout, Pyramid
from .moves import DRAW, TALON, WASTE, Move
from .moving import apply_move, direct_sets_on_offer, legal_moves, pile_completions, ways_to_pick
from .patterns import OneOfEach, Pattern, RankSet, SameRank, Total, pattern_for
from .position import Cards, Position
from .refusals import pile_fault
from .rules import Rules
from .status import Status, status_of, why_pile_is_dead, why_stuck

__all__ = [
    "DRAW",
    "GAMES",
    "TALON",
    "WASTE",
    "Card",
    "CardError",
    "Cards",
    "Columns",
    "DealError",
    "Fault",
    "FifteensError",
    "Grid",
    "IllegalMoveError",
    "Layout",
    "Move",
    "Numeral",
    "OneOfEach",
    "Pattern",
    "Position",
    "Pyramid",
    "RankSet",
    "Rules",
    "RulesError",
    "SameRank",
    "SaveError",
    "Status",
    "Total",
    "UnknownGameError",
    "UnreadableMoveError",
    "apply_move",
    "as_numerals",
    "direct_sets_on_offer",
    "explicit_deck",
    "find_rules",
    "legal_moves",
    "parse_cards",
    "parse_deal",
    "pattern_for",
    "pile_completions",
    "pile_fault",
    "random_deal",
    "rules_in_brief",
    "shuffled_deck",
    "status_of",
    "ways_to_pick",
    "why_pile_is_dead",
    "why_stuck",
]
