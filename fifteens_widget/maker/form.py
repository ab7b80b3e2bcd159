"""The form as a view draws it: which fields are on show, their labels and their choices."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict

from ..engine import Rules
from ..engine.cards import ALL_RANKS, KING, as_numerals, rank_label, rank_name
from ..engine.layouts import LONGEST_SIDE, MOST_COLUMNS, TALLEST_PYRAMID
from ..engine.patterns import LARGEST_TOTAL
from ..engine.rules import MOST_PASSES
from ..text import phrase, phrase_for
from .fields import Fields, WayFields, has_pile, turns_talon

Value = str | bool | list[int]

RANGES = {
    "total": (1, LARGEST_TOTAL),
    "count": (1, 8),
    "rows": (1, LONGEST_SIDE),
    "columns": (1, LONGEST_SIDE),
    "empty": (0, LONGEST_SIDE - 1),
    "stacks": (2, MOST_COLUMNS),
    "height": (2, TALLEST_PYRAMID),
    "passes": (0, MOST_PASSES),
}
_NUMBERS = phrase("11, 12 and 13 in place of jack, queen and king")
_SIZES = ("2", "3", "4", "5", "6", "1-2", "2-3", "2-4", "3-4")
_CHOICES: dict[str, dict[str, str]] = {
    "kind": {"total": phrase("A sum"), "each": phrase("One of each"), "same": phrase("Of a kind")},
    "where": {
        "usual": phrase("Pairs at once, more on the pile"),
        "pile": phrase("Always on the pile"),
        "direct": phrase("Always straight from the board"),
    },
    "decks": {"1": phrase("Four (one deck)"), "2": phrase("Eight (two decks)")},
    "shape": {
        "grid": phrase_for("shape", "Grid"),
        "columns": phrase_for("shape", "Columns"),
        "pyramid": phrase_for("shape", "Pyramid"),
    },
    "refill": {
        # Translators: each of these four follows the label "New cards".
        "waits": phrase("Wait until the pile clears"),
        "at once": phrase("Fill the gaps at once"),
        "passes": phrase("Are turned over one by one"),
        "never": phrase("Never come"),
    },
    "pile_refuses": {
        "nothing": phrase_for("the pile refuses", "Nothing"),
        "over": phrase_for("the pile refuses", "Going over the total"),
        "misfits": phrase_for("the pile refuses", "Any card that does not fit"),
    },
}


class Control(TypedDict):
    """One field. A rank's choice is keyed by its number, and `faces` has what its card shows."""

    kind: Literal["text", "number", "choice", "tick", "ranks"]
    name: str
    label: str
    value: Value
    choices: NotRequired[list[tuple[str, str]]]
    faces: NotRequired[list[str]]
    placeholder: NotRequired[str]


class Group(TypedDict):
    """Fields that belong together. The rarer ones are folded away under `more_label`."""

    usual: list[Control]
    more: list[Control]
    more_label: str


class Form(TypedDict):
    """Every field on show."""

    ways: list[Group]
    deck: Group
    board: Group
    name: Group


def form_of(fields: Fields, rules: Rules) -> Form:
    title = _control(fields, "title", phrase("Title"))
    practises = _control(fields, "practises", phrase("What it practises"))
    title["placeholder"], practises["placeholder"] = rules.title, rules.practises
    return {
        "ways": [_way(way, fields) for way in fields["ways"]],
        "deck": {
            "usual": [_ranks(fields, "cards", phrase("Cards in the deck"), _every_rank(fields))],
            "more": [
                _control({"numbers": False, **fields}, "numbers", _NUMBERS),
                _control(fields, "decks", phrase("Copies of each")),
                _ranks(fields, "stays", phrase("Cards that may be left in a win"), _deck(fields)),
            ],
            "more_label": phrase("More about the deck"),
        },
        "board": _board(fields),
        "name": {"usual": [title, practises], "more": [], "more_label": ""},
    }


def _way(way: WayFields, fields: Fields) -> Group:
    usual, more = [_control(way, "kind", phrase("A set is"))], []
    if way["kind"] == "total":
        size = _control(way, "size", phrase("Cards in it"), _sizes(way["size"]))
        usual += [_control(way, "total", phrase("Total")), size]
        more += [
            _control(way, "different", phrase("All different numbers")),
            _control(way, "with_court", phrase("With one jack, queen or king, worth nothing")),
        ]
    if way["kind"] == "same":
        usual.append(_control(way, "count", phrase("How many")))
    if has_pile(fields):
        more.insert(0, _control(way, "where", phrase("Where it is made")))
    cards = _ranks(way, "cards", phrase("Cards it may use"), _deck(fields))
    is_one_sum = way["kind"] == "total" and len(fields["ways"]) == 1
    (more if is_one_sum else usual).append(cards)
    return {"usual": usual, "more": more, "more_label": phrase("More about this set")}


def _board(fields: Fields) -> Group:
    shape = fields["shape"]
    usual = {"shape": phrase("Shape")} | {
        "grid": {"rows": phrase("Rows"), "columns": phrase("Columns")},
        "columns": {"stacks": phrase("Stacks")},
        "pyramid": {"height": phrase("Height")},
    }[shape]
    if turns_talon(fields):
        # Translators: how often the player may go through the talon.
        usual["passes"] = phrase("Passes")
    more = {"refill": phrase("New cards")} if shape == "grid" else {}
    if has_pile(fields):
        more["pile_refuses"] = phrase("The pile refuses")
    if shape == "grid":
        more["empty"] = phrase("Places fewer in the last row")
        more["foundations"] = phrase("Sort cleared cards by suit")
    return {
        "usual": [_control(fields, *each) for each in usual.items()],
        "more": [_control(fields, *each) for each in more.items()],
        "more_label": phrase("More about the board"),
    }


def _control(
    values: Mapping[str, Any], name: str, label: str, choices: dict[str, str] | None = None
) -> Control:
    control: Control = {"kind": "text", "name": name, "label": label, "value": values[name]}
    if choices := choices or _CHOICES.get(name):
        return control | {"kind": "choice", "choices": list(choices.items())}
    if isinstance(values[name], bool):
        return control | {"kind": "tick"}
    return control | {"kind": "number"} if name in RANGES else control


def _every_rank(fields: Fields) -> Sequence[int]:
    has_numbers = fields.get("numbers") or max(fields["cards"], default=0) > KING
    return as_numerals(ALL_RANKS) if has_numbers else ALL_RANKS


def _deck(fields: Fields) -> list[int]:
    return [rank for rank in _every_rank(fields) if rank in fields["cards"]]


def _ranks(values: Mapping[str, Any], name: str, label: str, ranks: Sequence[int]) -> Control:
    return _control(values, name, label) | {
        "kind": "ranks",
        "choices": [(str(rank), rank_name(rank)) for rank in ranks],
        "faces": [rank_label(rank) for rank in ranks],
    }


def _sizes(chosen: str) -> dict[str, str]:
    sizes: dict[str, str] = {}
    for size in ("any", *_SIZES, chosen):
        fewest, _, most = size.partition("-")
        sizes[size] = phrase("{fewest} to {most}", fewest=fewest, most=most) if most else size
    return sizes | {"any": phrase_for("of cards", "Any number")}
