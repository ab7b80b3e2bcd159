"""One game, from the deal to wherever it has got to."""

from collections.abc import Iterable

from ..analysis import Hint, hint
from ..engine import (
    DRAW,
    Card,
    Cards,
    Move,
    Position,
    Rules,
    Status,
    apply_move,
    explicit_deck,
    find_rules,
    legal_moves,
    parse_deal,
    random_deal,
    shuffled_deck,
    status_of,
    why_stuck,
)
from ..pictures import position_svg
from .board_text import position_text
from .history import History
from .lookup import sources_of
from .saving import Saved, read_save, write_save


class Game(History[Position, Move]):
    """A deal and the moves made on it. A refused move raises an error and changes nothing."""

    def __init__(self, game: str | Rules = "fifteens", deal: int | str | None = None) -> None:
        rules = find_rules(game)
        number = random_deal() if deal is None else parse_deal(deal)
        self._begin(rules, shuffled_deck(rules, number), number)

    @classmethod
    def from_cards(cls, game: str | Rules, cards: str | Iterable[str | Card]) -> "Game":
        """Deal these cards, first card first. The deck may be short."""
        rules = find_rules(game)
        made = cls.__new__(cls)
        made._begin(rules, explicit_deck(rules, cards), None)
        return made

    def _begin(self, rules: Rules, deck: Cards, deal: int | None) -> None:
        self._deck = deck
        self._deal = deal
        self._judged: tuple[Position | None, Status] = None, "playing"
        super().__init__(Position.dealt(rules, deck))

    def _after(self, move: Move) -> Position:
        return apply_move(self.position, move)

    # What is on the table

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def deal(self) -> int | None:
        """The deal's number; None for a deck given card by card."""
        return self._deal

    @property
    def board(self) -> tuple[Card | None, ...]:
        """Each slot's top card, or None for a gap."""
        return self.position.board

    @property
    def pile(self) -> Cards:
        return self.position.pile

    @property
    def talon_size(self) -> int:
        return len(self.position.talon)

    @property
    def talon_top(self) -> Card | None:
        return self.position.talon_top

    @property
    def waste(self) -> Cards:
        """Top card last."""
        return self.position.waste

    @property
    def status(self) -> Status:
        if self._judged[0] is not self.position:  # A table asks several times for each move.
            self._judged = self.position, status_of(self.position)
        return self._judged[1]

    @property
    def why_stuck(self) -> str | None:
        fault = why_stuck(self.position)
        return fault.text if fault else None

    # Playing

    def legal_moves(self) -> list[Move]:
        return legal_moves(self.position)

    def play(self, move: Move | str) -> None:
        """Make a move, such as "3+7" or "p3"."""
        self._make(Move.parse(move))

    def pair(self, first: Card | str, second: Card | str) -> None:
        self.remove(first, second)

    def remove(self, *cards: Card | str) -> None:
        """Take these cards off the board together."""
        self.play(Move.remove(*sources_of(self.position, cards)))

    def to_pile(self, card: Card | str) -> None:
        self.play(Move.to_pile(*sources_of(self.position, [card])))

    def draw(self) -> None:
        self.play(DRAW)

    def hint(self, *, show_total: bool = True) -> Hint | None:
        """The coach's advice, from what a player can see. None if there is no way on."""
        return hint(self.position, show_total=show_total)

    # Keeping and showing

    def save(self) -> str:
        """JSON text that `Game.load` turns back into this game, undo and redo included."""
        redo = tuple(reversed(self._undone))
        return write_save(Saved(self.rules, self._deal, self._deck, self.moves, redo))

    @classmethod
    def load(cls, text: str | bytes) -> "Game":
        saved = read_save(text)
        game = cls.__new__(cls)
        game._begin(saved.rules, saved.deck, saved.deal)
        game._replay(saved.moves, saved.redo)
        return game

    def __repr__(self) -> str:
        deal = f", deal {self._deal}" if self._deal else ""
        return f"{self.rules.title}{deal}\n{position_text(self.position)}"

    def _repr_svg_(self) -> str:
        return position_svg(self.position)
