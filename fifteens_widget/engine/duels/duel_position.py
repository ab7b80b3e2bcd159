"""Where every card of a game for two is, and what a turn does."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Self

from ...text import capitalised, phrase
from ..cards import Card
from ..errors import IllegalMoveError
from ..position import Cards
from ..words import sum_text, the_card
from .contest import Contest
from .duel_rules import FACE_UP, DuelRules

_CALLS = {None: "", True: "!", False: "?"}

Cause = Literal["fifteen", "no-card-fits", "false-claim", "missed-claim"]


class Turn(NamedTuple):
    """A card and, where the total is hidden, whether its player then claimed 15."""

    card: Card
    claim: bool | None = None

    def __str__(self) -> str:
        return f"{self.card}{_CALLS[self.claim]}"

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read "7H", "7H!" for a claim, or "7H?" for "not yet"."""
        claim = {"!": True, "?": False}.get(text[-1:])
        return cls(Card.parse(text if claim is None else text[:-1]), claim)


class Result(NamedTuple):
    """How one race to 15 ended. `cards` are the 15 if there is one, or else all that were held."""

    winner: int
    cause: Cause
    cards: Cards


@dataclass(frozen=True)
class DuelPosition:
    """The players are 0 and 1."""

    rules: DuelRules = field(repr=False)
    board: tuple[Card | None, ...]
    talon: Cards = field(repr=False)
    player: int
    """Whose turn it is."""
    pile: Cards = ()
    hands: tuple[Cards, Cards] = ((), ())
    results: tuple[Result, ...] = ()

    @classmethod
    def dealt(cls, rules: DuelRules, deal: int, first: int = 0) -> Self:
        deck = rules.deck(deal)
        return cls(rules, deck[:FACE_UP], deck[FACE_UP:], first)

    @property
    def score(self) -> tuple[int, int]:
        winners = [result.winner for result in self.results]
        return winners.count(0), winners.count(1)

    @property
    def winner(self) -> int | None:
        return self.results[-1].winner if self.rules.rounds_to_win in self.score else None

    @property
    def is_over(self) -> bool:
        return self.winner is not None or not any(self.board)

    @property
    def contest(self) -> Contest:
        held = (self.held_by(player) for player in (self.player, 1 - self.player))
        offered, own, other = (
            tuple(sorted(card.rank for card in cards if card)) for cards in (self.board, *held)
        )
        return Contest(offered, own, other, self.rules.shares_pile)

    def held_by(self, player: int) -> Cards:
        """The cards that this player is adding to."""
        return self.pile if self.rules.shares_pile else self.hands[player]

    def playable(self) -> Cards:
        numbers = () if self.is_over else self.contest.choices()
        return tuple(card for card in self.board if card and card.rank in numbers)

    def laid(self, card: Card) -> Self:
        """With the card moved, and nothing yet decided."""
        if card not in self.playable():
            raise self._refusal(card)
        board = tuple(None if each == card else each for each in self.board)
        held = (*self.held_by(self.player), card)
        if self.rules.shares_pile:
            return replace(self, board=board, pile=held)
        hands = (self.hands[0], held) if self.player else (held, self.hands[1])
        return replace(self, board=board, hands=hands)

    def after(self, turn: Turn) -> Self:
        laid = self.laid(turn.card)
        result = self._result(turn, laid.held_by(self.player))
        if not result:
            return replace(laid, player=1 - self.player)
        decided = replace(laid, player=1 - result.winner, pile=(), results=(*self.results, result))
        return decided if decided.is_over else decided._refilled()

    def _result(self, turn: Turn, held: Cards) -> Result | None:
        """A wrong call, either way, gives it to the other player."""
        contest, number, other = self.contest, turn.card.rank, 1 - self.player
        if (partners := contest.finishes().get(number)) is not None:
            fifteen = tuple(card for card in held if card.rank in (*partners, number))
            if turn.claim is False:
                return Result(other, "missed-claim", fifteen)
            return Result(self.player, "fifteen", fifteen)
        if turn.claim:
            return Result(other, "false-claim", held)
        if self.rules.shares_pile and not contest.after(number).choices():
            return Result(self.player, "no-card-fits", held)
        return None

    def _refilled(self) -> Self:
        # Six piles hold 90 at most, which is 24 cards at most, so the talon's 27 never run out.
        talon = iter(self.talon)
        board = tuple(card or next(talon) for card in self.board)
        return replace(self, board=board, talon=tuple(talon))

    def _refusal(self, card: Card) -> IllegalMoveError:
        if self.is_over:
            return IllegalMoveError(phrase("This game is over."))
        if card not in self.board:
            absent = phrase("{card} is not on the board.", card=the_card(card))
            return IllegalMoveError(capitalised(absent))
        made = sum_text([sum(each.rank for each in self.pile), card.rank])
        return IllegalMoveError(
            phrase("{sum}. That passes 15, so choose a smaller card.", sum=made),
            phrase("That would pass 15, so choose a smaller card."),
        )
