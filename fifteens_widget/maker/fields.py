"""The form's fields, to and from rules. frontend/maker/types.d.ts gives the same shape.

Every field always has a value, even while it is hidden, so switching back restores it.
"""

from dataclasses import replace
from typing import Any, get_args

from ..engine import (
    GAMES,
    Columns,
    Grid,
    Layout,
    OneOfEach,
    Pyramid,
    Rules,
    RulesError,
    SameRank,
    Total,
)
from ..engine.cards import RANKS
from ..engine.formats.values import read_choice, read_sizes, read_whole_number
from ..engine.patterns import checked_ranks
from ..engine.rules import MOST_PATTERNS
from ..engine.ways import Way, Where, patterns_of, ways_of

Json = dict[str, Any]

NEW_WAY: Json = {
    "kind": "total",
    "total": 10,
    "size": "any",
    "count": 4,
    "cards": RANKS,
    "different": False,
    "with_court": False,
    "where": "usual",
}


def fields_of(rules: Rules) -> Json:
    layout = rules.layout
    grid = layout if isinstance(layout, Grid) else Grid(4, 4)
    return {
        "title": "" if rules.title == replace(rules, title="").title else rules.title,
        "practises": rules.practises,
        "ways": [_way_fields(way, rules) for way in ways_of(rules)],
        "cards": rules.ranks,
        "decks": rules.decks,
        "shape": type(layout).__name__.lower(),
        "rows": grid.rows,
        "columns": grid.columns,
        "empty": grid.rows * grid.columns - grid.slots,
        "stacks": layout.slots if isinstance(layout, Columns) else 12,
        "height": layout.rows if isinstance(layout, Pyramid) else 7,
        "refill": "passes" if rules.passes and grid is layout else _grid_refill(rules),
        "passes": rules.passes or (0 if isinstance(layout, Pyramid) else 3),
        "pile_refuses": rules.pile_refuses,
        "stays": rules.stays,
        "foundations": rules.foundations,
    }


def rules_of(fields: Any) -> Rules:
    """Raises RulesError for rules that are refused, and for fields that no form would send."""
    try:
        rules = _rules_of(fields)
    except (KeyError, TypeError):
        raise RulesError("The form did not understand that. Load the page again.") from None
    is_borrowed = any(rules.title == game.title and rules != game for game in GAMES.values())
    return replace(rules, title=f"Our {rules.title}") if is_borrowed else rules


def _rules_of(fields: Json) -> Rules:
    layout, deck = _layout(fields), checked_ranks(fields["cards"])
    if not deck:
        raise RulesError("The deck is empty. Choose some cards for it.")
    is_grid = isinstance(layout, Grid)
    turns_talon = fields["refill"] == "passes" if is_grid else isinstance(layout, Pyramid)
    has_pile = is_grid and not turns_talon
    ways = [_way(each, deck) for each in fields["ways"][: MOST_PATTERNS * 2 + 1]]
    direct, pile = patterns_of(ways, has_pile=has_pile)
    return Rules(
        title=fields["title"],
        practises=fields["practises"],
        layout=layout,
        ranks=deck,
        decks=fields["decks"],
        direct=direct,
        pile=pile,
        pile_refuses=fields["pile_refuses"] if pile else "nothing",
        refill=fields["refill"] if has_pile else "never",
        passes=_number(fields["passes"], "passes") if turns_talon else 0,
        stays=fields["stays"],
        foundations=fields["foundations"],
    )


def _grid_refill(rules: Rules) -> str:
    return rules.refill if isinstance(rules.layout, Grid) else "waits"


def _layout(fields: Json) -> Layout:
    shape = read_choice(fields["shape"], ("grid", "columns", "pyramid"))
    if shape == "columns":
        return Columns(_number(fields["stacks"], "columns"))
    if shape == "pyramid":
        return Pyramid(_number(fields["height"], "rows"))
    full = Grid(_number(fields["rows"], "rows"), _number(fields["columns"], "columns"))
    empty = min(_number(fields["empty"], "empty places"), full.columns - 1)
    return replace(full, slots=full.slots - empty)


def _way(fields: Json, deck: tuple[int, ...]) -> Way:
    kind = read_choice(fields["kind"], ("total", "each", "same"))
    where: Any = read_choice(fields["where"], get_args(Where))
    ranks = [rank for rank in checked_ranks(fields["cards"]) if rank in deck]
    if not ranks:
        raise RulesError("A kind of set has no cards that are in the deck. Choose some for it.")
    if kind == "each":
        return Way(OneOfEach(ranks), where)
    if kind == "same":
        return Way(SameRank(_number(fields["count"], "cards of a kind"), ranks), where)
    total, size = _number(fields["total"], "the total"), read_sizes(fields["size"])[0]
    return Way(Total(total, ranks, size, fields["different"], fields["with_court"]), where)


def _way_fields(way: Way, rules: Rules) -> Json:
    pattern = way.pattern
    takes_any = pattern.ranks == rules.ranks and not isinstance(pattern, OneOfEach)
    fields = NEW_WAY | {"where": way.where, "cards": RANKS if takes_any else pattern.ranks}
    if isinstance(pattern, OneOfEach):
        return fields | {"kind": "each"}
    if isinstance(pattern, SameRank):
        return fields | {"kind": "same", "count": pattern.size}
    sizes = "-".join(map(str, dict.fromkeys(pattern.sizes)))
    return fields | {
        "total": pattern.total,
        "size": sizes if pattern.size else "any",
        "different": pattern.different,
        "with_court": pattern.with_court,
    }


def _number(value: object, what: str) -> int:
    try:
        return read_whole_number(value)
    except RulesError:
        raise RulesError(f"Give a whole number for {what}.") from None
