"""Clearing a small board, set by set. Every board can be cleared."""

from collections.abc import Sequence

from ...engine import Card, Cards, RankSet
from ...pictures.sums import CardRow, Picture
from .activity import Command, Json, Note, button
from .bonds import Bonds, ranks_of, without
from .brief import Brief
from .marking import Help, Task
from .picking import PickCards
from .set_replies import said, why_not
from .slips import Diagnosis


class ClearBoard(PickCards):
    """A set that strands the other cards is still made, so that the pupil sees why it does."""

    kind = "clear"

    def __init__(self, prompt: str, bonds: Bonds, board: Sequence[int]) -> None:
        super().__init__(prompt, bonds, board)
        self.printed_prompt = f"Join the cards into sets that make {bonds.target}. Use every card."
        self._cleared: list[list[Card]] = []

    @property
    def worked(self) -> str:
        sets = self._way_on() or self.bonds.split(ranks_of(self.board)) or []
        undo = "Tap Undo. " if self._is_stranded() else ""
        return f"{undo}{'. Then '.join(said(self.bonds, ranks[::-1]) for ranks in sets)}."

    def free(self) -> Cards:
        gone = [card.id for cards in self._cleared for card in cards]
        return tuple(card for card in self.board if card.id not in gone)

    def solution(self) -> RankSet:
        sets = self._way_on()
        return sets[0][::-1] if sets else ()

    def help(self) -> Help:
        if self._is_stranded():
            left = [CardRow(self.free(), "Still to clear")]
            return Help("Can all of these still go?", "These cannot all go.", left, "Tap Undo.")
        return super().help()

    def respond(self, command: Command) -> None:
        if command.get("do") != "undo":
            super().respond(command)
        elif self._cleared:
            self._cleared.pop()
            self.chosen, self.note, self.shown = [], None, ()

    def check(self, ranks: Sequence[int]) -> None:
        if not self.bonds.leaves(ranks):
            self.mark_set(ranks, why_not(self.bonds, ranks))
            return
        chosen, made = self.chosen, said(self.bonds, ranks)
        strands = self.bonds.split(without(ranks_of(self.free()), ranks)) is None
        text = f"{made} is right. But now the other cards cannot all go. Tap Undo."
        self.mark_set(ranks, Diagnosis(text, (), "spent-change") if strands else None)
        self._cleared.append(chosen)
        self.chosen = []
        if not self.free():
            self.finish("You cleared the board.")
        elif not strands:
            self.rung = 0
            self.note = Note("right", f"{made}. Keep going!")

    def actions(self) -> list[Json]:
        is_stranded = self._is_stranded()
        return [
            button("undo", "Undo", main=is_stranded, enabled=bool(self._cleared)),
            button("check", "Check", main=not is_stranded, enabled=not is_stranded),
        ]

    def pictures(self) -> Sequence[Picture]:
        if self.done:
            return [CardRow(tuple(cards)) for cards in self._cleared]
        if self._is_stranded():
            return [CardRow(tuple(self._cleared[-1]), "You took"), CardRow(self.free(), "Left")]
        return super().pictures()

    def controls(self) -> Json:
        return {} if self.done else super().controls()

    def _way_on(self) -> list[RankSet] | None:
        return self.bonds.split(ranks_of(self.free()))

    def _is_stranded(self) -> bool:
        return self._way_on() is None


def clear_board(brief: Brief) -> Task:
    return _board(brief, brief.by_level([2, 2], [2, 3, 2], [3, 2, 3]), trap=False)


def endgame(brief: Brief) -> Task:
    return _board(brief, brief.by_level([2, 2, 3], [2, 3, 3], [3, 3, 4]), trap=True)


def has_trap(bonds: Bonds, ranks: Sequence[int]) -> bool:
    """Whether some set on offer leaves cards that cannot all go."""
    return any(bonds.split(without(ranks, taken)) is None for taken in bonds.on_offer(ranks))


def _board(brief: Brief, sizes: list[int], *, trap: bool) -> Task:
    bonds = brief.bonds
    for _ in range(60):
        ranks = bonds.gather(brief.rng, sizes)
        if has_trap(bonds, ranks) == trap:
            break
    advice = "Plan before you tap!" if trap else f"Make {bonds.target} each time."
    task = ClearBoard(f"Clear every card. {advice}", bonds, ranks)
    task.views = "cards equation" if trap else "frames equation"
    return task
