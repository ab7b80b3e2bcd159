"""One game, from the deal to wherever it has got to."""

from collections.abc import Callable, Iterable
from typing import Any

from ..analysis import Hint, hint
from ..engine import (
    DRAW,
    Card,
    Cards,
    IllegalMoveError,
    Move,
    Position,
    Rules,
    SaveError,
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
from ..text import joined, phrase
from .board_text import position_text
from .lookup import sources_of
from .saving import Saved, read_save, write_save


class Game:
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
        self._positions = [Position.dealt(rules, deck)]
        self._moves: list[Move] = []
        self._undone: list[Move] = []
        self._watchers: list[Callable[[], None]] = []

    # What is on the table

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def deal(self) -> int | None:
        """The deal's number; None for a deck given card by card."""
        return self._deal

    @property
    def position(self) -> Position:
        return self._positions[-1]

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
        return status_of(self.position)

    @property
    def why_stuck(self) -> str | None:
        fault = why_stuck(self.position)
        return fault.text if fault else None

    # Playing

    def legal_moves(self) -> list[Move]:
        return legal_moves(self.position)

    def play(self, move: Move | str) -> None:
        """Make a move, such as "3+7" or "p3"."""
        move = Move.parse(move)
        self._positions.append(apply_move(self._positions[-1], move))
        self._moves.append(move)
        self._undone.clear()
        self._changed()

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

    # History

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    @property
    def positions(self) -> tuple[Position, ...]:
        """The deal, then the position after each move."""
        return tuple(self._positions)

    @property
    def can_undo(self) -> bool:
        return bool(self._moves)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self, steps: int = 1) -> None:
        """Take back that many moves, or as many as there are."""
        if (steps := min(steps, len(self._moves))) > 0:
            self._undone += reversed(self._moves[-steps:])
            del self._moves[-steps:], self._positions[-steps:]
            self._changed()

    def redo(self) -> None:
        if self._undone:
            self._moves.append(self._undone.pop())
            self._positions.append(apply_move(self.position, self._moves[-1]))
            self._changed()

    def restart(self) -> None:
        """Go back to the deal. The moves can still be redone."""
        self.undo(len(self._moves))

    def watch(self, watcher: Callable[[], None]) -> Callable[[], None]:
        """Call `watcher` after every change. Returns the function that stops that."""
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def _changed(self) -> None:
        for watcher in tuple(self._watchers):
            watcher()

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
        for number, move in enumerate((*saved.moves, *saved.redo), 1):
            try:
                game.play(move)
            except IllegalMoveError as error:
                refused = phrase(
                    "This saved game is damaged: move {number} ({move}) is refused.",
                    number=number,
                    move=move,
                )
                raise SaveError(joined([refused, error.text])) from None
        game.undo(len(saved.redo))
        return game

    def __getstate__(self) -> dict[str, Any]:
        # A copy has a history of its own, and is not on the table that shows the original.
        lists = {name: list(getattr(self, name)) for name in ("_positions", "_moves", "_undone")}
        return {**vars(self), **lists, "_watchers": []}

    def __repr__(self) -> str:
        deal = f", deal {self._deal}" if self._deal else ""
        return f"{self.rules.title}{deal}\n{position_text(self.position)}"

    def _repr_svg_(self) -> str:
        return position_svg(self.position)
