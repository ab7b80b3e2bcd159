"""Cards and ranks as they stand inside a sentence."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal

from ..text import Text, joined, listed, phrase_for
from .cards import (
    ACE,
    JACK,
    KING,
    QUEEN,
    SUIT_NAMES,
    Card,
    is_court,
    is_named,
    rank_label,
    rank_name,
)

_ONE = {
    ACE: phrase_for("rank", "an ace"),
    JACK: phrase_for("rank", "a jack"),
    QUEEN: phrase_for("rank", "a queen"),
    KING: phrase_for("rank", "a king"),
}
_SEVERAL = {
    ACE: phrase_for("rank", "aces"),
    JACK: phrase_for("rank", "jacks"),
    QUEEN: phrase_for("rank", "queens"),
    KING: phrase_for("rank", "kings"),
}


@lru_cache(maxsize=None, typed=True)
def a_rank(rank: int) -> Text:
    if is_named(rank):
        return _ONE[rank]
    if rank in (8, 11, 18):
        # Translators: the same as "a {number}", for 8, 11 and 18.
        return phrase_for("rank", "an {number}", number=rank)
    # Translators: one card with this number, as in "a 7".
    return phrase_for("rank", "a {number}", number=rank)


def rank_plural(rank: int) -> Text:
    if is_named(rank):
        return _SEVERAL[rank]
    # Translators: several cards with this number, as in "two 7s" or "the 7s".
    return phrase_for("rank", "{number}s", number=rank)


@cache
def the_card(card: Card) -> Text:
    """As in "the 7 of hearts". Each named rank has a message, since its article may differ."""
    suit = SUIT_NAMES[card.suit]
    named = {
        ACE: phrase_for("card", "the ace of {suit}", suit=suit),
        JACK: phrase_for("card", "the jack of {suit}", suit=suit),
        QUEEN: phrase_for("card", "the queen of {suit}", suit=suit),
        KING: phrase_for("card", "the king of {suit}", suit=suit),
    }
    numbered = phrase_for("card", "the {number} of {suit}", number=card.rank, suit=suit)
    return named[card.rank] if is_named(card.rank) else numbered


def as_number(rank: int) -> str:
    """A rank inside a sum. A court card shows what it is worth."""
    return joined([rank_label(rank), f"({rank})"]) if is_court(rank) else str(rank)


def rank_span(ranks: Sequence[int], joiner: Literal["and", "or"] = "or") -> Text:
    """As in "2 to 10" for a long run, or "J, Q or K"."""
    if len(ranks) > 4 and ranks[-1] - ranks[0] + 1 == len(ranks):
        return phrase_for(
            "ranks", "{low} to {high}", low=rank_name(ranks[0]), high=rank_name(ranks[-1])
        )
    return listed(map(rank_label, ranks), joiner)


def sum_text(ranks: Sequence[int]) -> str:
    """As in "4 + 5 = 9". One number stands alone."""
    terms = " + ".join(map(str, ranks))
    return f"{terms} = {sum(ranks)}" if len(ranks) > 1 else terms
