"""A game's rules as a view needs them: lists to look cards up in, and pictures of what leaves."""

from collections import defaultdict
from functools import lru_cache
from typing import Literal, TypedDict

from ..analysis.coach.set_words import pattern_of, set_text
from ..engine import Card, Columns, Grid, OneOfEach, RankSet, Rules, Total, rules_in_brief
from ..engine.cards import is_court, rank_label
from ..pictures.thumbnail import plainest
from ..text import capitalised, phrase, unchanging

_MOST_EXAMPLES = 3
_RANK_LETTERS = "A23456789TJQKnopqrst"


class Layout(TypedDict):
    """The board. Columns have one row, and a pyramid is as wide as it is tall."""

    kind: Literal["grid", "columns", "pyramid"]
    slots: int
    rows: int
    columns: int


class Example(TypedDict):
    """Ranks that leave together, what they make and, unless an earlier one said it, the rule."""

    ranks: list[str]
    """As their cards' ids begin."""
    made: str
    rule: str


class RankLabel(TypedDict):
    """A rank, as its cards show it."""

    rank: int
    label: str


class RulesView(TypedDict):
    """The same for every position of a game."""

    id: str
    title: str
    is_own: bool
    """Someone has made it, so its title is their text."""
    brief: list[str]
    examples: list[Example]
    layout: Layout
    has_pile: bool
    has_talon: bool
    passes: int
    foundations: bool
    sets: list[str]
    """Every set that may leave straight from the board, with a letter for each rank: "A59"."""
    pile_sets: list[str]
    places: list[list[RankLabel]]
    """The direct sets that are shown as places to tick off."""


def view_of(rules: Rules) -> RulesView:
    # Equal rules may differ in whether their title can be translated.
    view: RulesView = {**_view_of(rules), "title": rules.title}
    return unchanging(view)


@lru_cache(maxsize=12)
def _view_of(rules: Rules) -> RulesView:
    return {
        "id": rules.id,
        "title": rules.title,
        "is_own": not rules.is_built_in,
        "brief": list(rules_in_brief(rules)),
        "examples": _examples(rules),
        "layout": _layout(rules),
        "has_pile": bool(rules.pile),
        "has_talon": not isinstance(rules.layout, Columns),
        "passes": rules.passes,
        "foundations": rules.foundations,
        "sets": [*map(_spelt, rules.direct_sets.values())],
        "pile_sets": [*map(_spelt, rules.pile_sets.values())],
        "places": [
            [{"rank": rank, "label": rank_label(rank)} for rank in pattern.ranks]
            for pattern in rules.direct
            if isinstance(pattern, OneOfEach)
        ],
    }


def _spelt(ranks: RankSet) -> str:
    return "".join(_RANK_LETTERS[rank - 1] for rank in ranks)


def _layout(rules: Rules) -> Layout:
    layout, slots = rules.layout, rules.layout.slots
    if isinstance(layout, Columns):
        return {"kind": "columns", "slots": slots, "rows": 1, "columns": slots}
    if isinstance(layout, Grid):
        return {"kind": "grid", "slots": slots, "rows": layout.rows, "columns": layout.columns}
    return {"kind": "pyramid", "slots": slots, "rows": layout.rows, "columns": layout.rows}


def _examples(rules: Rules) -> list[Example]:
    """One for each pattern, then those that might surprise: a court card's value, a lone card."""
    alike: dict[tuple[object, bool, bool], list[RankSet]] = defaultdict(list)
    for ranks in (rules.direct_sets | rules.pile_sets).values():
        pattern = pattern_of(rules, ranks)
        counts_court = isinstance(pattern, Total) and is_court(max(pattern.numbers(ranks)))
        alike[pattern, len(ranks) == 1, counts_court].append(ranks)
    kinds = sorted(alike, key=lambda kind: kind[1:])
    firsts = [
        next(kind for kind in kinds if kind[0] == pattern)
        for pattern in dict.fromkeys(pattern for pattern, *_ in alike)
    ]
    chosen = [plainest(alike[kind]) for kind in dict.fromkeys([*firsts, *kinds])]
    if len(chosen) == 1:
        chosen = list(dict.fromkeys([*chosen, alike[kinds[0]][-1], alike[kinds[0]][0]]))[:2]
    return [
        _example(rules, ranks, has_rule=number < len(firsts))
        for number, ranks in enumerate(chosen[:_MOST_EXAMPLES])
    ]


def _example(rules: Rules, ranks: RankSet, *, has_rule: bool) -> Example:
    made, rule = set_text(rules, ranks), pattern_of(rules, ranks).describe()
    if ranks not in rules.direct_sets.values():
        # Translators: {set} is "any cards that make 15" or the like.
        rule = phrase("On the pile: {set}", set=rule)
    is_needed = has_rule and (len(ranks) > 1 or ranks not in rules.direct_sets.values())
    return {
        "ranks": [Card(rank, "S").id[:-1] for rank in ranks],
        "made": capitalised(made),
        "rule": capitalised(rule) if is_needed else "",
    }
