"""A game's rules in a few lines, written from the rules themselves."""

from collections.abc import Iterator

from ..text import Text, capitalised, count_word, listed, phrase, plural
from .cards import is_named, rank_name
from .layouts import Columns, Pyramid
from .patterns import Total
from .rules import Rules
from .words import rank_plural


def rules_in_brief(rules: Rules) -> list[Text]:
    return [*_set_lines(rules), *_board_lines(rules), _goal(rules)]


def _set_lines(rules: Rules) -> Iterator[Text]:
    for pattern in rules.direct:
        # Translators: {set} is "two cards that make 10", "four of a kind" or the like.
        yield phrase("Take away {set}.", set=pattern.describe())
    for pattern in rules.pile:
        yield phrase("On the pile, gather {set}.", set=pattern.describe())
    sums = [pattern for pattern in (*rules.direct, *rules.pile) if isinstance(pattern, Total)]
    if named := sorted({rank for each in sums for rank in each.ranks if is_named(rank)}):
        # Translators: what a card is worth, as in "jack is 11".
        worths = (phrase("{rank} is {worth}", rank=rank_name(rank), worth=rank) for rank in named)
        yield capitalised(phrase("{worths}. Suits never matter.", worths=listed(worths)))


def _board_lines(rules: Rules) -> Iterator[Text]:
    if rules.pile and rules.pile_refuses != "misfits":
        yield phrase("The pile will take a card that leaves it stuck. Only Undo takes a card back.")
    if rules.refill == "waits" and rules.pile:
        yield phrase("New cards wait until the pile has cleared.")
    elif rules.refill != "never":
        yield phrase("New cards fill the gaps at once.")
    if isinstance(rules.layout, Columns):
        yield phrase("Only the top card of each column is free.")
    if isinstance(rules.layout, Pyramid):
        yield phrase("A card is free when both cards below it have gone.")
    if rules.passes:
        yield plural(
            "The top cards of the talon and the waste are free too. "
            "Draw to turn the next card; you can go through the talon once.",
            "The top cards of the talon and the waste are free too. "
            "Draw to turn the next card; you can go through the talon {count} times.",
            rules.passes,
            count=count_word(rules.passes),
        )


def _goal(rules: Rules) -> Text:
    if rules.stays:
        left = listed(map(rank_plural, rules.stays))
        return phrase("You win when only the {ranks} are left.", ranks=left)
    return phrase("You win when every card has gone.")
