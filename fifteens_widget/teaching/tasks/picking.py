"""Tasks that are answered by tapping cards. The engine says which sets are right."""

from collections.abc import Callable, Hashable, Sequence

from ...engine import Card, Cards, RankSet
from ...engine.words import sum_text
from ...pictures.sums import CardRow, Picture, Sum, numeral_cards
from ...text import joined, phrase
from .activity import Command, Controls, Note, card_group, named_card, switched
from .bonds import Bonds, cards_of, ranks_of, without
from .brief import Brief
from .marking import ONE_STEP, PICTURE, WORKED, Fact, Help, OnPaper, Task
from .set_replies import as_set, too_many, why_not
from .slips import Diagnosis
from .wording import (
    TAP_CHECK,
    THE_BOARD,
    THE_PILE,
    YOUR_CARDS,
    cheered,
    in_turn,
    labelled,
    numeral,
    numerals,
    use_the_star,
    written,
)


class PickCards(Task):
    """Choose cards from a board so that they, with any on the pile, make a set.

    `bonds` holds only the sets that the prompt asks for, and `size` is the count that it names.
    """

    kind = "pick"
    answered_by: OnPaper = "circling"

    def __init__(
        self,
        prompt: str,
        bonds: Bonds,
        board: Sequence[int],
        *,
        printed_prompt: str = "",
        pile: Sequence[int] = (),
        size: int | None = None,
        views: str = "frames equation",
    ) -> None:
        super().__init__(prompt, printed_prompt)
        self.bonds = bonds.only_sums(size) if size else bonds
        self.source = {"words": str(self.prompt), "board": [*map(int, board)]}
        if bonds.rules.numbers:
            self.source["rules"] = bonds.name
        self.pile = numeral_cards(pile)
        self.board = numeral_cards(board, self.pile)
        self.chosen: list[Card] = []
        self._size, self._views = size, views

    @property
    def question(self) -> str:
        pile = labelled(phrase("Pile"), ranks_of(self.pile)) if self.pile else None
        return joined([self.prompt, pile, labelled("", ranks_of(self.board))])

    @property
    def worked(self) -> str:
        ranks = self.solution()
        if not self.bonds.adds_up(whole := (*ranks_of(self.pile), *ranks)):
            return phrase("Take {cards}.", cards=numerals(ranks))
        return phrase("Take {cards}, because {sum}.", cards=numerals(ranks), sum=sum_text(whole))

    def worked_id(self) -> Hashable:
        return ranks_of(self.pile), self._answers()[0]

    def free(self) -> Cards:
        return self.board

    def solution(self) -> RankSet:
        """The right answer that is nearest to what is chosen, biggest first if it is a sum."""
        chosen = ranks_of(self.chosen)
        ranks = min(self._answers(), key=lambda ranks: len(without(chosen, ranks)))
        return tuple(sorted(ranks, reverse=ranks[0] in self.bonds.ranks))

    def _answers(self) -> list[RankSet]:
        pile = ranks_of(self.pile)
        sets = self.bonds.on_offer((*pile, *ranks_of(self.free())))
        return [
            rest for ranks in sets if not without(pile, ranks) and (rest := without(ranks, pile))
        ]

    def help(self) -> Help:
        solution, chosen, target = self.solution(), ranks_of(self.chosen), self.bonds.target
        if spare := without(chosen, solution):
            step = phrase("Tap the {card} again to put it back.", card=numeral(spare[0]))
            look = phrase("These cards do not fit together.")
            return Help(phrase("Do you need all of your cards?"), look, (), step)
        if not (wanted := without(solution, chosen)):
            return Help(phrase("Are you ready to check?"), TAP_CHECK, (), TAP_CHECK)
        step = use_the_star(wanted[0])
        if wanted[0] not in self.bonds.ranks:
            question = phrase("Do the high cards add up, or do they match?")
            picture = CardRow(numeral_cards(solution))
            return Help(question, phrase("You need each of these."), [picture], step)
        have = (*ranks_of(self.pile), *chosen)
        if self.pile:
            question = phrase("How many more does the pile need to make {target}?", target=target)
        elif chosen:
            question = phrase("How many more make {target}?", target=target)
        else:
            question = phrase("Which big card could you start with?")
        start = have or wanted[:1]
        look = phrase("The rings show how many more you need.")
        return Help(question, look, [Sum(*start, target=target, views="frames bar")], step)

    def respond(self, command: Command) -> None:
        if command.get("do") == "tap" and (card := named_card(command, self.free())):
            self.chosen, self.shown = switched(self.chosen, card, command), ()
            if self.note and self.note.tone != "help":
                self.note = None
        elif command.get("do") == "check":
            self._check(ranks_of((*self.pile, *self.chosen)))

    def _check(self, ranks: Sequence[int]) -> None:
        bonds = self.bonds
        if not self.chosen:
            self.note = Note("info", phrase("Tap some cards first."), "no-cards")
        elif bonds.leaves(ranks):
            self.take(ranks)
        elif len(ranks) == 1:
            self.note = Note("info", phrase("Tap another card too."), "one-card")
        elif self._size and len(ranks) > self._size and not bonds.adds_up(ranks):
            self.mark_set(ranks, too_many(self._size))
        elif self._size or not bonds.adds_up(ranks):
            self.mark_set(ranks, why_not(bonds, ranks))
        else:  # It breaks a rule of the game that the prompt did not give, so it is no mistake.
            rule = why_not(bonds, ranks)
            self.note, self.chosen = Note("info", rule.text, rule.id), []

    def take(self, ranks: Sequence[int]) -> None:
        """The chosen cards are a set."""
        self.mark_set(ranks, None)
        self.conclude(cheered(as_set(self.bonds, ranks)))

    def mark_set(self, ranks: Sequence[int], wrong: Diagnosis | None) -> None:
        is_fact = len(ranks) == 2 and set(ranks) <= set(self.bonds.ranks)
        fact: Fact | None = (ranks[0], ranks[1]) if is_fact else None
        self.mark(written(ranks_of(self.chosen)), tuple(sorted(ranks)), wrong, fact)
        if wrong:
            self.chosen = []

    def pictures(self) -> Sequence[Picture]:
        pile = [CardRow(self.pile, THE_PILE)] if self.pile else []
        if self.shown:
            return [*pile, *self.shown]
        cards = (*self.pile, *self.chosen)
        if not self._views or not self.bonds.can_draw(ranks_of(cards)):
            return [CardRow(cards, THE_PILE if self.pile else YOUR_CARDS)]
        views = self._views if self.rung < PICTURE and not self.done else "frames line equation"
        return [*pile, Sum(*cards, target=self.bonds.target, views=views, show_total=self.done)]

    def is_locked(self) -> bool:
        return self.done

    def controls(self) -> Controls:
        starred: Cards = ()
        if self.rung >= ONE_STEP and not self.is_locked():
            solution, chosen = self.solution(), ranks_of(self.chosen)
            count = None if self.rung == WORKED else int(not without(chosen, solution))
            unchosen = (card for card in self.free() if card not in self.chosen)
            starred = cards_of(without(solution, chosen)[:count], unchosen)
        cards = card_group(
            self.board,
            chosen=[card.id for card in self.chosen],
            lit=[card.id for card in starred],
            gone=[card.id for card in self.board if card not in self.free()],
            locked=self.is_locked(),
        )
        return {"groups": [cards]}

    def on_paper(self) -> Sequence[Picture]:
        if self.pile:
            return [CardRow(self.pile, THE_PILE), CardRow(self.board, THE_BOARD)]
        return [CardRow(self.board)]


class SpotTen(PickCards):
    """Find the two cards that make ten, which makes the rest easy to add."""

    def take(self, ranks: Sequence[int]) -> None:
        self.mark_set(ranks, None)
        rest = sum(ranks_of(self.board)) - 10
        self.conclude(in_turn([sum_text(ranks), sum_text([10, rest])]))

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

    target = bonds.target
    return PickCards(
        phrase("Tap cards to finish the pile. Make {target}.", target=target),
        bonds.only_sums(),
        with_decoys(brief, rest, brief.by_level(4, 5, 6), is_no_shortcut, pile=pile),
        printed_prompt=phrase("Circle cards to finish the pile. Make {target}.", target=target),
        pile=pile,
        views=brief.by_level("frames equation", "line equation", "equation"),
    )


def spot_ten(brief: Brief) -> Task:
    first = brief.rng.choice([1, 2, 3, 4, 6, 7, 8, 9])
    others = [rank for rank in range(1, 10) if rank not in (first, 10 - first)]
    middle = [5] if brief.level == 1 else [brief.rng.choice(others)]
    if brief.level == 3:
        middle.append(brief.rng.choice([r for r in others if r + middle[0] < 10] or [middle[0]]))
    spot, (tap, circle) = phrase("Spot a ten!"), _two_that_make(10)
    board, printed = [first, *middle, 10 - first], joined([spot, circle])
    task = SpotTen(joined([spot, tap]), Bonds("tens"), board, printed_prompt=printed, size=2)
    task.instruction = circle
    return task


def high_set(brief: Brief) -> Task:
    bonds = brief.bonds

    def only_the_high_set(board: list[int]) -> bool:
        return bonds.on_offer(board) == [bonds.high_set]

    twins = brief.rng.sample(bonds.high_set, min(brief.level - 1, len(bonds.high_set)))
    tempting = [rank for rank in bonds.ranks if rank + bonds.high_set[0] == bonds.target]
    start = [*bonds.high_set, *twins, *tempting]
    return PickCards(
        phrase("Tap the cards that can leave together."),
        bonds,
        with_decoys(brief, start, brief.by_level(6, 8, 10), only_the_high_set),
        printed_prompt=phrase("Circle the cards that can leave together."),
        views="",
    )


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


def _two_that_make(target: int) -> tuple[str, str]:
    return (
        phrase("Tap two cards that make {target}.", target=target),
        phrase("Circle two cards that make {target}.", target=target),
    )


def _make(brief: Brief, size: int, board_size: int) -> Task:
    bonds, target = brief.bonds, brief.bonds.target
    ranks = bonds.pick(brief.rng, size)

    def has_no_shorter_way(board: list[int]) -> bool:
        return len(bonds.on_offer(board)[0]) == len(ranks)

    tap, circle = _two_that_make(target)
    aim = "bond" if len(ranks) == 2 else "equation"  # A bond asks for two with no words.
    if len(ranks) > 2:
        tap = phrase("Tap cards that make {target}.", target=target)
        circle = phrase("Circle cards that make {target}.", target=target)
    return PickCards(
        tap,
        bonds.only_sums(),
        with_decoys(brief, ranks, max(board_size, len(ranks) + 1), has_no_shorter_way),
        printed_prompt=circle,
        size=2 if len(ranks) == 2 else None,
        views=brief.by_level(f"frames {aim}", f"line {aim}", "cards equation"),
    )
