"""A page's address, as in `?game=nines&deal=47&face=numerals`: its one parser and one writer."""

from dataclasses import dataclass, fields, replace
from typing import Self
from urllib.parse import parse_qsl, urlencode

from ..engine import FifteensError, Rules, find_rules
from ..engine.errors import quoted
from ..engine.formats import from_link, to_link
from ..text import number, phrase

LONGEST_QUERY = 4000

_SWITCH = dict.fromkeys(("1", "true", "yes", "on"), True) | dict.fromkeys(
    ("0", "false", "no", "off"), False
)


@dataclass(frozen=True)
class Address:
    """What an address asks for, as it was typed. Each screen judges the values that it uses."""

    game: str | None = None
    rules: str | None = None
    deal: str | None = None
    daily: str | None = None
    grade: str | None = None
    puzzle: str | None = None
    moves: str | None = None
    assignment: str | None = None
    against: str | None = None
    lesson: str | None = None
    check: str | None = None
    phase: str | None = None
    series: str | None = None
    steps: str | None = None
    view: str | None = None
    face: str | None = None
    four_colour: str | None = None
    show_sum: str | None = None
    guard: str | None = None
    team: str | None = None
    lang: str | None = None
    read_aloud: str | None = None
    others: tuple[tuple[str, str], ...] = ()
    """Parameters that are not ours, such as a host's token."""

    @classmethod
    def parse(cls, query: str) -> Self:
        if len(query) > LONGEST_QUERY:
            limit = number(LONGEST_QUERY)
            raise FifteensError(
                phrase("An address can be {limit} characters long at most.", limit=limit)
            )
        pairs = parse_qsl(query.removeprefix("?"))
        ours = {_plain(name): value for name, value in pairs if _plain(name) in _NAMES}
        return cls(**ours, others=tuple(pair for pair in pairs if _plain(pair[0]) not in _NAMES))

    def query(self) -> str:
        """What follows the question mark."""
        ours = [(name, value) for name in _NAMES if (value := getattr(self, name)) is not None]
        return urlencode([*ours, *self.others])

    def playing(self, rules: Rules) -> Self:
        """The same address, naming these rules."""
        if rules.is_built_in:
            return replace(self, game=rules.id, rules=None)
        return replace(self, game=None, rules=to_link(rules))

    def named_rules(self) -> Rules | None:
        if self.rules is not None:
            return from_link(self.rules)
        return None if self.game is None else find_rules(self.game)

    def wants_reading(self) -> bool | None:
        return _SWITCH.get((self.read_aloud or "").strip().lower())

    def settings(self) -> dict[str, str | bool]:
        """The table's settings that the address carries."""
        names = ("four_colour", "show_sum", "guard", "team")
        switches = {name: getattr(self, name) for name in names}
        chosen: dict[str, str | bool] = {"face": self.face.strip().lower()} if self.face else {}
        return chosen | {name: _switch(name, text) for name, text in switches.items() if text}


_NAMES = tuple(field.name for field in fields(Address) if field.name != "others")


def _plain(name: str) -> str:
    return name.strip().lower().replace("-", "_")


def _switch(name: str, text: str) -> bool:
    if (choice := _SWITCH.get(text.strip().lower())) is None:
        raise FifteensError(
            phrase("In an address, {name} is 1 or 0, not {value}.", name=name, value=quoted(text))
        )
    return choice
