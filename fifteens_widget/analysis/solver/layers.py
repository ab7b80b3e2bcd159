"""Positions whose cards cover each other, with each card as one bit of an integer."""

from collections.abc import Iterable, Iterator

from ...engine import DRAW, TALON, WASTE, Card, Move, Position, apply_move

Group = int
"""Some particular cards, one bit each."""


def places_in(cards: Group) -> Iterator[int]:
    while cards:
        lowest = cards & -cards
        yield lowest.bit_length() - 1
        cards ^= lowest


class Layers:
    """The cards of a position, numbered: first the stock, then the board.

    The stock is the waste and the talon as one row, whose order never changes. Drawing moves a
    mark along it, and the card on each side of the mark is free. A time is a pass and a place for
    that mark in one number, so an earlier time can always reach a later one.
    """

    def __init__(self, position: Position) -> None:
        rules = position.rules
        self.position = position
        self.cards: list[Card] = [*position.waste, *position.talon]
        self.stock_size = len(self.cards)
        self.stock: Group = (1 << self.stock_size) - 1
        self.lap = self.stock_size + 1
        self.start = position.redeals * self.lap + len(position.waste)
        self.passes = rules.passes

        tops: list[Group] = []
        self._tops = tops
        for stack in position.stacks:
            self.cards += stack
            tops.append(1 << len(self.cards) - 1 if stack else 0)
        self.covers: list[Group] = [0] * self.stock_size
        """By card: those lying directly on it."""
        for slot, stack in enumerate(position.stacks):
            if stack:
                self.covers += [2 << len(self.covers) + depth for depth in range(len(stack) - 1)]
                self.covers.append(sum(tops[cover] for cover in rules.layout.covering(slot)))
        self.beneath: list[list[int]] = [[] for _ in self.cards]
        """By card: those it lies directly on."""
        for place, covers in enumerate(self.covers):
            for cover in places_in(covers):
                self.beneath[cover].append(place)

        self.ranks = [card.rank for card in self.cards]
        self.all: Group = (1 << len(self.cards)) - 1
        self.must_go = self.where(rank not in rules.stays for rank in self.ranks)
        self.free = self.where(not covers for covers in self.covers) & ~self.stock
        """The board's free cards."""

    @staticmethod
    def where(flags: Iterable[bool]) -> Group:
        return sum(1 << place for place, flag in enumerate(flags) if flag)

    def group_at(self, sources: Iterable[int]) -> Group:
        """The cards that a move with these sources would take."""
        mark = len(self.position.waste)
        tops = {**dict(enumerate(self._tops)), TALON: 1 << mark, WASTE: 1 << mark >> 1}
        return sum(tops[source] for source in sources)

    def buried_by(self) -> list[Group]:
        """By card: every card that has to go before it is free."""
        above = list(self.covers)
        for place in reversed(range(len(above))):  # Covers always have higher numbers.
            for cover in places_in(self.covers[place]):
                above[place] |= above[cover]
        return above

    def free_after(self, free: Group, taken: Group, left: Group) -> Group:
        """The board's free cards once `taken` has gone, leaving `left`."""
        for place in places_in(taken):
            for under in self.beneath[place]:
                if not self.covers[under] & left:
                    free |= 1 << under
        return free & left

    def draws(self, left: Group, time: int) -> Iterator[tuple[int, Group]]:
        """Now, and after each draw to the end of the last pass: the time and the free stock."""
        stock = left & self.stock if self.passes else 0
        this_pass, mark = divmod(time, self.lap)
        if not stock:
            yield time, 0
            return
        for each_pass in range(this_pass, self.passes):
            talon = stock >> mark << mark
            waste_top = 1 << (stock ^ talon).bit_length() >> 1
            while True:
                talon_top = talon & -talon
                if waste_top:  # An empty waste draws by itself.
                    yield each_pass * self.lap + mark, waste_top | talon_top
                if not talon:
                    break
                waste_top, talon, mark = talon_top, talon ^ talon_top, talon_top.bit_length()
            mark = 0

    def moves_for(self, groups: Iterable[Group]) -> list[Move]:
        """The moves that take each group in turn, drawing until it is free."""
        position, moves = self.position, []
        for group in groups:
            wanted = {self.cards[place].id for place in places_in(group)}
            while True:
                sources = [at for at, card in position.free_cards().items() if card.id in wanted]
                moves.append(Move.remove(*sources) if len(sources) == len(wanted) else DRAW)
                position = apply_move(position, moves[-1])
                if position.is_won:
                    return moves
                if moves[-1] != DRAW:
                    break
        return moves
