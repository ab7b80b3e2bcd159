"""The saved-game format. docs/formats.md describes it."""

import json
from typing import Any, NamedTuple

from ..engine import (
    Cards,
    FifteensError,
    Move,
    Rules,
    SaveError,
    explicit_deck,
    find_rules,
    parse_deal,
    shuffled_deck,
)
from ..engine.errors import quoted
from ..engine.formats import from_data, to_data
from ..text import joined, number, phrase

FORMAT = "fifteens-game"
VERSION = 1
LONGEST_SAVE = 50_000


class Saved(NamedTuple):
    """What a save holds. `redo` is in the order it would be played."""

    rules: Rules
    deal: int | None
    deck: Cards
    moves: tuple[Move, ...]
    redo: tuple[Move, ...]


def write_save(saved: Saved) -> str:
    return json.dumps(
        {
            "format": FORMAT,
            "version": VERSION,
            "rules": _write_rules(saved.rules),
            # As text, because JavaScript would round a 20-digit number.
            "deal": str(saved.deal) if saved.deal else None,
            "deck": " ".join(map(str, saved.deck)),
            "moves": [str(move) for move in saved.moves],
            "redo": [str(move) for move in saved.redo],
        }
    )


def read_save(text: str | bytes) -> Saved:
    data = read_envelope(text, FORMAT, VERSION)
    try:
        rules = _read_rules(read_field(data, "rules", (str, dict)))
        deck = explicit_deck(rules, read_field(data, "deck", str))
        deal = None if data.get("deal") is None else parse_deal(data["deal"])
        moves, redo = (
            tuple(map(Move.parse, read_field(data, key, list))) for key in ("moves", "redo")
        )
        if deal and deck != shuffled_deck(rules, deal):
            raise SaveError(phrase("Its deck is not the deck of deal {deal}.", deal=deal))
    except FifteensError as error:
        raise SaveError(joined([phrase("This saved game is damaged."), error.text])) from None
    return Saved(rules, deal, shuffled_deck(rules, deal) if deal else deck, moves, redo)


def read_envelope(text: str | bytes, kind: str, latest: int) -> dict[str, Any]:
    if not isinstance(text, str | bytes):
        raise SaveError(
            f"A saved game is the text from Game.save() or Duel.save(), not {quoted(text)}."
        )
    if len(text) > LONGEST_SAVE:
        raise SaveError(
            phrase("A saved game is {most} characters long at most.", most=number(LONGEST_SAVE))
        )
    try:
        data = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except (ValueError, RecursionError):
        raise SaveError(
            phrase("This saved game is damaged: it is not complete JSON text.")
        ) from None
    if not isinstance(data, dict) or data.get("format") != kind:
        raise SaveError(phrase("This is not a saved game of Fifteens."))
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise SaveError(phrase("This saved game is damaged: it has no version number."))
    if version > latest:
        raise SaveError(
            phrase(
                "This game was saved by a newer release (format version {version}). "
                "Update Fifteens to open it.",
                version=version,
            )
        )
    return data


def read_field(data: dict[str, Any], key: str, kind: type | tuple[type, ...]) -> Any:
    if not isinstance(data.get(key), kind):
        raise SaveError(phrase("Its {key} is missing or unreadable.", key=quoted(key)))
    return data[key]


def _write_rules(rules: Rules) -> object:
    return rules.id if rules.is_built_in else to_data(rules)


def _read_rules(data: str | dict[str, Any]) -> Rules:
    return find_rules(data) if isinstance(data, str) else from_data(data)
