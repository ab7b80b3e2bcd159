"""Finding every way to make the target."""

from collections.abc import Hashable, Sequence

from ...engine import Card, RankSet
from ...engine.words import sum_text
from ...pictures.sums import BLANK, Blanks, CardRow, Equation, Picture, Sum, numeral_cards
from ...text import count_word, joined, phrase, plural
from .activity import Button, Command, Controls, Note, button, card_group, named_card
from .bonds import Bonds, ranks_of, without
from .brief import Brief
from .marking import ONE_STEP, Help, Task
from .set_replies import why_not
from .slips import Diagnosis
from .wording import TAP_UNDO, added, cheered, use_the_star

MOST_WAYS = 14


class EveryWay(Task):
    """Each full hand of cards is checked at once. Ways that are found are listed in order."""

    kind = "every-way"
    answered_by = "listing"

    def __init__(self, prompt: str, bonds: Bonds, ways: Sequence[RankSet], rule: str = "") -> None:
        super().__init__(joined([prompt, rule]))
        self._size = len(ways[0])
        self._bonds, self._ways, self._rule = bonds.only_sums(self._size), sorted(ways), rule
        self._palette = numeral_cards(rank for rank in bonds.ranks if rank != bonds.target)
        self._hand: list[Card] = []
        self._found: list[RankSet] = []

    def start_with(self, ways: Sequence[RankSet], prompt: str) -> None:
        """List these already, on screen. A printed sheet still asks for them all."""
        self._found, self.prompt = list(ways), prompt

    @property
    def worked(self) -> str:
        missing = self._missing()
        if self._found and missing and self.rung:
            return phrase("You still need {ways}.", ways=joined(map(added, missing), ", "))
        return phrase("The ways are {ways}.", ways=joined(map(added, self._ways), ", "))

    def worked_id(self) -> Hashable:
        return tuple(self._ways)

    def help(self) -> Help:
        hand, wanted, target = ranks_of(self._hand), self._wanted(), self._bonds.target
        if not wanted:
            look = phrase("No new way starts like this.")
            return Help(phrase("Can you make a new way from this?"), look, (), TAP_UNDO)
        picture = Sum(*(hand or wanted[:1]), target=target, views="frames bar")
        if hand:
            question = phrase("How many more make {target}?", target=target)
            look = phrase("The rings show how many more you need.")
            return Help(question, look, [picture], use_the_star(wanted[0]))
        return Help(
            phrase("What is the smallest card you could start with?"),
            phrase("Start with {number}.", number=wanted[0]),
            [picture],
            phrase("Try {sum}.", sum=self._equation(wanted[:-1])),
        )

    def respond(self, command: Command) -> None:
        if command.get("do") == "undo":
            self._hand = self._hand[:-1]
        elif command.get("do") == "tap" and (card := named_card(command, self._palette)):
            hand = [*self._hand, *numeral_cards([card.rank], self._hand)]
            if len(hand) == self._size:
                self._check(ranks_of(hand))
            elif self.note and self.note.tone != "help":
                self.note, self.shown = None, ()
            self._hand = hand if len(hand) < self._size else []

    def _check(self, ranks: Sequence[int]) -> None:
        bonds, way, made = self._bonds, tuple(sorted(ranks)), sum_text(ranks)
        fact = (ranks[0], ranks[1]) if len(ranks) == 2 else None
        if way in self._found:
            text = phrase("You have {way} already.", way=added(way))
            self.note, self.shown = Note("info", text, "found-already"), ()
        elif way in self._ways:
            self.mark(added(ranks), way, None, fact)
            self._found.append(way)
            self.rung = 0
            self.note = Note("right", cheered(made), "way")
            self.shown = [Sum(*ranks, target=bonds.target, views="cards frames")]
            if not self._missing():
                both, every = phrase("You found both ways!"), phrase("You found all the ways!")
                self.conclude(both if len(self._ways) == 2 else every)
        elif bonds.leaves(ranks):
            text = phrase("{sum} is true. But read the rule: {rule}", sum=made, rule=self._rule)
            self.mark(added(ranks), way, Diagnosis("against-the-rule", text))
        elif bonds.adds_up(ranks):  # The game forbids it, but the prompt did not.
            rule = why_not(bonds, ranks)
            self.note, self.shown = Note("info", rule.text, rule.id), ()
        else:
            self.mark(added(ranks), way, why_not(bonds, ranks), fact)

    def actions(self) -> list[Button]:
        return [button("undo", phrase("Undo"), enabled=bool(self._hand))]

    def pictures(self) -> Sequence[Picture]:
        target = self._bonds.target
        so_far = Equation(self._equation(ranks_of(self._hand)))
        if self.shown:
            return self.shown if self.done else [so_far, *self.shown]
        return [so_far, Sum(*self._hand, target=target, views="frames")]

    def controls(self) -> Controls:
        starred = self._wanted()[:1] if self.rung >= ONE_STEP else ()
        lit = [card.id for card in self._palette if card.rank in starred]
        return {
            "groups": [card_group(self._palette, lit=lit, locked=self.done)],
            "found": [added(way) if way in self._found else "" for way in self._ways],
        }

    def on_paper(self) -> Sequence[Picture]:
        return [CardRow(self._palette, columns=9), Blanks(self._equation(()), len(self._ways))]

    def _equation(self, known: Sequence[int]) -> str:
        blanks = [BLANK] * (self._size - len(known))
        return f"{added([*known, *blanks])} = {self._bonds.target}"

    def _missing(self) -> list[RankSet]:
        return [way for way in self._ways if way not in self._found]

    def _wanted(self) -> RankSet:
        """What would make the cards in hand into a new way, if anything would."""
        hand = ranks_of(self._hand)
        return next((without(way, hand) for way in self._missing() if not without(hand, way)), ())


def every_pair(brief: Brief) -> Task:
    return _every(brief, brief.bonds.sized(2))


def every_way(brief: Brief) -> Task:
    ways = brief.bonds.sized(3)
    different = [way for way in ways if len(set(way)) == len(way)] or ways
    if different == ways:
        return _every(brief, ways, pin=brief.level == 1)
    if brief.level < 3:
        return _every(brief, different, pin=brief.level == 1, rule=phrase("No number twice."))
    task = _every(brief, ways, rule=phrase("Numbers may repeat."))
    if len(ways) <= MOST_WAYS:
        target = brief.bonds.target
        prompt = phrase(
            "Now numbers may repeat. Find the other ways to make {target}.", target=target
        )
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
        ways, rule = holding[rank], joined([phrase("Use {number} each time.", number=rank), rule])
    size, target = len(ways[0]), brief.bonds.target
    prompt = phrase("Find every pair that makes {target}.", target=target)
    if size > 2:
        prompt = plural(
            "Find every way for {count} card to make {target}.",
            "Find every way for {count} cards to make {target}.",
            size,
            count=count_word(size),
            target=target,
        )
    task = EveryWay(prompt, brief.bonds, ways, rule)
    task.is_the_only_one = not pin
    return task
