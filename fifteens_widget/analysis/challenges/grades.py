"""How hard a deal of Fifteens is, judged by which players win it."""

import json
import random
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Literal, get_args

from ...engine import GAMES, DealError, Rules, parse_deal, shuffled_deck
from ...engine.errors import quoted
from ...engine.tally import Tally
from ...text import listed, phrase
from ..simulation.players import player_for
from ..solver.catalogue import catalogue_of, numbers_in
from ..solver.grid_search import hidden_after

Grade = Literal["gentle", "tricky", "fiendish"]

GRADES: tuple[Grade, ...] = get_args(Grade)
FIFTEENS = GAMES["fifteens"]
DEALS_FILE = Path(__file__).with_name("graded_deals.json")

_RANDOM_GAMES = 40


def parse_grade(text: str) -> Grade:
    for grade in GRADES:
        if isinstance(text, str) and text.strip().lower() == grade:
            return grade
    choices = listed(map(quoted, GRADES), "or")
    raise DealError(phrase("It is {choices}, not {given}.", choices=choices, given=quoted(text)))


def check_is_graded(rules: Rules) -> None:
    if rules != FIFTEENS:
        raise DealError(phrase("Only Fifteens has graded deals and puzzles."))


def graded_deal(grade: str, *, other_than: int | None = None) -> int:
    """Any of the listed deals of this grade."""
    return random.SystemRandom().choice([d for d in graded_deals(grade) if d != other_than])


def graded_deals(grade: str) -> tuple[int, ...]:
    """The deals that the table offers. `python -m tools.challenges` lists them."""
    return _listed()[parse_grade(grade)]


def grade_of(deal: int | str) -> Grade | None:
    """None for a deal that is between grades, or that the coach loses."""
    number = parse_deal(deal)
    return next((grade for grade in GRADES if has_grade(number, grade)), None)


def has_grade(deal: int, grade: Grade) -> bool:
    """The coach sees no hidden card, so its win shows that a player can find one."""
    search = _Deal(deal)
    if grade == "gentle":
        fits = not search.fewest_can(win=False) and 2 * search.random_wins() >= _RANDOM_GAMES
    elif grade == "tricky":
        fits = search.fewest_can(win=False) and search.fewest_can(win=True)
    else:
        fits = not search.fewest_can(win=True)
    return fits and player_for(FIFTEENS, "coach")[1](deal)


class _Deal:
    """A position is the tally of the cards that are left, and how many have been dealt."""

    def __init__(self, deal: int) -> None:
        self._catalogue = catalogue_of(FIFTEENS, merge_courts=False)
        units = [self._catalogue.unit[card.rank] for card in shuffled_deck(FIFTEENS, deal)]
        self._hidden = hidden_after(units, FIFTEENS.layout.slots)
        self._dice = random.Random(deal)

    def fewest_can(self, *, win: bool) -> bool:
        """Whether some way of choosing between the shortest sets ends so."""
        keys, sizes = self._catalogue.keys, self._catalogue.sizes

        @cache
        def can(cards: Tally, dealt: int) -> bool:
            shortest = list(self._shortest(cards, dealt))
            if not shortest:
                return win == (not cards)
            return any(can(cards - keys[n], dealt + sizes[n]) for n in shortest)

        return can(self._hidden[0], FIFTEENS.layout.slots)

    def random_wins(self) -> int:
        return sum(self._random_game() for _ in range(_RANDOM_GAMES))

    def _random_game(self) -> bool:
        cards, dealt = self._hidden[0], FIFTEENS.layout.slots
        while sets := self._on_offer(cards, dealt):
            place = int(self._dice.random() * sets.bit_count())
            number = next(islice(numbers_in(sets), place, None))
            cards -= self._catalogue.keys[number]
            dealt += self._catalogue.sizes[number]
        return not cards

    def _shortest(self, cards: Tally, dealt: int) -> Iterator[int]:
        sets, sizes = self._on_offer(cards, dealt), self._catalogue.sizes
        for number in numbers_in(sets):
            if sizes[number] > sizes[sets.bit_length()]:
                return
            yield number

    def _on_offer(self, cards: Tally, dealt: int) -> int:
        """The high set alone, if it shows."""
        return self._catalogue.worth_trying(self._catalogue.within(cards - self._hidden[dealt]))


@cache
def _listed() -> dict[Grade, tuple[int, ...]]:
    data = json.loads(DEALS_FILE.read_text(encoding="utf-8"))
    return {grade: tuple(map(int, data[grade].split())) for grade in GRADES}
