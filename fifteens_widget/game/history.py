"""Undo, redo and watchers, for any game whose positions never change."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from ..engine import IllegalMoveError, SaveError
from ..text import joined, phrase

State = TypeVar("State")
Step = TypeVar("Step")


class History(ABC, Generic[State, Step]):
    """The positions that a game has been through, and the moves between them."""

    def __init__(self, start: State) -> None:
        self._positions = [start]
        self._moves: list[Step] = []
        self._undone: list[Step] = []
        self._watchers: list[Callable[[], None]] = []

    @abstractmethod
    def _after(self, move: Step) -> State: ...

    @property
    def position(self) -> State:
        return self._positions[-1]

    @property
    def moves(self) -> tuple[Step, ...]:
        return tuple(self._moves)

    @property
    def positions(self) -> tuple[State, ...]:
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
            self._positions.append(self._after(self._moves[-1]))
            self._changed()

    def restart(self) -> None:
        """Go back to the deal. The moves can still be redone."""
        self.undo(len(self._moves))

    def watch(self, watcher: Callable[[], None]) -> Callable[[], None]:
        """Call `watcher` after every change. Returns the function that stops that."""
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def _make(self, move: Step) -> None:
        self._positions.append(self._after(move))
        self._moves.append(move)
        self._undone.clear()
        self._changed()

    def _replay(self, moves: Sequence[Step], redo: Sequence[Step]) -> None:
        for number, move in enumerate((*moves, *redo), 1):
            try:
                self._make(move)
            except IllegalMoveError as error:
                refused = phrase(
                    "This saved game is damaged: move {number} ({move}) is refused.",
                    number=number,
                    move=move,
                )
                raise SaveError(joined([refused, error.text])) from None
        self.undo(len(redo))

    def _changed(self) -> None:
        for watcher in tuple(self._watchers):
            watcher()

    def __getstate__(self) -> dict[str, Any]:
        # A copy has a history of its own, and is not on the table that shows the original.
        lists = {name: list(getattr(self, name)) for name in ("_positions", "_moves", "_undone")}
        return {**vars(self), **lists, "_watchers": []}
