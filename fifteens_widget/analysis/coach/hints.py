"""The coach's advice in a child's words, with the rungs of help that lead up to it."""

from typing import NamedTuple

from ...engine import Card, Move, Position, SameRank, Total
from ...engine.words import a_rank, capitalised, count_word, listed
from ..solver.solving import HasPosition, position_of
from .advice import Grounds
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


def hint(position: HasPosition | Position) -> Hint | None:
    """Advice from what a player can see. None if the game is won or there is no way on."""
    position = position_of(position)
    advice = advise(position)
    if advice is None:
        return None
    if isinstance(advice.choice, Option):
        return _take(position, advice.choice, advice.grounds)
    return _turn_up(position, advice.choice)


def _turn_up(position: Position, move: Move) -> Hint:
    if cards := cards_moved(position, [move]):
        text = f"No set is ready. Put {card_names(cards)} on the pile to make room for a new card."
        return Hint((move,), text, cards, "Which card could wait on the pile?", None)
    action = "Draw the next card." if position.talon else "Turn the waste over and go again."
    why = "These cards are better saved for later." if options_in(position) else "No set is ready."
    return Hint((move,), f"{why} {action}", (), "Is it time for a set, or for a new card?", None)


def _take(position: Position, option: Option, grounds: Grounds) -> Hint:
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
    whole = capitalised(set_text(rules, ranks))
    verb = "" if is_sum else " is a set" if len(ranks) == 1 else " make a set"
    text = f"{whole}{verb}. {reason_for(position, option, grounds)}"
    return Hint(option.moves, text, cards, _question(position, option, piled), gap)


def _question(position: Position, option: Option, piled: list[int]) -> str:
    pattern = pattern_of(position.rules, option.ranks)
    if len(option.ranks) == 1:
        return "Which card can leave all by itself?"
    if isinstance(pattern, Total):
        so_far = sum(pattern.numbers(piled))
        if so_far == pattern.total:
            return f"The pile has made {so_far}. What else does it need?"
        if so_far:
            return f"The pile has {so_far}. What makes {pattern.total}?"
        count = len(pattern.numbers(option.ranks))
        cards = "a card that makes" if count == 1 else f"{count_word(count)} cards that make"
        return f"Can you find {cards} {pattern.total}?"
    if piled:
        return f"The pile has {listed(map(a_rank, piled))}. What is missing from the set?"
    kind = "match" if isinstance(pattern, SameRank) else "make a set without any adding"
    return f"Can you find {count_word(len(option.ranks))} cards that {kind}?"
