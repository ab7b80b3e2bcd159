"""Clearing a small board, set by set. Every board can be cleared."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from random import Random

from ...engine import Card, Cards, RankSet
from ...pictures.sums import CardRow, Picture, Words
from ...text import joined, phrase, phrase_for
from .activity import Button, Command, Controls, Note, button
from .bonds import Bonds, ranks_of, without
from .brief import Brief
from .marking import Help, Task
from .picking import PickCards
from .set_replies import as_set
from .slips import Diagnosis
from .wording import TAP_UNDO, cheered, in_turn

_LARGEST_BOARD = 20


class ClearBoard(PickCards):
    """A set that strands the other cards is still made, so that the pupil sees why it does."""

    kind = "clear"
    answered_by = "joining"

    def __init__(
        self, prompt: str, bonds: Bonds, board: Sequence[int], views: str = "frames equation"
    ) -> None:
        printed = phrase(
            "Join the cards into sets that make {target}. Use every card.", target=bonds.target
        )
        super().__init__(prompt, bonds, board, printed_prompt=printed, views=views)
        self._shows_aim = "frames" not in views  # The frames have a ring for each one wanted.
        self._sets = bonds.among(board)
        self._cleared: list[list[Card]] = []

    @property
    def worked(self) -> str:
        sets = self._way_on()
        if self._is_stranded():
            sets = self._sets.split(ranks_of((*self.free(), *self._cleared[-1])))
        sets = sets or [ranks_of(cards)[::-1] for cards in self._cleared]
        steps = in_turn([as_set(self.bonds, ranks[::-1]) for ranks in sets])
        return joined([TAP_UNDO, steps]) if self._is_stranded() else steps

    def worked_id(self) -> Hashable:
        return tuple(sorted(ranks_of(self.board)))

    def free(self) -> Cards:
        return tuple(card for card in self.board if not any(card in c for c in self._cleared))

    def _answers(self) -> list[RankSet]:
        left = ranks_of(self.free())
        others = self._sets.on_offer(left) if self.chosen else []
        safe = [ranks for ranks in others if self._sets.split(without(left, ranks)) is not None]
        return [*(self._way_on() or ())][:1] + safe

    def help(self) -> Help:
        if not self._is_stranded():
            return super().help()
        look = joined([phrase("These cannot all go."), TAP_UNDO])
        return Help(joined([phrase("Can all of these still go?"), TAP_UNDO]), look, (), TAP_UNDO)

    def respond(self, command: Command) -> None:
        if command.get("do") == "undo" and self._cleared:
            self._cleared.pop()
            self.chosen, self.note, self.shown = [], None, ()
        elif not self._is_stranded():
            super().respond(command)

    def take(self, ranks: Sequence[int]) -> None:
        chosen, made = self.chosen, as_set(self.bonds, ranks)
        strands = self._sets.split(without(ranks_of(self.free()), ranks)) is None
        text = phrase("{set} is right. But now the other cards cannot all go.", set=made)
        slip = Diagnosis("spent-change", joined([text, TAP_UNDO]), (), "spent-change")
        self.mark_set(ranks, slip if strands else None)
        self._cleared.append(chosen)
        self.chosen = []
        if not self.free():
            self.conclude(phrase("You cleared the board!"))
        elif not strands:
            self.rung = 0
            self.note = Note("right", cheered(made), "keep-going")

    def actions(self) -> list[Button]:
        is_stranded = self._is_stranded()
        return [
            button("undo", phrase("Undo"), main=is_stranded, enabled=bool(self._cleared)),
            button("check", phrase("Check"), main=not is_stranded, enabled=not is_stranded),
        ]

    def pictures(self) -> Sequence[Picture]:
        if self.done:
            return [CardRow(tuple(cards)) for cards in self._cleared]
        if self._is_stranded():
            taken = CardRow(tuple(self._cleared[-1]), phrase("You took"))
            return [taken, CardRow(self.free(), phrase_for("cards that remain", "Left"))]
        aim = Words(phrase("Each set makes {target}.", target=self.bonds.target))
        return [aim, *super().pictures()] if self._shows_aim else super().pictures()

    def is_locked(self) -> bool:
        return self.done or self._is_stranded()

    def controls(self) -> Controls:
        return {} if self.done else super().controls()

    def _way_on(self) -> list[RankSet] | None:
        return self._sets.split(ranks_of(self.free()))

    def _is_stranded(self) -> bool:
        return self._way_on() is None


def clear_board(brief: Brief) -> Task:
    bonds = brief.bonds
    ranks = _board(brief, brief.by_level([2, 2], [2, 3, 2], [3, 2, 3]), trap=False)
    prompt = phrase("Clear every card. Make {target} each time.", target=bonds.target)
    return ClearBoard(prompt, bonds.only_sums(), ranks)


def endgame(brief: Brief) -> Task:
    bonds = brief.bonds
    ranks = _board(brief, brief.by_level([2, 2, 3], [2, 3, 3], [3, 3, 4]), trap=True)
    if not has_trap(bonds, ranks):
        ranks = _search_for_trap(bonds, brief.rng) or list(any_trap(bonds))
    prompt = phrase("Clear every card. Plan before you tap!")
    return ClearBoard(prompt, bonds, ranks, "cards equation")


def has_trap(bonds: Bonds, ranks: Sequence[int]) -> bool:
    """Whether some set on offer leaves cards that cannot all go."""
    sets = bonds.among(ranks)
    return any(sets.split(without(ranks, taken)) is None for taken in sets.on_offer(ranks))


@lru_cache(maxsize=16)
def any_trap(bonds: Bonds) -> tuple[int, ...]:
    """A board that holds a trap. There is none where every set leaves more sets."""
    return tuple(_search_for_trap(bonds, Random(0)) if bonds.sums else ())


def _search_for_trap(bonds: Bonds, rng: Random) -> list[int]:
    """For a very small or very large total, where the usual sizes of set give none."""
    sizes = sorted({len(ranks) for ranks in bonds.sums})[:3]
    sums = [bonds.sized(size) for size in sizes]
    for attempt in range(400):
        ranks = [r for each in rng.choices(sums, k=3 + attempt // 300) for r in rng.choice(each)]
        if len(ranks) <= _LARGEST_BOARD and bonds.in_deck(ranks) and has_trap(bonds, ranks):
            return rng.sample(ranks, len(ranks))
    return []


def _board(brief: Brief, sizes: list[int], *, trap: bool) -> list[int]:
    for _ in range(60):
        ranks = brief.bonds.gather(brief.rng, sizes)
        if has_trap(brief.bonds, ranks) == trap:
            break
    return ranks
