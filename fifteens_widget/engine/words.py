"""Cards and ranks as they stand inside a sentence."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from ..text import Text, listed, phrase_for
from .cards import ACE, COURTS, JACK, KING, QUEEN, SUIT_NAMES, Card, rank_label, rank_name

_ONE = {
    ACE: phrase_for("rank", "an ace"),
    8: phrase_for("rank", "an 8"),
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


@cache
def a_rank(rank: int) -> Text:
    # Translators: one card with this number, as in "a 7".
    return _ONE.get(rank) or phrase_for("rank", "a {number}", number=rank)


def rank_plural(rank: int) -> Text:
    # Translators: several cards with this number, as in "two 7s" or "the 7s".
    return _SEVERAL.get(rank) or phrase_for("rank", "{number}s", number=rank)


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
    return named.get(card.rank, numbered)


def as_number(rank: int) -> str:
    """A rank inside a sum. A court card shows what it is worth."""
    return f"{rank_label(rank)} ({rank})" if rank in COURTS else str(rank)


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
