"""Finding every way to make the target."""

from collections.abc import Sequence

from ...engine import Card, RankSet
from ...engine.words import count_word, sum_text
from ...pictures.sums import BLANK, Blanks, CardRow, Equation, Picture, Sum, numeral_cards
from .activity import Command, Json, Note, button, card_group, named_card
from .arithmetic import added
from .bonds import Bonds, ranks_of
from .brief import Brief
from .marking import ONE_STEP, Help, Task
from .set_replies import why_not
from .slips import Diagnosis

MOST_WAYS = 14


class EveryWay(Task):
    """Each full hand of cards is checked at once. Ways that are found are listed in order."""

    kind = "every-way"

    def __init__(self, prompt: str, bonds: Bonds, ways: Sequence[RankSet], rule: str = "") -> None:
        super().__init__(f"{prompt} {rule}")
        self._bonds, self._ways, self._rule = bonds, sorted(ways), rule
        self._size = len(ways[0])
        self._palette = numeral_cards(rank for rank in bonds.ranks if rank != bonds.target)
        self._hand: list[Card] = []
        self._found: list[RankSet] = []

    def start_with(self, ways: Sequence[RankSet], prompt: str) -> None:
        """List these already, on screen. A printed sheet still asks for them all."""
        self._found, self.prompt = list(ways), prompt

    @property
    def worked(self) -> str:
        return f"The ways are {', '.join(map(added, self._ways))}."

    def help(self) -> Help:
        first, *others = next(way for way in self._ways if way not in self._found)
        target = self._bonds.target
        return Help(
            "Work in order. What is the smallest card you could start with?",
            f"Start with {first}. What fills the gap?",
            [Sum(first, target=target, views="frames bar")],
            f"Try {added([first, *others[:-1], BLANK])} = {target}.",
        )

    def respond(self, command: Command) -> None:
        if command.get("do") == "undo":
            self._hand = self._hand[:-1]
        elif command.get("do") == "tap" and (card := named_card(command, self._palette)):
            hand = [*self._hand, *numeral_cards([card.rank], self._hand)]
            if len(hand) == self._size:
                self._check(ranks_of(hand))
            else:
                self.shown = ()
            self._hand = hand if len(hand) < self._size else []

    def _check(self, ranks: Sequence[int]) -> None:
        way, made = tuple(sorted(ranks)), sum_text(ranks)
        fact = (ranks[0], ranks[1]) if len(ranks) == 2 else None
        if way in self._found:
            self.note = Note("info", f"You have {added(way)} already. Any order is the same way.")
        elif way in self._ways:
            self.mark(added(ranks), None, fact)
            self._found.append(way)
            self.rung = 0
            self.note = Note("right", f"{made}. Can you find another?")
            self.shown = [Sum(*ranks, target=self._bonds.target, views="cards frames")]
            if len(self._found) == len(self._ways):
                self.finish(f"You found {'both' if len(self._ways) == 2 else 'all the'} ways.")
        elif self._bonds.leaves(ranks):
            self.mark(added(ranks), Diagnosis(f"{made} is true. But read the rule: {self._rule}"))
        else:
            self.mark(added(ranks), why_not(self._bonds, ranks), fact)

    def actions(self) -> list[Json]:
        return [button("undo", "Undo", enabled=bool(self._hand))]

    def pictures(self) -> Sequence[Picture]:
        blanks = [BLANK] * (self._size - len(self._hand))
        target = self._bonds.target
        return self.shown or [
            Equation(f"{added([*ranks_of(self._hand), *blanks])} = {target}"),
            Sum(*self._hand, target=target, views="frames"),
        ]

    def controls(self) -> Json:
        missing = [way for way in self._ways if way not in self._found]
        wanted = missing[0][len(self._hand)] if missing and self.rung >= ONE_STEP else None
        lit = [card.id for card in self._palette if card.rank == wanted]
        return {
            "groups": [card_group(self._palette, lit=lit, locked=self.done)],
            "found": [added(way) if way in self._found else "" for way in self._ways],
        }

    def on_paper(self) -> Sequence[Picture]:
        blank = f"{added([BLANK] * self._size)} = {self._bonds.target}"
        return [CardRow(self._palette, columns=9), Blanks(blank, len(self._ways))]


def every_pair(brief: Brief) -> Task:
    return _every(brief, brief.bonds.sized(2))


def every_way(brief: Brief) -> Task:
    ways = brief.bonds.sized(3)
    different = [way for way in ways if len(set(way)) == len(way)] or ways
    if brief.level == 1:
        return _every(brief, different, pin=True, rule="No number twice." * (different != ways))
    if brief.level == 2 and different != ways:
        return _every(brief, different, rule="No number twice.")
    task = _every(brief, ways, rule="Numbers may repeat." * (different != ways))
    if different != ways and len(ways) <= MOST_WAYS:
        prompt = f"Now numbers may repeat. Find the other ways to make {brief.bonds.target}."
        task.start_with(different, prompt)
    return task


def _every(brief: Brief, ways: list[RankSet], *, pin: bool = False, rule: str = "") -> EveryWay:
    """Where there are too many ways, or to begin gently, only those that hold one given card."""
    pin = pin or len(ways) > MOST_WAYS
    if pin:
        ranks = sorted({rank for way in ways for rank in way})
        holding = {rank: [way for way in ways if rank in way] for rank in ranks}
        few = [rank for rank in ranks if 1 < len(holding[rank]) <= MOST_WAYS]
        rank = brief.rng.choice(few or [min(ranks, key=lambda rank: len(holding[rank]))])
        ways, rule = holding[rank], f"Use {_a_number(rank)} each time. {rule}".strip()
    size, target = len(ways[0]), brief.bonds.target
    things = "pair that makes" if size == 2 else f"way for {count_word(size)} cards to make"
    task = EveryWay(f"Find every {things} {target}.", brief.bonds, ways, rule)
    task.is_the_only_one = not pin
    return task


def _a_number(number: int) -> str:
    return f"{'an' if number in (8, 11) else 'a'} {number}"
