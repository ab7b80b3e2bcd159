"""The exact search for games on a grid.

Slots and suits make no difference there, so a position is a tally of the ranks still in play
and a count of the cards drawn. Moves are worked out only for the line that wins.
"""

from itertools import accumulate

from ...engine import Move, Position, tally
from ...engine.tally import UNIT, Tally
from .budget import Budget
from .catalogue import Catalogue, catalogue_of, numbers_in
from .shape import fills_behind_pile, pile_is_safe
from .splitting import Splitter

Step = tuple[Tally, bool]
"""Some cards, and whether they go on the pile rather than straight off the board."""


def hidden_after(units: list[Tally], spare: int) -> list[Tally]:
    """By number of cards drawn, the tally still in the talon; then `spare` more empty ones."""
    hidden = list(accumulate(reversed(units), initial=0))
    hidden.reverse()
    return hidden + [0] * spare


def search_grid(position: Position, budget: Budget) -> list[Move] | None:
    """A line that wins, or None if there is none."""
    steps = _Search(position, budget).run()
    return None if steps is None else _moves_for(position, steps)


class _Search:
    def __init__(self, position: Position, budget: Budget) -> None:
        self._position, self._budget = position, budget
        self._catalogue = catalogue = catalogue_of(position.rules)
        self._splits = Splitter(catalogue, budget.for_side_work())
        talon = [catalogue.unit[card.rank] for card in position.talon]
        self._hidden = hidden_after(talon, 2 * len(position.stacks))
        self._lost: set[Tally | tuple[Tally, Tally]] = set()
        self._line: list[Step] = []
        self._pile_is_safe = fills_behind_pile(position.rules) and pile_is_safe(position.rules)

    def run(self) -> list[Step] | None:
        position, catalogue = self._position, self._catalogue
        cards, pile = map(catalogue.tally_cards, (position.remaining, position.pile))
        gaps = position.stacks.count(())
        if not self._splits.allows(cards):
            return None
        if position.rules.refill == "never":
            if self._hidden[0] & catalogue.must_go:
                return None
            self._hidden = [self._hidden[0]] * len(self._hidden)
        if fills_behind_pile(position.rules):
            won = self._card_by_card(cards, pile, 0, gaps)
        elif pile:
            won = self._finish_pile(cards, pile, gaps - len(position.pile))
        else:
            won = self._set_by_set(cards, 0, gaps)
        return self._line[::-1] if won else None

    def _finish_pile(self, cards: Tally, pile: Tally, gaps: int) -> bool:
        # Anything that could leave beside a waiting pile can as well leave after it.
        catalogue = self._catalogue
        sets = catalogue.within(cards - self._hidden[0]) & catalogue.holding(pile) & catalogue.piled
        for number in numbers_in(sets):
            rest = cards - catalogue.keys[number]
            drawn = gaps + catalogue.sizes[number]
            if self._splits[rest & catalogue.family[number]] and self._set_by_set(rest, drawn):
                self._line.append((catalogue.keys[number] - pile, True))
                return True
        return False

    def _set_by_set(self, cards: Tally, drawn: int, gaps: int = 0) -> bool:
        catalogue = self._catalogue
        if not cards & catalogue.must_go:
            return True
        sets = catalogue.worth_trying(catalogue.within(cards - self._hidden[drawn]))
        for number in numbers_in(sets):
            self._budget.spend()
            rest = cards - catalogue.keys[number]
            if rest in self._lost or not self._splits[rest & catalogue.family[number]]:
                continue
            if self._set_by_set(rest, drawn + gaps + catalogue.sizes[number]):
                on_pile = not catalogue.bits[number] & catalogue.direct
                self._line.append((catalogue.keys[number], on_pile))
                return True
            self._lost.add(rest)
        return False

    def _card_by_card(self, cards: Tally, pile: Tally, drawn: int, gaps: int = 0) -> bool:
        """The pile is extra room here, so part of a set may be worth playing."""
        catalogue = self._catalogue
        if not pile and not cards & catalogue.must_go:
            return True
        self._budget.spend(6)  # Listing the steps takes as long as several plain positions.
        for taken, on_pile in self._steps(cards, pile, cards - pile - self._hidden[drawn]):
            self._budget.spend()
            rest, new_pile = (cards, pile + taken) if on_pile else (cards - taken, pile)
            number = catalogue.number.get(new_pile if on_pile else taken, 0)
            if on_pile and catalogue.bits[number] & catalogue.piled:
                rest, new_pile = cards - new_pile, 0
            if (rest, new_pile) in self._lost or not self._splits[rest & catalogue.family[number]]:
                continue
            size = 1 if on_pile else catalogue.sizes[number]
            if self._card_by_card(rest, new_pile, drawn + gaps + size):
                self._line.append((taken, on_pile))
                return True
            self._lost.add((rest, new_pile))
        return False

    def _steps(self, cards: Tally, pile: Tally, board: Tally) -> list[Step]:
        catalogue = self._catalogue
        direct = catalogue.within(board) & catalogue.direct
        if safe := direct & catalogue.safe & ~catalogue.piled:
            return [(catalogue.keys[safe.bit_length()], False)]
        goals = catalogue.within(cards) & catalogue.holding(pile) & catalogue.piled
        if pile and not goals:
            return []
        showing = catalogue.within(board + pile)
        helps = {
            rank: goals & catalogue.needing(rank, tally.count(pile, rank) + 1)
            for rank in dict.fromkeys(tally.ranks_in(board))
        }
        best_first = sorted(helps, key=lambda r: (helps[r] & showing, helps[r]), reverse=True)
        to_pile = [(UNIT[rank], True) for rank in best_first if helps[rank]]
        if to_pile and self._pile_is_safe:
            return to_pile[:1]
        return [(catalogue.keys[number], False) for number in numbers_in(direct)] + to_pile


def _moves_for(position: Position, steps: list[Step]) -> list[Move]:
    """Follow the steps with slots, which is several times quicker than making each position."""
    rules = position.rules
    catalogue: Catalogue = catalogue_of(rules)
    board = [catalogue.unit[stack[0].rank] if stack else 0 for stack in position.stacks]
    talon = iter(() if rules.refill == "never" else position.talon)
    moves: list[Move] = []
    for cards, on_pile in steps:
        slots = []
        number = catalogue.number.get(cards)
        for rank in reversed(catalogue.ranks[number] if number else tally.ranks_in(cards)):
            slots.append(board.index(UNIT[rank]))
            board[slots[-1]] = 0
        moves += map(Move.to_pile, slots) if on_pile else [Move.remove(*slots)]
        while 0 in board and (card := next(talon, None)):
            board[board.index(0)] = catalogue.unit[card.rank]
    return moves
