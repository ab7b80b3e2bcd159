"""Why a move is refused, in words a child follows."""

from collections.abc import Sequence

from .cards import Card
from .moves import TALON, WASTE
from .patterns import Fault, Total, pattern_for
from .position import Position
from .rules import Rules
from .words import a_rank, as_number, count_word, listed, rank_span, sentence


def pile_fault(rules: Rules, ranks: Sequence[int]) -> Fault | None:
    """What is wrong with a pile of these ranks, whatever is on the board."""
    if pattern := pattern_for(rules.pile, ranks):
        return pattern.fault(ranks)
    for rank in ranks:
        if not pattern_for(rules.pile, [rank]):
            return Fault("foreign", f"{a_rank(rank).capitalize()} does not go on the pile.")
    clash = next((r for r in ranks if not pattern_for(rules.pile, [ranks[0], r])), ranks[-1])
    return Fault("mixed", sentence(f"{a_rank(ranks[0])} and {a_rank(clash)} never share the pile"))


def by_pile(position: Position, card: Card) -> str | None:
    """Why the pile will not take this card; None if it will."""
    rules = position.rules
    if not rules.pile:
        return f"{rules.title} has no pile."
    if rules.pile_refuses == "nothing":
        return None
    fault = pile_fault(rules, [each.rank for each in (*position.pile, card)])
    if fault and (rules.pile_refuses == "misfits" or fault.reason == "over"):
        return fault.text
    return None


def of_set(rules: Rules, ranks: Sequence[int]) -> str:
    """Why these ranks cannot leave the board together."""
    for pattern in rules.direct:
        if isinstance(pattern, Total) and (text := _right_sum_wrong_cards(rules, pattern, ranks)):
            return text
    home = pattern_for(rules.direct, ranks)
    if isinstance(home, Total) and len(ranks) > 1 and sum(home.numbers(ranks)) != home.total:
        numbers = home.numbers(ranks)
        if len(numbers) > 1:
            return f"{listed(map(as_number, numbers))} make {sum(numbers)}, not {home.total}."
    if home:
        fault = home.fault(ranks)
        return fault.text if fault else f"That is not a whole set. It takes {home.describe()}."
    stray = next((r for r in ranks if not pattern_for(rules.direct, [r])), max(ranks))
    return how_it_leaves(rules, stray)


def how_it_leaves(rules: Rules, rank: int) -> str:
    if pattern := pattern_for(rules.direct, [rank]):
        return sentence(f"{a_rank(rank)} only leaves as {pattern.describe()}")
    if pattern := pattern_for(rules.pile, [rank]):
        return sentence(f"{a_rank(rank)} only leaves from the pile, as {pattern.describe()}")
    return sentence(f"{a_rank(rank)} never leaves in {rules.title}")


def of_source(position: Position, source: int) -> str:
    """Why no card can be played from this source."""
    if source in (TALON, WASTE):
        if not position.rules.passes:
            return f"In {position.rules.title}, only cards on the board can be played."
        return f"The {'talon' if source == TALON else 'waste'} is empty."
    if not 0 <= source < len(position.stacks):
        return f"There is no slot {source}. The slots are 0 to {len(position.stacks) - 1}."
    if card := position.board[source]:
        return of_covered(card)
    return f"Slot {source} is empty."


def of_covered(card: Card) -> str:
    return f"The {card.name} is covered. Clear the cards on top of it first."


def of_draw(position: Position) -> str:
    if not position.rules.passes:
        return f"There is no drawing in {position.rules.title}."
    if not position.waste:
        return "There are no cards left to draw."
    return f"That was the last of your {count_word(position.rules.passes)} passes."


def _right_sum_wrong_cards(rules: Rules, pattern: Total, ranks: Sequence[int]) -> str | None:
    """The child's arithmetic is right, so say so before giving the rule that refuses it."""
    if sum(ranks) != pattern.total or len(ranks) < 2 or pattern.with_court:
        return None
    right = f"{listed(map(as_number, ranks))} do make {pattern.total}"
    if not set(ranks) <= set(pattern.ranks):
        top = pattern.ranks[-1]
        span = f"up to {top}" if len(pattern.ranks) == top else rank_span(pattern.ranks, "and")
        return f"{right}, but only cards {span} can {'pair' if len(ranks) == 2 else 'be used'}."
    pile = " Build it on the pile." if tuple(sorted(ranks)) in rules.pile_sets.values() else ""
    return f"{right}, but only {pattern.describe()} leave together.{pile}"
