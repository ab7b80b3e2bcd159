"""Numbered deals. Deal n has the same cards as deal n in PySolFC, and must never change."""

import operator
import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import SupportsIndex

from ..text import capitalised, phrase, read_number
from .cards import Card, as_numerals, parse_cards
from .errors import CardError, DealError, quoted
from .rules import Rules
from .words import the_card

LAST_DEAL = 10**20 - 1
_FIRST_LONG_DEAL = 32000
_EASY_TO_COPY = 999_999
_IN_THOUSANDS = re.compile(r"\d{1,3}(?:[,.٬_\s]\d{3}){1,9}")


def parse_deal(deal: SupportsIndex | str) -> int:
    """Read 47, " #47 ", "٤٧" or "31,999"."""
    number: float | None = None
    if isinstance(deal, str):
        text = deal.strip().removeprefix("#").strip()
        number = read_number(re.sub(r"\D", "", text) if _IN_THOUSANDS.fullmatch(text) else text)
    elif isinstance(deal, SupportsIndex) and not isinstance(deal, bool):
        number = operator.index(deal)
    if not isinstance(number, int) or not 1 <= number <= LAST_DEAL:
        raise DealError(
            phrase(
                "A deal number is a whole number from 1, with 20 digits at most, not {given}.",
                given=quoted(deal),
            )
        )
    return number


def random_deal() -> int:
    return random.SystemRandom().randint(1, _EASY_TO_COPY)


def shuffled_deck(rules: Rules, deal: int) -> tuple[Card, ...]:
    """The deck of this deal, first card dealt first."""
    is_short = deal < _FIRST_LONG_DEAL
    by_rank = is_short and rules.decks == 1
    cards = list(_new_deck(tuple(rules.ranks), rules.decks, rules.numbers, by_rank))
    swaps = _short_swaps if is_short else _long_swaps
    for i, j in swaps(deal, len(cards)):
        cards[i], cards[j] = cards[j], cards[i]
    return tuple(reversed(cards))


def explicit_deck(rules: Rules, cards: str | Iterable[str | Card]) -> tuple[Card, ...]:
    """Someone's own deck, which may be short, checked against the rules."""
    size = len(rules.ranks) * rules.copies
    if isinstance(cards, Iterable) and not isinstance(cards, str):
        cards = islice(cards, size + 1)
    given = parse_cards(cards)
    values = {"game": rules.title, "most": size}
    if not given:
        raise CardError(phrase("{game} takes 1 to {most} cards, and this deck has none.", **values))
    if len(given) > size:
        raise CardError(phrase("{game} takes 1 to {most} cards, and this deck has more.", **values))
    seen: Counter[Card] = Counter()
    deck = []
    for card in map(rules.own, given):
        if card.rank not in rules.ranks:
            raise CardError(
                phrase("{game} is played without {card}.", card=the_card(card), **values)
            )
        if seen[card] == rules.decks:
            twice = phrase("{card} is in this deck twice.", card=the_card(card))
            often = phrase("{card} is in this deck too often.", card=the_card(card))
            raise CardError(capitalised(twice if rules.decks == 1 else often))
        deck.append(Card(card.rank, card.suit, seen[card]))
        seen[card] += 1
    return tuple(deck)


@cache
def _new_deck(ranks: tuple[int, ...], decks: int, numbers: bool, by_rank: bool) -> tuple[Card, ...]:
    ranks = as_numerals(ranks) if numbers else ranks
    if by_rank:
        return tuple(Card(rank, suit) for rank in ranks for suit in "CDHS")
    return tuple(Card(r, suit, copy) for copy in range(decks) for suit in "CSHD" for r in ranks)


def _short_swaps(state: int, size: int) -> Iterator[tuple[int, int]]:
    for i in range(size - 1, 0, -1):
        state = (214013 * state + 2531011) & 0x7FFFFFFF
        yield i, (state >> 16) % (i + 1)


def _long_swaps(seed: int, size: int) -> Iterator[tuple[int, int]]:
    # Not random.shuffle, which draws differently. Python keeps only random() stable for ever.
    draw = random.Random(seed).random
    for i in range(size - 1, 0, -1):
        yield i, int(draw() * (i + 1))
