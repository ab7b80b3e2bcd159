"""Two players at one game, and how a browser keeps them."""

import json
from dataclasses import dataclass, replace
from typing import Literal, TypedDict, get_args

from ...engine import Card, FifteensError
from ...engine.duels import PLAYERS, DuelPosition
from ...engine.errors import quoted
from ...game.duel import Duel
from ...pictures import Face
from ...protocol import MalformedError, conforms
from ...text import listed, phrase, phrase_for
from ..settings import Settings

Opponent = Literal["friend", "easy", "medium", "exact"]

ROBOT = 1
"""The computer's seat."""

# Translators: the names by the two hands when a child plays the computer.
_WITH_ROBOT = (phrase_for("player", "You"), phrase_for("player", "Robot"))


@dataclass(frozen=True)
class Choices:
    """What the players have chosen. Undo leaves it alone."""

    against: Opponent = "friend"
    show_sum: bool = True
    """If not, each 15 must be claimed."""
    face: Face = "numerals"
    square: bool = False
    """The cards 1 to 9 lie on the magic square."""

    def __post_init__(self) -> None:
        Settings(face=self.face, show_sum=self.show_sum)
        for name, allowed in (("against", get_args(Opponent)), ("square", (True, False))):
            if (value := getattr(self, name)) not in allowed:
                raise FifteensError(
                    phrase(
                        "{name} is {allowed}, not {value}.",
                        name=name,
                        allowed=listed(map(repr, allowed), "or"),
                        value=quoted(value),
                    )
                )


class _Stored(TypedDict):
    version: Literal[1]
    save: str
    choices: dict[str, object]
    laid: str | None
    wins: list[int]


@dataclass(frozen=True)
class Match:
    """A game, and all else that is needed to carry on with it."""

    duel: Duel
    choices: Choices
    laid: Card | None = None
    """Played, but its player has yet to say whether it makes 15."""
    wins: tuple[int, int] = (0, 0)
    """In the games before this one."""

    @property
    def has_robot(self) -> bool:
        return self.choices.against != "friend"

    @property
    def names(self) -> tuple[str, str]:
        return _WITH_ROBOT if self.has_robot else PLAYERS

    @property
    def shown(self) -> DuelPosition:
        return self.duel.position.laid(self.laid) if self.laid else self.duel.position

    @property
    def is_robots_turn(self) -> bool:
        return self.has_robot and self.duel.player == ROBOT and not self.duel.is_over

    @property
    def all_wins(self) -> tuple[int, int]:
        return self.wins[0] + (self.duel.winner == 0), self.wins[1] + (self.duel.winner == 1)

    def own_turns(self) -> list[int]:
        """The moves, by number from 0, that a person made."""
        before = enumerate(self.duel.positions[:-1])
        return [at for at, each in before if not (self.has_robot and each.player == ROBOT)]

    def stored(self) -> str:
        stored: _Stored = {
            "version": 1,
            "save": self.duel.save(),
            "choices": vars(self.choices),
            "laid": str(self.laid) if self.laid else None,
            "wins": list(self.wins),
        }
        return json.dumps(stored)


def read_match(text: str) -> Match:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise MalformedError from None
    if not conforms(data, _Stored) or len(data["wins"]) != len(PLAYERS):
        raise MalformedError
    chosen = {name: value for name, value in data["choices"].items() if name in vars(Choices())}
    match = Match(Duel.load(data["save"]), Choices(**chosen), None, tuple(data["wins"]))
    if data["laid"] is None:
        return match
    if (laid := Card.parse(data["laid"])) not in match.duel.legal_moves():
        raise MalformedError
    return replace(match, laid=laid)
