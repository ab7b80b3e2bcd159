"""Why a move is refused, in words a child follows."""

from collections.abc import Sequence

from ..text import Text, capitalised, count_word, joined, listed, phrase, plural
from .cards import Card
from .faults import Fault
from .moves import TALON, WASTE
from .patterns import Total, pattern_for
from .position import Position
from .rules import Rules
from .words import a_rank, as_number, rank_span, the_card


def pile_fault(rules: Rules, ranks: Sequence[int]) -> Fault | None:
    """What is wrong with a pile of these ranks, whatever is on the board."""
    if pattern := pattern_for(rules.pile, ranks):
        return pattern.fault(ranks)
    if stray := next((rank for rank in ranks if not pattern_for(rules.pile, [rank])), None):
        return Fault(
            "foreign",
            lambda: capitalised(phrase("{rank} does not go on the pile.", rank=a_rank(stray))),
        )
    return Fault("mixed", lambda: _of_clash(rules, ranks))


def by_pile(position: Position, card: Card) -> Fault | None:
    """Why the pile will not take this card; None if it will."""
    rules = position.rules
    if not rules.pile:
        return Fault("foreign", lambda: phrase("{game} has no pile.", game=rules.title))
    if rules.pile_refuses == "nothing":
        return None
    fault = pile_fault(rules, [each.rank for each in (*position.pile, card)])
    return fault if fault and (rules.pile_refuses == "misfits" or fault.reason == "over") else None


def of_set(rules: Rules, ranks: Sequence[int], *, show_total: bool = True) -> str:
    """Why these ranks cannot leave the board together."""
    for pattern in rules.direct:
        if isinstance(pattern, Total) and (text := _right_sum_wrong_cards(rules, pattern, ranks)):
            return text
    home = pattern_for(rules.direct, ranks)
    if (
        isinstance(home, Total)
        and len(numbers := home.numbers(ranks)) > 1
        and sum(numbers) != home.total
    ):
        values = {"numbers": listed(map(as_number, numbers)), "total": home.total}
        if show_total:
            return phrase("{numbers} make {sum}, not {total}.", sum=sum(numbers), **values)
        return phrase("{numbers} do not make {total}.", **values)
    if home and (fault := home.fault(ranks)):
        return fault.text if show_total else fault.without_total
    if home:
        return phrase("That is not a whole set. It takes {set}.", set=home.describe())
    stray = next((r for r in ranks if not pattern_for(rules.direct, [r])), max(ranks))
    return capitalised(_how_it_leaves(rules, stray))


def of_source(position: Position, source: int) -> Text:
    """Why no card can be played from this source."""
    rules, last = position.rules, len(position.stacks) - 1
    if source in (TALON, WASTE):
        if not rules.passes:
            return phrase("In {game}, only cards on the board can be played.", game=rules.title)
        return phrase("The talon is empty.") if source == TALON else phrase("The waste is empty.")
    if not 0 <= source <= last:
        return phrase("There is no slot {slot}. The slots are 0 to {last}.", slot=source, last=last)
    if card := position.board[source]:
        return of_covered(card)
    return phrase("Slot {slot} is empty.", slot=source)


def of_covered(card: Card) -> Text:
    return capitalised(
        phrase("{card} is covered. Clear the cards on top of it first.", card=the_card(card))
    )


def of_draw(position: Position) -> Text:
    rules = position.rules
    if not rules.passes:
        return phrase("There is no drawing in {game}.", game=rules.title)
    if not position.waste:
        return phrase("There are no cards left to draw.")
    return plural(
        "That was your only pass.",
        "That was the last of your {count} passes.",
        rules.passes,
        count=count_word(rules.passes),
    )


def _of_clash(rules: Rules, ranks: Sequence[int]) -> Text:
    clash = next((r for r in ranks if not pattern_for(rules.pile, [ranks[0], r])), ranks[-1])
    return capitalised(
        phrase("{one} and {other} never share the pile.", one=a_rank(ranks[0]), other=a_rank(clash))
    )


def _how_it_leaves(rules: Rules, rank: int) -> Text:
    if pattern := pattern_for(rules.direct, [rank]):
        # Translators: {rank} is "a king"; {set} is "two cards that make 10" or the like.
        return phrase("{rank} only leaves as {set}.", rank=a_rank(rank), set=pattern.describe())
    if pattern := pattern_for(rules.pile, [rank]):
        return phrase(
            "{rank} only leaves from the pile, as {set}.", rank=a_rank(rank), set=pattern.describe()
        )
    return phrase("{rank} never leaves in {game}.", rank=a_rank(rank), game=rules.title)


def _right_sum_wrong_cards(rules: Rules, pattern: Total, ranks: Sequence[int]) -> Text | None:
    """The child's arithmetic is right, so say so before giving the rule that refuses it."""
    if sum(ranks) != pattern.total or len(ranks) < 2 or pattern.with_court:
        return None
    values = {"numbers": listed(map(as_number, ranks)), "total": pattern.total}
    if set(ranks) <= set(pattern.ranks):
        rule = phrase(
            "{numbers} do make {total}, but only {set} leave together.",
            set=pattern.describe(),
            **values,
        )
        is_piled = tuple(sorted(ranks)) in rules.pile_sets.values()
        return joined([rule, phrase("Build it on the pile.") if is_piled else None])
    if len(pattern.ranks) == (top := pattern.ranks[-1]):
        values["cards"] = phrase("cards up to {top}", top=top)
    else:
        # Translators: {ranks} is "2 to 10" or "2, 4 and 6".
        values["cards"] = phrase("cards {ranks}", ranks=rank_span(pattern.ranks, "and"))
    if len(ranks) == 2:
        return phrase("{numbers} do make {total}, but only {cards} can pair.", **values)
    return phrase("{numbers} do make {total}, but only {cards} can be used.", **values)
