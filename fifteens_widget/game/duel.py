"""One game for two, from the deal to wherever it has got to."""

import json
import random

from ..analysis.duels import DuelHint, Strength, choose_card, duel_hint, outlooks
from ..engine import (
    Card,
    Cards,
    FifteensError,
    IllegalMoveError,
    SaveError,
    parse_deal,
    random_deal,
)
from ..engine.duels import DuelPosition, DuelRules, Turn, find_duel
from ..engine.errors import quoted
from ..pictures.duel_picture import duel_lines, duel_svg
from ..text import joined, phrase, read_number
from .history import History
from .saving import read_envelope, read_field

FORMAT = "fifteens-duel"
VERSION = 1

_OUTLOOKS = ("draws", "wins", "loses")  # By 0, 1 and -1.


class Duel(History[DuelPosition, Turn]):
    """The players are 0 and 1, and `first` starts. The deal also settles the computer's luck."""

    def __init__(
        self,
        game: str | DuelRules = "three-to-fifteen",
        deal: int | str | None = None,
        *,
        first: int = 0,
    ) -> None:
        if type(first) is not int or first not in (0, 1):
            raise FifteensError(f"The first player is 0 or 1, not {quoted(first)}.")
        self._deal = random_deal() if deal is None else parse_deal(deal)
        super().__init__(DuelPosition.dealt(find_duel(game), self._deal, first))

    @property
    def rules(self) -> DuelRules:
        return self.position.rules

    @property
    def deal(self) -> int:
        return self._deal

    @property
    def first(self) -> int:
        return self._positions[0].player

    @property
    def board(self) -> tuple[Card | None, ...]:
        return self.position.board

    @property
    def pile(self) -> Cards:
        return self.position.pile

    @property
    def hands(self) -> tuple[Cards, Cards]:
        return self.position.hands

    @property
    def player(self) -> int:
        """Whose turn it is."""
        return self.position.player

    @property
    def score(self) -> tuple[int, int]:
        return self.position.score

    @property
    def is_over(self) -> bool:
        return self.position.is_over

    @property
    def winner(self) -> int | None:
        """None until the end, and after a draw."""
        return self.position.winner

    def legal_moves(self) -> list[Card]:
        return list(self.position.playable())

    def play(self, *cards: Card | Turn | str | int, claim: bool | None = None) -> None:
        """Take one turn for each card or number. If any is refused, none is taken.

        With `claim`, the last card's player says whether it makes 15, and loses if that is wrong.
        """
        position, turns = self.position, []
        for place, given in enumerate(cards, 1):
            turn = _turn_of(position, given)
            if claim is not None and place == len(cards):
                turn = turn._replace(claim=bool(claim))
            position = position.after(turn)
            turns.append(turn)
        for turn in turns:
            self._make(turn)

    def computer_move(self, strength: Strength = "exact") -> Card:
        """The card that the computer would play now. It is not played."""
        luck = random.Random(f"{self._deal} {[str(turn.card) for turn in self._moves]}")
        return choose_card(self.position, strength, luck)

    def outlook(self) -> dict[int, str]:
        """Whether each number "wins", "draws" or "loses" this hand or pile, with best play."""
        values = {} if self.is_over else outlooks(self.position.contest)
        return {number: _OUTLOOKS[value] for number, value in values.items()}

    def hint(self) -> DuelHint | None:
        return duel_hint(self.position)

    def save(self) -> str:
        """JSON text that `Duel.load` turns back into this game, undo and redo included."""
        return json.dumps(
            {
                "format": FORMAT,
                "version": VERSION,
                "game": self.rules.id,
                "deal": str(self._deal),
                "first": self.first,
                "moves": [str(turn) for turn in self._moves],
                "redo": [str(turn) for turn in reversed(self._undone)],
            }
        )

    @classmethod
    def load(cls, text: str | bytes) -> "Duel":
        data = read_envelope(text, FORMAT, VERSION)
        try:
            game, deal = (read_field(data, key, str) for key in ("game", "deal"))
            duel = cls(game, deal, first=read_field(data, "first", int))
            moves, redo = (
                [Turn.parse(str(turn)) for turn in read_field(data, key, list)]
                for key in ("moves", "redo")
            )
        except FifteensError as error:
            raise SaveError(joined([phrase("This saved game is damaged."), error.text])) from None
        duel._replay(moves, redo)
        return duel

    def _after(self, move: Turn) -> DuelPosition:
        return self.position.after(move)

    def __repr__(self) -> str:
        deal = f", deal {self._deal}" * self.rules.shares_pile
        return "\n".join([f"{self.rules.title}{deal}", *duel_lines(self.position)])

    def _repr_svg_(self) -> str:
        return duel_svg(self.position)


def _turn_of(position: DuelPosition, given: Card | Turn | str | int) -> Turn:
    if isinstance(given, Turn):
        return given
    if isinstance(given, Card):
        return Turn(given)
    number = read_number(given) if isinstance(given, str) else given
    if number is None and isinstance(given, str):
        return Turn.parse(given)
    for card in position.board:
        if card and card.rank == number:
            return Turn(card)
    raise IllegalMoveError(phrase("No card on the board is {number}.", number=quoted(given)))
