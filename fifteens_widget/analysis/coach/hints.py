"""The coach's advice in a child's words, with the rungs of help that lead up to it."""

from typing import NamedTuple

from ...engine import Card, Move, Position, SameRank, Total
from ...engine.words import a_rank
from ...text import Text, capitalised, count_word, joined, listed, phrase, plural
from ..solver.solving import HasPosition, position_of
from .advice import Advice, Grounds
from .advising import advise
from .choices import Option, options_in
from .reasons import reason_for
from .set_words import card_names, cards_moved, pattern_of, set_text


class Gap(NamedTuple):
    """A sum with parts missing, to be drawn."""

    whole: int
    known: tuple[int, ...]


class Hint(NamedTuple):
    """What to do next. Help climbs from `question` to `gap`, the first of `cards`, and `text`."""

    moves: tuple[Move, ...]
    """To the next clear, or as far as can be named without seeing a hidden card."""
    text: str
    cards: tuple[Card, ...]
    """To be played in this order. Empty for a draw."""
    question: str
    gap: Gap | None

    def __repr__(self) -> str:
        return f"{self.text} ({' '.join(map(str, self.moves))})"


def hint(position: HasPosition | Position, *, show_total: bool = True) -> Hint | None:
    """Advice from what a player can see. None if the game is won or there is no way on.

    Without `show_total`, the question leaves the adding of the pile to the player.
    """
    position = position_of(position)
    advice = advise(position)
    return None if advice is None else in_words(position, advice, show_total=show_total)


def in_words(position: Position, advice: Advice, *, show_total: bool) -> Hint:
    if isinstance(advice.choice, Option):
        return _take(position, advice.choice, advice.grounds, show_total)
    return _turn_up(position, advice.choice)


def _turn_up(position: Position, move: Move) -> Hint:
    if cards := cards_moved(position, [move]):
        text = phrase(
            "No set is ready. Put {card} on the pile to make room for a new card.",
            card=card_names(cards),
        )
        return Hint((move,), text, cards, phrase("Which card could wait on the pile?"), None)
    why, action = phrase("No set is ready."), phrase("Draw the next card.")
    if options_in(position):
        why = phrase("These cards are better saved for later.")
    if not position.talon:
        action = phrase("Turn the waste over and go again.")
    question = phrase("Is it time for a set, or for a new card?")
    return Hint((move,), joined([why, action]), (), question, None)


def _take(position: Position, option: Option, grounds: Grounds, show_total: bool) -> Hint:
    rules, free = position.rules, position.free_cards()
    pattern = pattern_of(rules, option.ranks)
    is_sum = isinstance(pattern, Total) and len(option.ranks) > 1

    def counting_order(source: int) -> tuple[bool, int, int]:
        rank = free[source].rank
        if isinstance(pattern, Total):  # Count on from the biggest number.
            return not pattern.numbers([rank]), -rank, source
        return False, rank, source

    option = option._replace(sources=tuple(sorted(option.sources, key=counting_order)))
    cards = tuple(free[source] for source in option.sources)
    piled = [card.rank for card in position.pile] if option.on_pile else []
    ranks = [*piled, *(card.rank for card in cards)]

    gap = None
    if isinstance(pattern, Total) and is_sum:
        gap = Gap(pattern.total, tuple(pattern.numbers(piled) or pattern.numbers(ranks)[:1]))
    made = set_text(rules, ranks)
    if is_sum:
        # Translators: a sum as a sentence of its own, "8 + 7 = 15."
        claim = phrase("{sum}.", sum=made)
    else:
        # Translators: {cards} is "a king by itself", "two 4s" or "10, J, Q and K".
        claim = plural("{cards} is a set.", "{cards} make a set.", len(ranks), cards=made)
    text = joined([capitalised(claim), reason_for(position, option, grounds)])
    return Hint(option.moves, text, cards, _question(position, option, piled, show_total), gap)


def _question(position: Position, option: Option, piled: list[int], show_total: bool) -> Text:
    pattern = pattern_of(position.rules, option.ranks)
    if len(option.ranks) == 1:
        return phrase("Which card can leave all by itself?")
    if isinstance(pattern, Total):
        return _question_of_sum(pattern, option, piled, show_total)
    if piled:
        return phrase(
            "The pile has {ranks}. What is missing from the set?", ranks=listed(map(a_rank, piled))
        )
    size, count = len(option.ranks), count_word(len(option.ranks))
    if isinstance(pattern, SameRank):
        return plural(
            "Can you find {count} card that matches?",
            "Can you find {count} cards that match?",
            size,
            count=count,
        )
    return plural(
        "Can you find {count} card that makes a set without any adding?",
        "Can you find {count} cards that make a set without any adding?",
        size,
        count=count,
    )


def _question_of_sum(pattern: Total, option: Option, piled: list[int], show_total: bool) -> Text:
    so_far, total = sum(pattern.numbers(piled)), pattern.total
    if so_far and not show_total:
        return phrase("Add up the pile. What else does it need?")
    if so_far == total:
        return phrase("The pile has made {total}. What else does it need?", total=total)
    if so_far:
        return phrase("The pile has {sum}. What makes {total}?", sum=so_far, total=total)
    size = len(pattern.numbers(option.ranks))
    return plural(
        "Can you find a card that makes {total}?",
        "Can you find {count} cards that make {total}?",
        size,
        count=count_word(size),
        total=total,
    )
