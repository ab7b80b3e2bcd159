"""Rules from plain data: what `to_data` writes, and the looser forms that people do."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, get_args

from ...text import Text, joined, listed, phrase
from ..cards import ALL_RANKS, RANKS
from ..errors import FifteensError, RulesError, did_you_mean, quoted
from ..layouts import Grid
from ..patterns import OneOfEach, Pattern, SameRank, Total
from ..rules import MOST_PATTERNS, PileRefuses, Refill, Rules
from ..ways import Way, patterns_of
from .as_data import VERSION, Data, usual_refill
from .values import (
    read_board,
    read_choice,
    read_each_rank,
    read_flag,
    read_ranks,
    read_sizes,
    read_text,
    read_whole_number,
)

Readers = Mapping[str, Callable[[Any], object]]

SET_HEADING = listed(["[[direct]]", "[[pile]]"], "or")

_EXAMPLE = "total = 12"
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
    "total": read_whole_number,
    "size": read_sizes,
    "different": read_flag,
    "with_court": read_flag,
}
_PATTERN: Readers = {
    **_SUM,
    "one_of_each": read_each_rank,
    "same_rank": read_whole_number,
    "cards": partial(read_ranks, every=ALL_RANKS),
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
            raise RulesError(
                phrase(
                    "{key} needs a total, such as {example}.",
                    key=quoted(next(iter(short_form))),
                    example=_EXAMPLE,
                )
            )
        totals = _totals(**short_form, ranks=given.get("ranks", RANKS))
        has_pile = isinstance(layout, Grid) and not given.get("passes")
        direct, pile = patterns_of([Way(each, "usual") for each in totals], has_pile=has_pile)
        given["direct"] = [*direct, *given.get("direct", ())]
        given["pile"] = [*pile, *given.get("pile", ())]
    if not given.get("direct") and not given.get("pile"):
        raise RulesError(
            phrase(
                "These rules do not say what may leave. Add a line such as {example}.",
                example=_EXAMPLE,
            )
        )
    return Rules(**given)


def _check_version(data: object) -> None:
    """Before anything else, since a newer file may have keys that are unknown here."""
    for key, value in data.items() if isinstance(data, dict) else ():
        if _plain_key(key) == "version":
            version = _read_value("version", read_whole_number, value)
            if version > VERSION:
                raise RulesError(
                    phrase(
                        "These rules were written by a newer release (format version {version}). "
                        "Update Fifteens to open them.",
                        version=version,
                    )
                )
            if version < 1:
                raise RulesError(
                    phrase(
                        "There is no format version {version}. Write {example}.",
                        version=version,
                        example="version = 1",
                    )
                )


def _read_table(table: object, readers: Readers) -> Data:
    """Each value as its key's reader makes it, under the name of the field it is for."""
    if not isinstance(table, dict):
        raise RulesError(
            phrase(
                "Write keys with values, such as {example}, not {given}.",
                example=_EXAMPLE,
                given=quoted(table),
            )
        )
    found: Data = {}
    for written, value in table.items():
        key = _plain_key(written)
        if key not in readers:
            raise RulesError(_about_unknown_key(written, readers))
        name, read = _FIELD_NAMES.get(key, key), _read_value(key, readers[key], value)
        if name in found and not isinstance(read, list):
            raise RulesError(phrase("{key} is given twice.", key=quoted(key)))
        found[name] = found[name] + read if name in found else read  # [[pile]] and [[Pile]] join.
    return found


def _read_value(key: str, reader: Callable[[Any], object], value: object) -> Any:
    try:
        return reader(value)
    except FifteensError as error:
        raise RulesError(phrase("In {key}: {error}", key=quoted(key), error=error.text)) from None


def _plain_key(key: object) -> str:
    plain = re.sub(r"[\s_-]+", "_", str(key).strip().lower())
    return _OTHER_NAMES.get(plain, plain)


def _about_unknown_key(written: object, readers: Readers) -> Text:
    key = _plain_key(written)
    values = {"key": quoted(key), "heading": SET_HEADING}
    if key in _GAME:
        return phrase("{key} is about the whole game. Move it above the first {heading}.", **values)
    if key in _PATTERN:
        return phrase("{key} describes a set. Put it under a line that says {heading}.", **values)
    unknown = phrase("There is no key called {given}.", given=quoted(written))
    if nearest := did_you_mean(key, readers):
        return joined([unknown, nearest], "")
    return joined([unknown, phrase("The keys are {keys}.", keys=", ".join(readers))])


def _read_patterns(value: object) -> list[Pattern]:
    tables = value if isinstance(value, list) else [value]
    if len(tables) > MOST_PATTERNS:
        raise RulesError(phrase("There can be {most} kinds of set at most.", most=MOST_PATTERNS))
    return [pattern for table in tables for pattern in _read_pattern(table)]


def _read_pattern(table: object) -> Sequence[Pattern]:
    given = _read_table(table, _PATTERN)
    kinds = [kind for kind in _KEYS_OF_KIND if kind in given]
    if len(kinds) != 1:
        raise RulesError(
            phrase("Each kind of set has exactly one of {keys}.", keys=listed(_KEYS_OF_KIND))
        )
    if stray := sorted(given.keys() - _KEYS_OF_KIND[kinds[0]]):
        key = quoted(stray[0].replace("ranks", "cards"))
        raise RulesError(phrase("{key} does not go with {other}.", key=key, other=quoted(kinds[0])))
    if "one_of_each" in given:
        return [OneOfEach(given["one_of_each"])]
    if "same_rank" in given:
        return [SameRank(given.pop("same_rank"), **given)]
    return _totals(**given)


def _totals(size: Sequence[tuple[int, int] | None] = (None,), **given: Any) -> list[Total]:
    """A pattern's sizes are one unbroken run, so "2 or 4" is two patterns."""
    return [Total(size=run, **given) for run in size]


_GAME: Readers = {
    "version": read_whole_number,
    "title": read_text,
    "practises": read_text,
    **_SUM,
    "cards": read_ranks,
    "numbers": read_flag,
    "decks": read_whole_number,
    "board": read_board,
    "refill": partial(read_choice, choices=get_args(Refill)),
    "passes": read_whole_number,
    "pile_refuses": partial(read_choice, choices=get_args(PileRefuses)),
    "stays": read_ranks,
    "foundations": read_flag,
    "direct": _read_patterns,
    "pile": _read_patterns,
}
