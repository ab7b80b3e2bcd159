"""Four facts from one bond: two that add its parts, and two that take a part from its whole."""

from collections.abc import Hashable, Sequence

from ...engine import Card
from ...engine.cards import as_numerals
from ...pictures.sums import BLANK, Blanks, Bond, Equation, Picture, numeral_cards
from ...text import joined, phrase
from .activity import Button, Command, Controls, Note, button, card_group, named_card
from .bonds import ranks_of
from .brief import Brief
from .marking import ONE_STEP, Help, Task
from .slips import Diagnosis
from .subtraction import whole_for
from .wording import TAP_UNDO, cheered, stated, use_the_star

Order = tuple[int, ...]


class FactFamily(Task):
    """The bond's three cards are tapped in the order of an equation, which is checked at once."""

    kind = "facts"
    answered_by = "listing"

    def __init__(self, first: int, second: int, order: Sequence[int], *, has_bond: bool) -> None:
        super().__init__(
            phrase("Tap the cards in order. Make four true facts."),
            phrase("Write four facts about these numbers."),
        )
        self.fact, whole = (first, second), first + second
        self._bond, self._has_bond = Bond(whole, (first, second)), has_bond
        self._cards = numeral_cards(as_numerals(order))
        self._facts: list[Order] = [
            (first, second, whole),
            (second, first, whole),
            (whole, first, second),
            (whole, second, first),
        ]
        self._hand: list[Card] = []
        self._found: list[Order] = []

    @property
    def question(self) -> str:
        return joined([self.prompt, stated(self._written(self._facts[0]))])

    @property
    def worked(self) -> str:
        facts = self._missing()[:1] if self.rung and not self.done else self._facts
        return stated(joined(map(self._written, facts), ", "))

    def worked_id(self) -> Hashable:
        return tuple(sorted(self._facts[0]))

    def help(self) -> Help:
        wanted = self._wanted()
        return Help(
            phrase("Which number is the whole?"),
            self._advice().text,
            self._advice().pictures,
            use_the_star(as_numerals(wanted)[0]) if wanted else TAP_UNDO,
        )

    def respond(self, command: Command) -> None:
        if command.get("do") == "undo":
            self._hand = self._hand[:-1]
        elif command.get("do") == "tap" and (card := named_card(command, self._free())):
            hand = [*self._hand, card]
            if len(hand) == len(self._cards):
                self._check(ranks_of(hand))
                hand = []
            elif self.note and self.note.tone != "help":
                self.note, self.shown = None, ()
            self._hand = hand

    def actions(self) -> list[Button]:
        return [button("undo", phrase("Undo"), enabled=bool(self._hand))]

    def pictures(self) -> Sequence[Picture]:
        if self.done:
            return [self._bond]
        bond = [self._bond] if self._has_bond else []
        return [Equation(_equation(ranks_of(self._hand), self._sign)), *(self.shown or bond)]

    def controls(self) -> Controls:
        starred = self._wanted()[:1] if self.rung >= ONE_STEP else ()
        lit = [card.id for card in self._cards if card.rank in starred]
        gone = [card.id for card in self._hand]
        found = [*map(self._written, self._found), *[""] * (4 - len(self._found))]
        cards = card_group(self._cards, lit=lit, gone=gone, locked=self.done)
        return {"groups": [cards], "found": found}

    def on_paper(self) -> Sequence[Picture]:
        return [self._bond, *(Blanks(_equation((), sign), 2) for sign in "+−")]

    @property
    def _sign(self) -> str:
        return "+" if len(self._found) < 2 else "−"

    def _check(self, order: Order) -> None:
        answer, given = _equation(order, self._sign), (order, self._sign)
        if order in self._missing():
            self.mark(answer, given, None)
            self._found.append(order)
            self.rung, self.note = 0, Note("right", cheered(answer), "fact")
            if not self._missing():
                self.conclude(phrase("You found all four facts!"))
        elif answer in map(self._written, self._found):
            text = phrase("You have {way} already.", way=answer)
            self.note, self.shown = Note("info", text, "found-already"), ()
        else:
            self.mark(answer, given, self._advice())

    def _advice(self) -> Diagnosis:
        if self._sign == "+":
            return Diagnosis("parts-first", phrase("Add the two parts."), [self._bond])
        return Diagnosis("whole-first", phrase("Start with the whole."), [self._bond])

    def _free(self) -> list[Card]:
        return [card for card in self._cards if card not in self._hand]

    def _missing(self) -> list[Order]:
        """Of the facts that have the sign on show."""
        facts = self._facts[:2] if self._sign == "+" else self._facts[2:]
        return [fact for fact in facts if fact not in self._found]

    def _wanted(self) -> Order:
        hand = ranks_of(self._hand)
        return next((f[len(hand) :] for f in self._missing() if f[: len(hand)] == hand), ())

    def _written(self, fact: Order) -> str:
        return _equation(fact, "−" if fact[0] == self._bond.whole else "+")


def fact_family(brief: Brief) -> Task:
    whole = whole_for(brief)
    first = brief.rng.choice([n for n in range(1, whole) if 2 * n != whole and whole - n <= 10])
    first, second = brief.fact or (first, whole - first)
    numbers = [first, second, first + second]
    order = numbers if brief.level == 1 else brief.rng.sample(numbers, 3)
    return FactFamily(first, second, order, has_bond=brief.level < 3)


def _equation(numbers: Sequence[int], sign: str) -> str:
    first, second, result, *_ = (*numbers, BLANK, BLANK, BLANK)
    return f"{first} {sign} {second} = {result}"
