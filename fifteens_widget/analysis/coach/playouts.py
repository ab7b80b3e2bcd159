"""Judging sets by playing each one out on the same shuffles of the hidden cards."""

from random import Random

from ...engine import Position
from ...engine.tally import Tally
from ..solver.catalogue import Catalogue, catalogue_of
from ..solver.grid_search import hidden_after
from ..solver.splitting import Splitter
from .choices import Option

_BUDGET = 20_000
_MOST_SHUFFLES = 100
_COST_OF_A_SHUFFLE = 15


def best_by_playing_out(position: Position, shortlist: dict[int, Option], splits: Splitter) -> int:
    """The number of the set that wins most often or, failing that, gets furthest."""
    catalogue = catalogue_of(position.rules)
    cards, gaps = catalogue.tally_cards(position.remaining), position.stacks.count(())
    talon = [catalogue.unit[card.rank] for card in position.talon]
    dice, player = Random(cards), _Player(catalogue, splits)
    losses, shortfall = dict.fromkeys(shortlist, 0), dict.fromkeys(shortlist, 0)
    for _ in range(_MOST_SHUFFLES):
        talon.sort(key=lambda _: dice.random())  # Only random() is the same in every Python.
        hidden = hidden_after(talon, 2 * len(position.stacks))
        for number, option in shortlist.items():
            rest = cards - catalogue.keys[number]
            undrawn = player.cards_never_drawn(rest, hidden, gaps + len(option.sources), len(talon))
            losses[number] += undrawn > 0
            shortfall[number] += undrawn
        player.work += _COST_OF_A_SHUFFLE
        if player.work > _BUDGET:
            break
    return min(shortlist, key=lambda number: (losses[number], shortfall[number]))


class _Player:
    """Takes the most promising set that leaves cards which can all be made into sets."""

    def __init__(self, catalogue: Catalogue, splits: Splitter) -> None:
        self._catalogue, self._splits = catalogue, splits
        self.work = 0

    def cards_never_drawn(self, cards: Tally, hidden: list[Tally], drawn: int, talon: int) -> int:
        """0 is a win: once the talon is empty, the cards that are left can all go."""
        catalogue, splits = self._catalogue, self._splits
        while drawn < talon and cards & catalogue.must_go:
            sets = catalogue.within(cards - hidden[drawn])
            while True:
                if not sets:
                    return talon - drawn
                self.work += 1
                number = sets.bit_length()
                if splits[cards - catalogue.keys[number] & catalogue.family[number]]:
                    break
                sets ^= catalogue.bits[number]
            cards -= catalogue.keys[number]
            drawn += catalogue.sizes[number]
        return 0
