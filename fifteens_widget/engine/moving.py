"""Which moves are legal, and what they do."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, combinations, product

from ..text import phrase
from . import refusals, tally
from .cards import Card
from .errors import IllegalMoveError
from .moves import DRAW, TALON, WASTE, Move
from .patterns import RankSet
from .position import Cards, Position


def legal_moves(position: Position) -> list[Move]:
    """Every legal move, sorted by its text."""
    free = position.free_cards()
    moves = [
        Move.remove(*sources)
        for ranks in direct_sets_on_offer(position)
        for sources in ways_to_pick(free, ranks)
    ]
    moves += [
        Move.to_pile(source)
        for source, card in free.items()
        if refusals.by_pile(position, card) is None
    ]
    if position.can_draw:
        moves.append(DRAW)
    return sorted(moves, key=str)


def direct_sets_on_offer(position: Position) -> list[RankSet]:
    """The ranks of each set that could leave the board now, in one move."""
    free = tally.of_cards(position.free_cards().values())
    sets = position.rules.direct_sets
    return [ranks for key, ranks in sets.items() if tally.contains(free, key)]


def pile_completions(position: Position, cards: Iterable[Card] | None = None) -> list[RankSet]:
    """The ranks of each way to clear the pile using `cards`: by default, the free ones."""
    pile = tally.of_cards(position.pile)
    reach = pile + tally.of_cards(position.free_cards().values() if cards is None else cards)
    return [
        tally.ranks_in(key - pile)
        for key in position.rules.pile_sets
        if tally.contains(reach, key) and tally.contains(key, pile)
    ]


def ways_to_pick(cards: Mapping[int, Card], ranks: Iterable[int]) -> Iterator[tuple[int, ...]]:
    """Each choice of sources whose cards have these ranks, lowest sources first."""
    sources = defaultdict(list)
    for source, card in cards.items():
        sources[card.rank].append(source)
    choices = [combinations(sources[rank], count) for rank, count in Counter(ranks).items()]
    return (tuple(chain(*groups)) for groups in product(*choices))


def apply_move(position: Position, move: Move) -> Position:
    """The position after `move`. Raises IllegalMoveError, saying why, if the rules refuse it."""
    if move.kind == "draw":
        return _after_draw(position)
    rules, pile, cleared = position.rules, position.pile, position.cleared
    cards = _cards_to_move(position, move)
    if move.kind == "pile":
        if fault := refusals.by_pile(position, cards[0]):
            raise IllegalMoveError(fault.text, fault.without_total)
        pile += cards
        if tally.of_cards(pile) in rules.pile_sets:
            cleared, pile = (*cleared, pile), ()
    elif move.kind != "remove":
        raise IllegalMoveError("A move removes cards, puts one on the pile, or draws.")
    elif tally.of_cards(cards) in rules.direct_sets:
        cleared = (*cleared, cards)
    else:
        ranks = [card.rank for card in cards]
        raise IllegalMoveError(
            refusals.of_set(rules, ranks), refusals.of_set(rules, ranks, show_total=False)
        )

    stacks, talon, waste = _lift(position, move.sources)
    if rules.refill == "at once" or (rules.refill == "waits" and not pile):
        talon = _refill(stacks, talon)
    if rules.passes and not waste:
        talon, waste = talon[1:], talon[:1]
    return Position(rules, tuple(stacks), talon, pile, waste, cleared, position.redeals)


def _lift(position: Position, sources: tuple[int, ...]) -> tuple[list[Cards], Cards, Cards]:
    """The stacks, talon and waste with the top card gone from each source."""
    stacks, talon, waste = list(position.stacks), position.talon, position.waste
    for source in sources:
        if source == TALON:
            talon = talon[1:]
        elif source == WASTE:
            waste = waste[:-1]
        else:
            stacks[source] = stacks[source][:-1]
    return stacks, talon, waste


def _cards_to_move(position: Position, move: Move) -> Cards:
    count = len(move.sources)
    if count == 0 or (count > 1 and (move.kind == "pile" or len(set(move.sources)) < count)):
        raise IllegalMoveError(
            phrase("A set is made of different cards, and the pile takes one at a time.")
        )
    cards = []
    for source in move.sources:
        card = position.free_card(source)
        if card is None:
            raise IllegalMoveError(refusals.of_source(position, source))
        cards.append(card)
    return tuple(cards)


def _refill(stacks: list[Cards], talon: Cards) -> Cards:
    """Fill the gaps in `stacks`, lowest slot first, and return what is left of the talon."""
    for slot, stack in enumerate(stacks):
        if not stack:
            stacks[slot], talon = talon[:1], talon[1:]
    return talon


def _after_draw(position: Position) -> Position:
    if not position.can_draw:
        raise IllegalMoveError(refusals.of_draw(position))
    talon, waste = position.talon, position.waste
    if talon:
        return position._replace(talon=talon[1:], waste=(*waste, talon[0]))
    return position._replace(talon=waste[1:], waste=waste[:1], redeals=position.redeals + 1)
