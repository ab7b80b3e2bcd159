"""Sets and moves in words."""

from collections.abc import Sequence
from functools import lru_cache

from ...engine import Card, Move, OneOfEach, Pattern, Position, RankSet, Rules, Total
from ...engine.cards import COURTS, rank_label
from ...engine.words import a_rank, as_number, rank_plural, the_card
from ...text import Text, count_word, joined, listed, phrase, plural


def pattern_of(rules: Rules, ranks: Sequence[int]) -> Pattern:
    """The pattern that lets this whole set leave."""
    return _patterns(rules)[tuple(sorted(ranks))]


@lru_cache(maxsize=12)
def _patterns(rules: Rules) -> dict[RankSet, Pattern]:
    patterns = reversed((*rules.direct, *rules.pile))
    return {ranks: pattern for pattern in patterns for ranks in pattern.sets(rules.copies)}


def set_text(rules: Rules, ranks: Sequence[int]) -> str:
    """As in "8 + 7 = 15", "10, J, Q and K", "two 4s" or "a king by itself"."""
    pattern = pattern_of(rules, ranks)
    if len(ranks) == 1:
        return phrase("{rank} by itself", rank=a_rank(ranks[0]))
    if isinstance(pattern, OneOfEach):
        return listed(map(rank_label, sorted(ranks)))
    if not isinstance(pattern, Total):
        values = {"count": count_word(len(ranks)), "ranks": rank_plural(ranks[0])}
        # Translators: cards of one rank, as in "two 4s" or "four kings".
        return plural("{count} {ranks}", "{count} {ranks}", len(ranks), **values)
    numbers = pattern.numbers(ranks)
    terms = joined(map(as_number, numbers), " + ")
    text = joined([terms, pattern.total], " = ") if numbers[1:] else terms
    if pattern.with_court:
        court = next(rank for rank in ranks if rank in COURTS)
        return phrase("{sum}, with {rank}", sum=text, rank=a_rank(court))
    return text


def card_names(cards: Sequence[Card]) -> Text:
    return listed(map(the_card, cards))


def cards_moved(position: Position, moves: Sequence[Move]) -> tuple[Card, ...]:
    """The cards that these moves name, all of them free in this position."""
    free = position.free_cards()
    return tuple(free[source] for move in moves for source in move.sources)
