"""Tasks that are answered by tapping cards. The engine says which sets are right."""

from collections.abc import Callable, Sequence

from ...engine import Card, Cards, RankSet
from ...engine.words import listed, sum_text
from ...pictures.sums import CardRow, Picture, Sum, numeral_cards
from .activity import Command, Json, Note, card_group, named_card, switched
from .bonds import Bonds, cards_of, numeral, ranks_of, without
from .brief import Brief
from .marking import ONE_STEP, PICTURE, WORKED, Fact, Help, Task, beside
from .set_replies import said, why_not, written
from .slips import Diagnosis


class PickCards(Task):
    """Choose cards from a board so that they, with any on the pile, make a set."""

    kind = "pick"

    def __init__(
        self, prompt: str, bonds: Bonds, board: Sequence[int], *, pile: Sequence[int] = ()
    ) -> None:
        super().__init__(prompt, prompt.replace("Tap", "Circle"))
        self.bonds = bonds
        self.pile = numeral_cards(pile)
        self.board = numeral_cards(board, self.pile)
        self.chosen: list[Card] = []
        self.views = "frames equation"

    @property
    def question(self) -> str:
        pile = f" Pile: {written(ranks_of(self.pile))}." if self.pile else ""
        return f"{self.prompt}{pile} Cards: {written(ranks_of(self.board))}."

    @property
    def worked(self) -> str:
        ranks = self.solution()
        whole = said(self.bonds, (*ranks_of(self.pile), *ranks))
        return f"Take {listed(map(numeral, ranks))}{f', because {whole}' if '=' in whole else ''}."

    def free(self) -> Cards:
        return self.board

    def solution(self) -> RankSet:
        """The ranks of one right answer, biggest first if it is a sum."""
        pile = ranks_of(self.pile)
        sets = self.bonds.on_offer((*pile, *ranks_of(self.free())))
        rest = without(next(ranks for ranks in sets if not without(pile, ranks)), pile)
        return tuple(sorted(rest, reverse=rest[0] in self.bonds.ranks))

    def help(self) -> Help:
        first, target = self.solution()[0], self.bonds.target
        if first not in self.bonds.ranks:
            return Help(
                "Do the high cards add up, or do they match?",
                "You need one of each of these.",
                [CardRow(numeral_cards(self.solution()))],
                f"Start with the {numeral(first)}. What else is in its set?",
            )
        start = ranks_of(self.pile) or (first,)
        return Help(
            f"How many more does the pile need to make {target}?"
            if self.pile
            else f"Start with a big card. How many more make {target}?",
            f"Here is {sum(start)}. The rings show how many more you need.",
            [Sum(*start, target=target, views="frames bar")],
            f"Use the {first} with the star.",
        )

    def respond(self, command: Command) -> None:
        if command.get("do") == "tap" and (card := named_card(command, self.free())):
            self.chosen, self.shown = switched(self.chosen, card, command), ()
            if self.note and self.note.tone != "help":
                self.note = None
        elif command.get("do") == "check" and not self.chosen:
            self.note = Note("info", "Tap some cards first. Then tap Check.")
        elif command.get("do") == "check" and self._is_half_begun():
            self.note = Note("info", "One card is not enough. Tap another.")
        elif command.get("do") == "check":
            self.check(ranks_of((*self.pile, *self.chosen)))

    def _is_half_begun(self) -> bool:
        ranks = ranks_of((*self.pile, *self.chosen))
        return len(ranks) == 1 and not self.bonds.leaves(ranks)

    def check(self, ranks: Sequence[int]) -> None:
        right = self.bonds.leaves(ranks)
        self.mark_set(ranks, None if right else why_not(self.bonds, ranks))
        if right:
            self.finish(f"{said(self.bonds, ranks)}.")

    def mark_set(self, ranks: Sequence[int], wrong: Diagnosis | None) -> None:
        is_fact = len(ranks) == 2 and set(ranks) <= set(self.bonds.ranks)
        fact: Fact | None = (ranks[0], ranks[1]) if is_fact else None
        self.mark(written(ranks_of(self.chosen)), wrong, fact)
        if wrong:
            self.chosen = []

    def pictures(self) -> Sequence[Picture]:
        pile = [CardRow(self.pile, "The pile")] if self.pile else []
        if self.shown:
            return beside(pile, self.shown)
        cards = (*self.pile, *self.chosen)
        if not self.views or not set(ranks_of(cards)) <= set(self.bonds.ranks):
            return [CardRow(cards, "The pile" if self.pile else "Your cards")]
        views = self.views if self.rung < PICTURE and not self.done else "frames line equation"
        return [*pile, Sum(*cards, target=self.bonds.target, views=views, show_total=self.done)]

    def lit(self) -> list[str]:
        if self.done or self.rung < ONE_STEP:
            return []
        ranks = self.solution()[: None if self.rung == WORKED else 1]
        return [card.id for card in cards_of(ranks, self.free())]

    def controls(self) -> Json:
        free = [card.id for card in self.free()]
        cards = card_group(
            self.board,
            chosen=[card.id for card in self.chosen],
            lit=self.lit(),
            gone=[card.id for card in self.board if card.id not in free],
            locked=self.done,
        )
        return {"groups": [cards]}

    def on_paper(self) -> Sequence[Picture]:
        if self.pile:
            return [CardRow(self.pile, "The pile"), CardRow(self.board, "The board")]
        return [CardRow(self.board)]


class SpotTen(PickCards):
    """Find the two cards that make ten, which makes the rest easy to add."""

    def check(self, ranks: Sequence[int]) -> None:
        super().check(ranks)
        if self.done:
            rest = sum(ranks_of(self.board)) - 10
            self.finish(f"{sum_text(ranks)}. Then {sum_text([10, rest])}. Any order works.")

    def pictures(self) -> Sequence[Picture]:
        if not self.done:
            return super().pictures()
        rest = [card for card in self.board if card not in self.chosen]
        return [Sum(*self.chosen, *rest, views="cards frames equation")]


def make_pair(brief: Brief) -> Task:
    return _make(brief, 2, brief.by_level(4, 6, 8))


def make_total(brief: Brief) -> Task:
    return _make(brief, brief.by_level(3, 3, 4), brief.by_level(4, 6, 6))


def close_gap(brief: Brief) -> Task:
    bonds = brief.bonds
    ranks = bonds.pick(brief.rng, brief.by_level(3, 4, 5))
    split = max(1, len(ranks) - brief.by_level(1, 2, 2))
    pile, rest = ranks[:split], ranks[split:]

    def is_no_shortcut(board: list[int]) -> bool:
        return brief.level == 1 or board[-1] != sum(rest)

    board = with_decoys(brief, rest, brief.by_level(4, 5, 6), is_no_shortcut, pile=pile)
    task = PickCards(f"Tap cards to finish the pile. Make {bonds.target}.", bonds, board, pile=pile)
    task.views = brief.by_level("frames equation", "line equation", "equation")
    return task


def spot_ten(brief: Brief) -> Task:
    first = brief.rng.choice([1, 2, 3, 4, 6, 7, 8, 9])
    others = [rank for rank in range(1, 10) if rank not in (first, 10 - first)]
    middle = [5] if brief.level == 1 else [brief.rng.choice(others)]
    if brief.level == 3:
        middle.append(brief.rng.choice([r for r in others if r + middle[0] < 10] or [middle[0]]))
    board = [first, *middle, 10 - first]
    return SpotTen("Spot a ten! Tap two cards that make 10.", Bonds("tens"), board)


def high_set(brief: Brief) -> Task:
    bonds = brief.bonds

    def only_the_high_set(board: list[int]) -> bool:
        return bonds.on_offer(board) == [bonds.high_set]

    twins = brief.rng.sample(bonds.high_set, min(brief.level - 1, len(bonds.high_set)))
    tempting = [rank for rank in bonds.ranks if rank + bonds.high_set[0] == bonds.target]
    start = [*bonds.high_set, *twins, *tempting]
    board = with_decoys(brief, start, brief.by_level(6, 8, 10), only_the_high_set)
    task = PickCards("Tap the cards that can leave together.", bonds, board)
    task.views = ""
    return task


def with_decoys(
    brief: Brief,
    ranks: Sequence[int],
    size: int,
    is_fair: Callable[[list[int]], bool],
    pile: Sequence[int] = (),
) -> list[int]:
    """These ranks among others, shuffled. A decoy is kept only if the board stays fair."""
    bonds, board = brief.bonds, list(ranks)
    decoys = [rank for rank in bonds.ranks if rank != bonds.target] * 2
    brief.rng.shuffle(decoys)
    for rank in sorted(decoys, key=lambda rank: rank in ranks):
        trial = [*board, rank]
        if len(board) < size and bonds.in_deck([*trial, *pile]) and is_fair(trial):
            board = trial
    brief.rng.shuffle(board)
    return board


def _make(brief: Brief, size: int, board_size: int) -> Task:
    bonds = brief.bonds
    ranks = bonds.pick(brief.rng, size)

    def has_no_shorter_way(board: list[int]) -> bool:
        return len(bonds.on_offer(board)[0]) == len(ranks)

    board = with_decoys(brief, ranks, max(board_size, len(ranks) + 1), has_no_shorter_way)
    count = "two " if len(ranks) == 2 else ""
    task = PickCards(f"Tap {count}cards that make {bonds.target}.", bonds, board)
    task.views = brief.by_level("frames equation", "line equation", "cards equation")
    return task
