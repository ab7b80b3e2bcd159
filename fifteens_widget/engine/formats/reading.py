"""Rules from plain data: what `to_data` writes, and the looser forms that people do."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, get_args

from ..cards import RANKS
from ..errors import FifteensError, RulesError, did_you_mean, quoted
from ..layouts import Grid
from ..patterns import OneOfEach, Pattern, SameRank, Total
from ..rules import MOST_PATTERNS, PileRefuses, Refill, Rules
from ..ways import Way, patterns_of
from .values import (
    read_board,
    read_choice,
    read_flag,
    read_number,
    read_ranks,
    read_size,
    read_text,
)
from .writing import VERSION, Data, usual_refill

Readers = Mapping[str, Callable[[Any], object]]

_OTHER_NAMES = {
    "ranks": "cards",
    "layout": "board",
    "name": "title",
    "practices": "practises",
    "target": "total",
    "make": "total",
}
_FIELD_NAMES = {"cards": "ranks", "board": "layout"}
_SUM: Readers = {
    "total": read_number,
    "size": read_size,
    "different": read_flag,
    "with_court": read_flag,
}
_PATTERN: Readers = {
    **_SUM,
    "one_of_each": read_ranks,
    "same_rank": read_number,
    "cards": read_ranks,
}
_KEYS_OF_KIND = {
    "total": {*_SUM, "ranks"},
    "one_of_each": {"one_of_each"},
    "same_rank": {"same_rank", "ranks"},
}


def from_data(data: object) -> Rules:
    _check_version(data)
    given = _read_table(data, _GAME)
    given.pop("version", None)
    layout = given.setdefault("layout", Grid(4, 4))
    given.setdefault("refill", usual_refill(layout))
    if short_form := {key: given.pop(key) for key in _SUM if key in given}:
        if "total" not in short_form:
            raise RulesError(f"“{next(iter(short_form))}” needs a total, such as total = 12.")
        total = Total(**short_form, ranks=given.get("ranks", RANKS))
        has_pile = isinstance(layout, Grid) and not given.get("passes")
        direct, pile = patterns_of([Way(total, "usual")], has_pile=has_pile)
        given["direct"] = [*direct, *given.get("direct", ())]
        given["pile"] = [*pile, *given.get("pile", ())]
    if not given.get("direct") and not given.get("pile"):
        raise RulesError("These rules do not say what may leave. Add a line such as total = 12.")
    return Rules(**given)


def _check_version(data: object) -> None:
    """Before anything else, since a newer file may have keys that are unknown here."""
    for key, value in data.items() if isinstance(data, dict) else ():
        if _plain_key(key) == "version":
            version = _read_value("version", read_number, value)
            if version > VERSION:
                raise RulesError(
                    f"These rules were written by a newer release (format version {version}). "
                    "Update Fifteens to open them."
                )
            if version < 1:
                raise RulesError(f"There is no format version {version}. Write version = 1.")


def _read_table(table: object, readers: Readers) -> Data:
    """Each value as its key's reader makes it, under the name of the field it is for."""
    if not isinstance(table, dict):
        raise RulesError(f"Write keys with values, such as total = 12, not {quoted(table)}.")
    found: Data = {}
    for written, value in table.items():
        key = _plain_key(written)
        if key not in readers:
            raise RulesError(_about_unknown_key(written, readers))
        name, read = _FIELD_NAMES.get(key, key), _read_value(key, readers[key], value)
        if name in found and not isinstance(read, list):
            raise RulesError(f"“{key}” is given twice.")
        found[name] = found[name] + read if name in found else read  # [[pile]] and [[Pile]] join.
    return found


def _read_value(key: str, reader: Callable[[Any], object], value: object) -> Any:
    try:
        return reader(value)
    except FifteensError as error:
        raise RulesError(f"In “{key}”: {error}") from None


def _plain_key(key: object) -> str:
    plain = re.sub(r"[\s_-]+", "_", str(key).strip().lower())
    return _OTHER_NAMES.get(plain, plain)


def _about_unknown_key(written: object, readers: Readers) -> str:
    key = _plain_key(written)
    if key in _GAME:
        return f"“{key}” is about the whole game. Move it above the first [[direct]] or [[pile]]."
    if key in _PATTERN:
        return f"“{key}” describes a set. Put it under a line that says [[direct]] or [[pile]]."
    advice = did_you_mean(key, readers) or f" The keys are {', '.join(readers)}."
    return f"There is no key called {quoted(written)}.{advice}"


def _read_patterns(value: object) -> list[Pattern]:
    tables = value if isinstance(value, list) else [value]
    if len(tables) > MOST_PATTERNS:
        raise RulesError(f"There can be {MOST_PATTERNS} kinds of set at most.")
    return [_read_pattern(table) for table in tables]


def _read_pattern(table: object) -> Pattern:
    given = _read_table(table, _PATTERN)
    kinds = [kind for kind in _KEYS_OF_KIND if kind in given]
    if len(kinds) != 1:
        raise RulesError("Each kind of set has exactly one of total, one_of_each and same_rank.")
    if stray := sorted(given.keys() - _KEYS_OF_KIND[kinds[0]]):
        raise RulesError(f"“{stray[0].replace('ranks', 'cards')}” does not go with “{kinds[0]}”.")
    if "one_of_each" in given:
        return OneOfEach(given["one_of_each"])
    if "same_rank" in given:
        return SameRank(given.pop("same_rank"), **given)
    return Total(**given)


_GAME: Readers = {
    "version": read_number,
    "title": read_text,
    "practises": read_text,
    **_SUM,
    "cards": read_ranks,
    "decks": read_number,
    "board": read_board,
    "refill": partial(read_choice, choices=get_args(Refill)),
    "passes": read_number,
    "pile_refuses": partial(read_choice, choices=get_args(PileRefuses)),
    "stays": read_ranks,
    "foundations": read_flag,
    "direct": _read_patterns,
    "pile": _read_patterns,
}
