"""Worked examples, stepped through one card at a time, and cards to explore freely."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine import Card, Cards, FifteensError
from ...engine.errors import quoted
from ...engine.words import sum_text
from ...pictures.sums import VIEWS, Bars, Block, CardRow, Picture, Sum, Words
from ...text import phrase, phrase_for
from ..tasks.activity import (
    Activity,
    Button,
    Command,
    Controls,
    Note,
    button,
    card_group,
    checked_text,
    named_card,
    switched,
)
from ..tasks.bonds import Bonds, cards_of, ranks_of
from ..tasks.set_replies import as_set, why_not
from ..tasks.wording import THE_BOARD, YOUR_CARDS, cheered, more_or_less

MOST_CARDS = 16


class Slide(NamedTuple):
    """A sentence and what it points at."""

    text: str
    pictures: Sequence[Picture]


class Slides(Activity):
    """The pupil taps through; it is done at the last slide."""

    kind = "example"
    title = phrase_for("a step of a lesson", "Watch")

    def __init__(self, slides: Sequence[Slide]) -> None:
        if not slides:
            raise FifteensError("An example needs at least one slide.")
        self._slides = [slide._replace(text=checked_text(slide.text)) for slide in slides]
        super().__init__(slides[0].text)
        self._show(0)

    def handle(self, command: Command) -> None:
        if command.get("do") == "more":
            self._show(min(self._index + 1, len(self._slides) - 1))
        elif command.get("do") == "again":
            self._show(0)

    def pictures(self) -> Sequence[Picture]:
        return self._slides[self._index].pictures

    def buttons(self) -> list[Button]:
        if self._index < len(self._slides) - 1:
            return [button("more", phrase("Show me more"), main=True)]
        return [button("again", phrase("Watch again"))] if self._index else []

    def on_paper(self) -> Sequence[Picture]:
        return [*(Words(slide.text) for slide in self._slides[1:]), *self._slides[-1].pictures]

    def _show(self, index: int) -> None:
        self._index, self.prompt = index, self._slides[index].text
        self.done = index == len(self._slides) - 1


def total_button(is_shown: bool) -> Button:
    return button("total", phrase("Hide the total") if is_shown else phrase("Show the total"))


def adding(parts: Sequence[int], target: int | None, method: str) -> list[Slide]:
    """Slides that add these numbers by counting on, by making ten, or from a double."""
    if method == "count" and len(parts) > 1:
        return _counting_on(parts, target)
    if method == "ten" and len(parts) == 2 and max(parts) < 10 < sum(parts):
        return _making_ten(*parts)
    if method == "double" and len(parts) == 2 and parts[1] == parts[0] + 1:
        return _near_double(parts[0])
    raise FifteensError(
        f"The method {quoted(method)} cannot add {quoted(tuple(parts))}. “count” adds two numbers "
        "or more, “ten” two that cross ten, and “double” a number and the next."
    )


def playing_out(bonds: Bonds, board: Cards, sets: Sequence[Cards], opening: str) -> list[Slide]:
    """Slides that take these sets off the board in turn. The engine checks each."""
    slides = [Slide(opening, [CardRow(board, THE_BOARD)])]
    for wanted in map(ranks_of, sets):
        if wanted and tuple(sorted(wanted)) not in bonds.on_offer(ranks_of(board)):
            raise FifteensError(f"{quoted(wanted)} is not a set that can leave this board.")
        taken = cards_of(wanted, board)
        board = tuple(card for card in board if card not in taken)
        if not board:
            text = phrase("{set}. Every card has gone!", set=as_set(bonds, wanted))
        elif bonds.on_offer(ranks_of(board)):
            text = phrase("{set}.", set=as_set(bonds, wanted))
        else:
            text = phrase("{set}. Now nothing else can go. Stuck!", set=as_set(bonds, wanted))
        slides.append(Slide(text, [CardRow(board, THE_BOARD), CardRow(taken, phrase("Taken"))]))
    return slides


def _counting_on(parts: Sequence[int], target: int | None) -> list[Slide]:
    slides = [
        Slide(phrase("Start with {number}.", number=parts[0]), [Sum(parts[0], target=target)])
    ]
    for count, part in enumerate(parts[1:], 1):
        text = phrase(
            "Add {number}. Now {sum}.", number=part, sum=sum_text([sum(parts[:count]), part])
        )
        slides.append(Slide(text, [Sum(*parts[: count + 1], target=target)]))
    if len(parts) == 2 and parts[0] != parts[1]:
        text = phrase("Turn it round. {sum} too.", sum=sum_text(parts[::-1]))
        slides.append(Slide(text, [Sum(*parts[::-1], target=target)]))
    return slides


def _making_ten(first: int, second: int) -> list[Slide]:
    moved, total = 10 - first, first + second
    views, rest = "cards frames equation", total - 10
    return [
        Slide(
            phrase("Here is {number}. It is nearly 10.", number=first),
            [Sum(first, views="cards frames", apart=True)],
        ),
        Slide(
            phrase("Now add {number}.", number=second),
            [Sum(first, second, views=views, apart=True, show_total=False)],
        ),
        Slide(
            phrase("Move {moved} over to make 10. That leaves {rest}.", moved=moved, rest=rest),
            [Sum(first, second, views=views, show_total=False)],
        ),
        Slide(
            phrase(
                "{easy_sum}. So {sum}.",
                easy_sum=sum_text([10, rest]),
                sum=sum_text([first, second]),
            ),
            [Sum(first, second, views=views), Sum(first, moved, rest, views="line")],
        ),
    ]


def _near_double(small: int) -> list[Slide]:
    big, views = small + 1, "cards frames equation"
    bars = Bars(((Block(small, 0),), (Block(small, 1), Block(1, 2))))
    return [
        Slide(
            phrase("Here is {number}.", number=small),
            [Sum(small, views="cards frames", apart=True)],
        ),
        Slide(
            phrase("Double it. {sum}.", sum=sum_text([small, small])),
            [Sum(small, small, views=views, apart=True)],
        ),
        Slide(
            phrase(
                "{big} is 1 more than {small}. So {sum}.",
                big=big,
                small=small,
                sum=sum_text([small, big]),
            ),
            [Sum(small, big, views=views, apart=True), bars],
        ),
    ]


class Explore(Activity):
    """Every picture follows the cards that are tapped. Nothing is marked."""

    kind = "explore"
    title = phrase_for("a step of a lesson", "Try it")

    def __init__(self, prompt: str, bonds: Bonds, cards: Cards, *, show_total: bool) -> None:
        super().__init__(prompt)
        if len(cards) > MOST_CARDS or not bonds.on_offer(ranks_of(cards)):
            raise FifteensError(f"Give {MOST_CARDS} cards at most, with a set that can leave.")
        self._bonds, self._cards, self._show_total = bonds, cards, show_total
        self._chosen: list[Card] = []
        self._is_about_sums = any(ranks in bonds.sums for ranks in bonds.on_offer(ranks_of(cards)))
        self._is_about_pairs = all(len(ranks) == 2 for ranks in bonds.on_offer(ranks_of(cards)))

    def handle(self, command: Command) -> None:
        if command.get("do") == "total":
            self._show_total = not self._show_total
        elif command.get("do") == "reset":
            self._chosen = []
        elif command.get("do") == "tap" and (card := named_card(command, self._cards)):
            self._chosen = switched(self._chosen, card, command)
        self.note = self._comment(ranks_of(self._chosen))
        self.done = self.done or self._bonds.leaves(ranks_of(self._chosen))

    def _comment(self, ranks: Sequence[int]) -> Note | None:
        bonds = self._bonds
        if bonds.leaves(ranks):
            return Note("right", cheered(as_set(bonds, ranks)), "right")
        if not ranks or (set(ranks) <= set(bonds.ranks) and sum(ranks) < bonds.target):
            return None
        if set(ranks) <= set(bonds.ranks) and sum(ranks) > bonds.target:
            return Note("info", more_or_less(ranks, bonds.target), "over")
        cause = why_not(bonds, ranks)
        return Note("info", cause.text, cause.id)

    def pictures(self) -> Sequence[Picture]:
        if not self._is_about_sums or not set(ranks_of(self._chosen)) <= set(self._bonds.ranks):
            return [CardRow(tuple(self._chosen), YOUR_CARDS)]
        shown = self._show_total or self._bonds.leaves(ranks_of(self._chosen))
        linked = "frames line bond" if self._is_about_pairs else VIEWS[1:]
        views = linked if shown else "cards equation"
        return [Sum(*self._chosen, target=self._bonds.target, views=views, show_total=shown)]

    def controls(self) -> Controls:
        return {"groups": [card_group(self._cards, chosen=[card.id for card in self._chosen])]}

    def buttons(self) -> list[Button]:
        total = total_button(self._show_total)
        reset = button("reset", phrase("Put cards back"), enabled=bool(self._chosen))
        return [total, reset] if self._is_about_sums else [reset]

    def on_paper(self) -> Sequence[Picture]:
        return [CardRow(self._cards)]
