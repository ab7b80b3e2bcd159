"""What the form holds, to and from rules.

Every field always has a value, even while it is hidden, so switching back restores it. A number
is held as it was typed.
"""

from dataclasses import replace
from typing import Any, Literal, NotRequired, TypedDict

from ..engine import Columns, Grid, Layout, OneOfEach, Pyramid, Rules, RulesError, SameRank, Total
from ..engine.cards import ALL_RANKS, KING
from ..engine.formats.values import read_sizes
from ..engine.layouts import LONGEST_SIDE
from ..engine.patterns import checked_ranks, whole_number
from ..engine.rules import PileRefuses, Refill
from ..engine.ways import Way, Where, patterns_of, ways_of
from ..text import phrase, read_number
from .starts import named_for_us


class WayFields(TypedDict):
    """One kind of set."""

    kind: Literal["total", "each", "same"]
    total: str
    size: str
    count: str
    cards: list[int]
    different: bool
    with_court: bool
    where: Where


class Fields(TypedDict):
    """A whole game. `title` and `practises` are empty unless they are the teacher's own words."""

    title: str
    practises: str
    ways: list[WayFields]
    cards: list[int]
    numbers: NotRequired[bool]
    """Missing from the first release's drafts."""
    decks: str
    shape: Literal["grid", "columns", "pyramid"]
    rows: str
    columns: str
    empty: str
    stacks: str
    height: str
    refill: Refill | Literal["passes"]
    passes: str
    pile_refuses: PileRefuses
    stays: list[int]
    foundations: bool


NEW_WAY: WayFields = {
    "kind": "total",
    "total": "10",
    "size": "any",
    "count": "4",
    "cards": list(ALL_RANKS),
    "different": False,
    "with_court": False,
    "where": "usual",
}


def fields_of(rules: Rules) -> Fields:
    layout, ours = rules.layout, named_for_us(rules)
    grid = layout if isinstance(layout, Grid) else Grid(4, 4)
    is_pyramid = isinstance(layout, Pyramid)
    return {
        "title": "" if rules.title == ours.title else str(rules.title),
        "practises": "" if rules.practises == ours.practises else str(rules.practises),
        "ways": [_way_fields(way, rules) for way in ways_of(rules)],
        "cards": list(rules.ranks),
        "numbers": rules.numbers and max(rules.ranks) <= KING,
        "decks": str(rules.decks),
        "shape": "grid" if grid is layout else "pyramid" if is_pyramid else "columns",
        "rows": str(grid.rows),
        "columns": str(grid.columns),
        "empty": str(grid.rows * grid.columns - grid.slots),
        "stacks": str(layout.slots if isinstance(layout, Columns) else 12),
        "height": str(layout.rows if isinstance(layout, Pyramid) else 7),
        "refill": "waits" if grid is not layout else "passes" if rules.passes else rules.refill,
        "passes": str(rules.passes or (0 if is_pyramid else 3)),
        "pile_refuses": rules.pile_refuses,
        "stays": list(rules.stays),
        "foundations": rules.foundations,
    }


def turns_talon(fields: Fields) -> bool:
    return fields["shape"] != "columns" and not has_pile(fields)


def has_pile(fields: Fields) -> bool:
    return fields["shape"] == "grid" and fields["refill"] != "passes"


def rules_of(fields: Fields) -> Rules:
    layout, deck = _layout(fields), checked_ranks(fields["cards"])
    if not deck:
        raise RulesError(phrase("The deck is empty. Choose some cards for it."))
    ways = [_way(each, deck) for each in fields["ways"]]
    direct, pile = patterns_of(ways, has_pile=has_pile(fields))
    rules = Rules(
        layout=layout,
        ranks=deck,
        numbers=fields.get("numbers", False),
        decks=_number(fields["decks"]),
        direct=direct,
        pile=pile,
        pile_refuses=fields["pile_refuses"] if pile else "nothing",
        refill=fields["refill"] if fields["refill"] != "passes" and has_pile(fields) else "never",
        passes=_number(fields["passes"]) if turns_talon(fields) else 0,
        stays=fields["stays"],
        foundations=fields["foundations"],
    )
    ours = named_for_us(rules)
    title, practises = fields["title"].strip(), fields["practises"].strip()
    return replace(rules, title=title or ours.title, practises=practises or ours.practises)


def _layout(fields: Fields) -> Layout:
    if fields["shape"] == "columns":
        return Columns(_number(fields["stacks"]))
    if fields["shape"] == "pyramid":
        return Pyramid(_number(fields["height"]))
    full = Grid(_number(fields["rows"]), _number(fields["columns"]))
    what = phrase("The number of places fewer in the last row")
    empty = whole_number(_number(fields["empty"]), what, 0, LONGEST_SIDE - 1)
    return replace(full, slots=full.slots - min(empty, full.columns - 1))


def _way(fields: WayFields, deck: tuple[int, ...]) -> Way:
    ranks, where = [rank for rank in fields["cards"] if rank in deck], fields["where"]
    if not ranks:
        raise RulesError(
            phrase("A kind of set has no cards that are in the deck. Choose some for it.")
        )
    if fields["kind"] == "each":
        return Way(OneOfEach(ranks), where)
    if fields["kind"] == "same":
        return Way(SameRank(_number(fields["count"]), ranks), where)
    total, size = _number(fields["total"]), read_sizes(fields["size"])[0]
    return Way(Total(total, ranks, size, fields["different"], fields["with_court"]), where)


def _way_fields(way: Way, rules: Rules) -> WayFields:
    pattern = way.pattern
    takes_any = pattern.ranks == rules.ranks and not isinstance(pattern, OneOfEach)
    fields = NEW_WAY | {
        "where": way.where,
        "cards": list(ALL_RANKS if takes_any else pattern.ranks),
    }
    if isinstance(pattern, OneOfEach):
        return fields | {"kind": "each"}
    if isinstance(pattern, SameRank):
        return fields | {"kind": "same", "count": str(pattern.size)}
    return fields | {
        "total": str(pattern.total),
        "size": "-".join(map(str, dict.fromkeys(pattern.sizes))) if pattern.size else "any",
        "different": pattern.different,
        "with_court": pattern.with_court,
    }


def _number(typed: str) -> Any:
    """What is no number goes on as it is, for the engine to refuse with the field's own range."""
    number = read_number(typed)
    return typed if number is None else number
