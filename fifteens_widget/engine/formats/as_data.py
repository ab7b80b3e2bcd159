"""Rules as plain data. Equal rules give equal data, and nothing at its default is written."""

from typing import Any

from ..cards import KING, RANKS
from ..layouts import Grid, Layout
from ..patterns import OneOfEach, Pattern, SameRank
from ..rules import Refill, Rules
from .values import board_text, ranks_text

VERSION = 1

Data = dict[str, Any]


def to_data(rules: Rules) -> Data:
    # `str` gives the English, whoever is reading.
    return _without_defaults(
        version=(VERSION, None),
        title=(str(rules.title), None),
        practises=(str(rules.practises), ""),
        cards=(ranks_text(rules.ranks), ranks_text(RANKS)),
        numbers=(rules.numbers, max(rules.ranks) > KING),
        decks=(rules.decks, 1),
        board=(board_text(rules.layout), None),
        refill=(rules.refill, usual_refill(rules.layout)),
        passes=(rules.passes, 0),
        pile_refuses=(rules.pile_refuses, "nothing"),
        stays=(ranks_text(rules.stays), ""),
        foundations=(rules.foundations, False),
        direct=([_pattern(each, rules) for each in rules.direct], []),
        pile=([_pattern(each, rules) for each in rules.pile], []),
    )


def usual_refill(layout: Layout) -> Refill:
    return "waits" if isinstance(layout, Grid) else "never"


def _pattern(pattern: Pattern, rules: Rules) -> Data:
    if isinstance(pattern, OneOfEach):
        return {"one_of_each": ranks_text(pattern.ranks)}
    cards = (ranks_text(pattern.ranks), ranks_text(rules.ranks))
    if isinstance(pattern, SameRank):
        return _without_defaults(same_rank=(pattern.size, None), cards=cards)
    size = "-".join(map(str, pattern.size)) if isinstance(pattern.size, tuple) else pattern.size
    return _without_defaults(
        total=(pattern.total, None),
        cards=cards,
        size=(size, None),
        different=(pattern.different, False),
        with_court=(pattern.with_court, False),
    )


def _without_defaults(**values_and_defaults: tuple[object, object]) -> Data:
    return {key: value for key, (value, usual) in values_and_defaults.items() if value != usual}
