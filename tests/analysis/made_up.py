"""Random rules and small decks, and a search over real moves to check the analysis against."""

import random

from fifteens_widget.engine import (
    Card,
    Columns,
    Grid,
    OneOfEach,
    Position,
    Pyramid,
    Rules,
    RulesError,
    SameRank,
    Total,
    apply_move,
    legal_moves,
    shuffled_deck,
)


def dealt(rules, deal):
    return Position.dealt(rules, shuffled_deck(rules, deal))


def after(position, moves):
    for move in moves:
        position = apply_move(position, move)
    return position


def random_rules(dice):
    while True:
        ranks = dice.choice([range(1, 5), range(1, 7), range(1, 14), [1, 2, 3, 11, 12, 13]])
        options = {"ranks": ranks, "decks": dice.choice([1, 1, 2])}
        if dice.random() < 0.2:
            options["stays"] = dice.sample(list(ranks), dice.randint(1, 2))
        try:
            options["direct"] = [_pattern(dice, ranks) for _ in range(dice.randint(0, 2))]
            return Rules(title="Made up", **options, **_table(dice, ranks))
        except RulesError:
            continue


def _table(dice, ranks):
    grid = Grid(dice.randint(1, 2), dice.randint(2, 3))
    kind = dice.random()
    if kind < 0.1:
        return {"layout": Columns(dice.randint(2, 5)), "refill": "never"}
    if kind < 0.25:
        layout = dice.choice([grid, Pyramid(2), Pyramid(3), Pyramid(3)])
        return {"layout": layout, "refill": "never", "passes": dice.randint(0, 3)}
    return {
        "layout": grid,
        "pile": [_pattern(dice, ranks) for _ in range(dice.randint(0, 2))],
        "refill": dice.choice(["waits", "waits", "at once", "at once", "never"]),
        "pile_refuses": dice.choice(["nothing", "over", "misfits"]),
    }


def _pattern(dice, ranks):
    some = dice.sample(list(ranks), dice.randint(1, 3))
    total = Total(
        dice.randint(3, 9),
        size=dice.choice([None, 2, 2, (1, 2), (2, 3)]),
        different=dice.random() < 0.2,
        with_court=dice.random() < 0.2,
    )
    return dice.choice([total, total, total, OneOfEach(some), SameRank(dice.randint(1, 3), some)])


def small_position(rules, dice, size=9):
    """A short deck made mostly of whole sets, a few random moves into its game."""
    spare = [Card(r, s, copy) for r in rules.ranks for s in "CDHS" for copy in range(rules.decks)]
    dice.shuffle(spare)
    sets = [*rules.direct_sets.values(), *rules.pile_sets.values()]
    wanted = [dice.choice(rules.stays or rules.ranks)] if dice.random() < 0.2 else []
    for ranks in dice.choices(sets, k=size):
        grown = [*wanted, *ranks]
        if len(grown) <= size and max(map(grown.count, grown)) <= rules.copies:
            wanted = grown
    deck = []
    for rank in wanted or [spare[0].rank]:
        deck.append(spare.pop([card.rank for card in spare].index(rank)))
    dice.shuffle(deck)
    return wander(Position.dealt(rules, deck), dice, dice.choice([0, 0, 1, 2, 3]))


def wander(position, dice, moves):
    for _ in range(moves):
        if legal := legal_moves(position):
            position = apply_move(position, dice.choice(legal))
    return position


def small_positions(seed, count):
    dice = random.Random(seed)
    return (small_position(random_rules(dice), dice) for _ in range(count))


def brute_force(start):
    seen, stack = set(), [start]
    while stack:
        position = stack.pop()
        if position.is_won:
            return True
        places = (*position.stacks, position.talon, position.waste, sorted(position.pile))
        key = (*(tuple(card.rank for card in cards) for cards in places), position.redeals)
        if key not in seen:
            seen.add(key)
            stack += [apply_move(position, move) for move in legal_moves(position)]
    return False
