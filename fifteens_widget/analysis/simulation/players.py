"""Playing one deal to its end with a strategy."""

import random
from collections.abc import Callable
from functools import partial

from ...engine import Move, Position, Rules, apply_move, shuffled_deck, tally
from ...engine.errors import did_you_mean, quoted
from ..coach.advising import advise
from ..coach.choices import options_in, way_to_new_cards
from ..solver.catalogue import Catalogue, Sets, catalogue_of
from ..solver.grid_search import hidden_after
from ..solver.shape import fills_behind_pile, is_layered
from .own_strategy import OwnStrategy, Strategy, StrategyError

STRATEGIES = ("random", "most", "fewest", "coach")

Player = Callable[[int], bool]
"""Plays the deal with this number, and says whether it was won."""

Batch = tuple[slice, list[bool]]
"""Some places in a list of deals, and whether each of those deals was won."""


def player_for(rules: Rules, strategy: str | Strategy) -> tuple[str, Player]:
    """The strategy's name, and a player that follows it."""
    if callable(strategy):
        own = OwnStrategy(strategy)
        return own.name, partial(_play_own, rules, own)
    name = strategy.strip().lower() if isinstance(strategy, str) else ""
    if name not in STRATEGIES:
        raise StrategyError(
            f"There is no strategy called {quoted(strategy)}.{did_you_mean(name, STRATEGIES)} "
            f"Use {', '.join(STRATEGIES)}, or the name of your own function with no brackets."
        )
    if name == "coach":
        return name, partial(_play_coach, rules)
    simple = _SimplePlayer(rules, name)
    is_plain = not (is_layered(rules) or fills_behind_pile(rules) or rules.refill == "never")
    return name, simple.play_on_tallies if is_plain else simple.play_on_positions


def _play(rules: Rules, deal: int, next_moves: Callable[[Position], tuple[Move, ...]]) -> bool:
    position = Position.dealt(rules, shuffled_deck(rules, deal))
    while not position.is_won:
        if not (moves := next_moves(position)):
            return False
        for move in moves:
            position = apply_move(position, move)
    return True


def _play_coach(rules: Rules, deal: int) -> bool:
    return _play(rules, deal, lambda position: a.moves if (a := advise(position)) else ())


def _play_sets(
    rules: Rules, deal: int, choose: Callable[[list[tuple[int, ...]], Position], tuple[int, ...]]
) -> bool:
    """Take the chosen set whenever there is one, and otherwise turn up a new card."""

    def next_moves(position: Position) -> tuple[Move, ...]:
        if options := options_in(position):
            return options[choose(sorted(options), position)].moves
        move = way_to_new_cards(position)
        return (move,) if move else ()

    return _play(rules, deal, next_moves)


def _play_own(rules: Rules, own: OwnStrategy, deal: int) -> bool:
    # A strategy that uses `random` repeats exactly, and the pupil's own stream is left as it was.
    state = random.getstate()
    random.seed(f"strategy {deal}")
    try:
        return _play_sets(rules, deal, partial(own.choose, deal=deal))
    finally:
        random.setstate(state)


class _SimplePlayer:
    """Takes a safe set if one shows, then goes by size, and breaks ties at random."""

    def __init__(self, rules: Rules, name: str) -> None:
        self._rules = rules
        self._catalogue = catalogue_of(rules, merge_courts=False)
        self._tiers = _tiers(self._catalogue, name)

    def _choose(self, sets: Sets, dice: int) -> int:
        for tier in self._tiers:
            if tied := sets & tier:
                break
        for _ in range((dice >> 32) % tied.bit_count()):
            tied &= tied - 1
        return (tied & -tied).bit_length()

    def play_on_tallies(self, deal: int) -> bool:
        catalogue, choose, slots = self._catalogue, self._choose, self._rules.layout.slots
        unit, keys, sizes = catalogue.unit, catalogue.keys, catalogue.sizes
        hidden = hidden_after([unit[c.rank] for c in shuffled_deck(self._rules, deal)], slots)
        cards, drawn, dice = hidden[0], slots, _first_throw(deal)
        while sets := catalogue.within(cards - hidden[drawn]):
            number = choose(sets, dice := _next_throw(dice))
            cards -= keys[number]
            drawn += sizes[number]
        return not cards & catalogue.must_go

    def play_on_positions(self, deal: int) -> bool:
        catalogue, dice = self._catalogue, _first_throw(deal)

        def choose(sets: list[tuple[int, ...]], _: Position) -> tuple[int, ...]:
            nonlocal dice
            dice = _next_throw(dice)
            return catalogue.ranks[self._choose(catalogue.named(map(tally.of_ranks, sets)), dice)]

        return _play_sets(self._rules, deal, choose)


def _tiers(catalogue: Catalogue, name: str) -> list[Sets]:
    by_size: dict[int, Sets] = {}
    for size, bit in zip(catalogue.sizes[1:], catalogue.bits[1:], strict=True):
        by_size[size] = by_size.get(size, 0) | bit
    sizes = [] if name == "random" else sorted(by_size, reverse=name == "most")
    return [catalogue.safe, *(by_size[size] for size in sizes), catalogue.every]


# Knuth's 64-bit linear congruential generator: seeding a Random would take a tenth of a game.
def _next_throw(dice: int) -> int:
    return (6364136223846793005 * dice + 1442695040888963407) & 0xFFFF_FFFF_FFFF_FFFF


def _first_throw(deal: int) -> int:
    dice = _next_throw(deal)
    return dice ^ dice >> 29
