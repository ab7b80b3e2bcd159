"""Where every card is at one moment. A position never changes; a move makes a new one."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from .cards import Card
from .layouts import Columns, Grid
from .moves import TALON, WASTE
from .rules import Rules

Cards = tuple[Card, ...]


class Position(NamedTuple):
    """The cards on a table, and the rules they are played by."""

    rules: Rules
    stacks: tuple[Cards, ...]
    """One for each slot, bottom card first. A gap is empty."""
    talon: Cards
    """Next card first."""
    pile: Cards = ()
    waste: Cards = ()
    """Top card last."""
    cleared: tuple[Cards, ...] = ()
    """Each set that has left, earliest first."""
    redeals: int = 0

    @classmethod
    def dealt(cls, rules: Rules, deck: Sequence[Card]) -> "Position":
        cards, slots = tuple(deck), rules.layout.slots
        if isinstance(rules.layout, Columns):
            return cls(rules, tuple(cards[slot::slots] for slot in range(slots)), ())
        stacks = tuple(cards[slot : slot + 1] for slot in range(slots))
        if rules.passes:
            return cls(rules, stacks, cards[slots + 1 :], waste=cards[slots : slots + 1])
        return cls(rules, stacks, cards[slots:])

    @property
    def board(self) -> tuple[Card | None, ...]:
        """Each slot's top card, covered or not."""
        return tuple(stack[-1] if stack else None for stack in self.stacks)

    @property
    def talon_top(self) -> Card | None:
        """The talon's face-up card, in a game that shows one."""
        return self.talon[0] if self.rules.passes and self.talon else None

    @property
    def talon_waits(self) -> bool:
        return bool(self.pile and self.talon) and self.rules.refill == "waits"

    @property
    def can_draw(self) -> bool:
        if self.talon:
            return self.rules.passes > 0
        return bool(self.waste) and self.redeals + 1 < self.rules.passes

    @property
    def remaining(self) -> Cards:
        """Every card that has not left, hidden ones too."""
        return tuple(chain(*self.stacks, self.pile, self.waste, self.talon))

    @property
    def is_won(self) -> bool:
        return not self.pile and all(card.rank in self.rules.stays for card in self.remaining)

    def free_card(self, source: int) -> Card | None:
        """The card that can be played from this source, if there is one."""
        stacks = self.stacks
        if 0 <= source < len(stacks):
            for cover in self.rules.layout.covering(source):
                if stacks[cover]:
                    return None
            return stacks[source][-1] if stacks[source] else None
        if source == WASTE and self.waste:
            return self.waste[-1]
        return self.talon_top if source == TALON else None

    def free_cards(self) -> dict[int, Card]:
        """The cards that can be played, by source, in order."""
        if isinstance(self.rules.layout, Grid) and not self.rules.passes:  # Nothing is covered.
            return {slot: stack[-1] for slot, stack in enumerate(self.stacks) if stack}
        sources = (*range(len(self.stacks)), TALON, WASTE)
        return {source: card for source in sources if (card := self.free_card(source))}
