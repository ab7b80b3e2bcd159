"""Playing cards, and the ways people write them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from string import digits

from ..text import Text, phrase, phrase_for, read_number
from .errors import CardError, quoted

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
HIGHEST_RANK = 20
RANKS = tuple(range(ACE, KING + 1))
"""Of an ordinary deck."""
ALL_RANKS = tuple(range(ACE, HIGHEST_RANK + 1))
COURTS = (JACK, QUEEN, KING)
SUIT_NAMES = {
    # Translators: as they stand in "7 of clubs".
    "C": phrase_for("suit", "clubs"),
    "D": phrase_for("suit", "diamonds"),
    "H": phrase_for("suit", "hearts"),
    "S": phrase_for("suit", "spades"),
}
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
LONGEST_DECK_TEXT = 4000

_RANK_LETTERS = "A23456789TJQK"
_CORNERS = {
    # Translators: the letter in a card’s corner. The cards can show A B D J K Q R T V, and
    # the Cyrillic Ve, De, Ka and Te.
    ACE: phrase_for("card letter", "A"),
    JACK: phrase_for("card letter", "J"),
    QUEEN: phrase_for("card letter", "Q"),
    KING: phrase_for("card letter", "K"),
}
_RANK_NAMES = {
    ACE: phrase_for("rank", "ace"),
    JACK: phrase_for("rank", "jack"),
    QUEEN: phrase_for("rank", "queen"),
    KING: phrase_for("rank", "king"),
}
_RANK_SPELLINGS = (
    {letter.lower(): rank for rank, letter in enumerate(_RANK_LETTERS, ACE)}
    | {str(rank): rank for rank in ALL_RANKS}
    | {"ace": ACE, "jack": JACK, "queen": QUEEN, "king": KING}
)
_SUIT_SPELLINGS = {
    spelling: suit
    for suit, name, outline in zip(
        "CDHS", ("club", "diamond", "heart", "spade"), "♧♢♡♤", strict=True
    )
    for spelling in (suit.lower(), name, f"{name}s", SUIT_SYMBOLS[suit], outline)
}


def _any_of(spellings: Iterable[str]) -> str:
    return "|".join(sorted(spellings, key=len, reverse=True))


# A phone's keyboard follows a suit symbol with a variation selector.
_CARD = re.compile(
    rf"({_any_of(_RANK_SPELLINGS)})\s*(?:of\s*)?({_any_of(_SUIT_SPELLINGS)})[\ufe0e\ufe0f]?"
)
_SEPARATORS = re.compile(r"[\s,;\ufeff]*")


class Numeral(int):
    """A rank that is written as its number. It adds up as any 12 does, but is no queen."""

    __slots__ = ()


def is_court(rank: int) -> bool:
    return rank in COURTS and not isinstance(rank, Numeral)


def as_numerals(ranks: Iterable[int]) -> tuple[int, ...]:
    """These ranks as a deck of number cards has them."""
    return tuple(Numeral(rank) if rank in COURTS else rank for rank in ranks)


@dataclass(frozen=True, slots=True, order=True)
class Card:
    """A rank from 1 (ace) to 20 and a suit: C, D, H or S.

    11 to 13 are jack to king, and `Card(Numeral(12), "H")` is the 12 of hearts.
    """

    rank: int
    suit: str
    copy: int = field(default=0, compare=False)
    """Which deck it came from. Twins are equal, but a view must tell them apart."""
    is_court: bool = field(init=False)
    id: str = field(init=False, compare=False)
    """Unique within a game: "7H", and "7H2" for its twin."""

    def __post_init__(self) -> None:
        if self.rank not in ALL_RANKS or self.suit not in tuple(SUIT_NAMES):
            given = f"{quoted(self.rank)} and {quoted(self.suit)}"
            raise CardError(f"A card has a rank from 1 to 20 and a suit C, D, H or S, not {given}.")
        object.__setattr__(self, "is_court", is_court(self.rank))
        text = ("T" if self.rank == 10 else rank_label(self.rank)) + self.suit
        object.__setattr__(self, "id", f"{text}{self.copy + 1}" if self.copy else text)

    def __str__(self) -> str:
        return self.id.rstrip(digits)

    def __repr__(self) -> str:
        return f"<Card {self}>"

    @property
    def name(self) -> Text:
        """As it is said: "7 of hearts"."""
        return _card_name(self.rank, self.suit)

    @property
    def label(self) -> str:
        """As it is printed in the corner: "10♥"."""
        return rank_label(self.rank) + SUIT_SYMBOLS[self.suit]

    @classmethod
    def parse(cls, text: "str | Card") -> "Card":
        """Read "7H", "10h", "7♥" or "7 of hearts"."""
        if isinstance(text, Card):
            return text
        match = _CARD.fullmatch(text.strip().lower()) if isinstance(text, str) else None
        if not match:
            raise _not_a_card(text)
        return cls(_RANK_SPELLINGS[match[1]], _SUIT_SPELLINGS[match[2]])


def is_named(rank: int) -> bool:
    """Whether it goes by a name, not by its number."""
    return rank == ACE or is_court(rank)


def rank_label(rank: int) -> str:
    return _CORNERS[rank] if is_named(rank) else str(rank)


def rank_name(rank: int) -> str:
    return _RANK_NAMES[rank] if is_named(rank) else str(rank)


@lru_cache(maxsize=None, typed=True)
def _card_name(rank: int, suit: str) -> Text:
    return phrase_for("card", "{rank} of {suit}", rank=rank_name(rank), suit=SUIT_NAMES[suit])


def parse_rank(text: str) -> int:
    """Read "7", "seven", "T", "k" or "queen"."""
    rank = _RANK_SPELLINGS.get(text.strip().lower()) or _RANK_SPELLINGS.get(str(read_number(text)))
    if rank is None:
        raise CardError(
            phrase("{given} is not a rank. Use A, 2 to 20, J, Q or K.", given=quoted(text))
        )
    return rank


def parse_cards(cards: str | Iterable[str | Card]) -> tuple[Card, ...]:
    """Read a list of cards, or one text with spaces or commas between them."""
    if not isinstance(cards, str):
        if not isinstance(cards, Iterable):
            raise CardError(f'{quoted(cards)} is not a list of cards. Write "JD 2D 9H".')
        return tuple(Card.parse(card) for card in cards)
    if len(cards) > LONGEST_DECK_TEXT:
        raise CardError(
            phrase("A list of cards can be {most} characters long at most.", most=LONGEST_DECK_TEXT)
        )
    found, rest = [], cards
    while rest := _SEPARATORS.sub("", rest, count=1):
        match = _CARD.match(rest.lower())
        if not match or rest[match.end() : match.end() + 1].isalpha():
            raise _not_a_card(rest.split()[0])
        found.append(Card.parse(match[0]))
        rest = rest[match.end() :]
    return tuple(found)


def _not_a_card(text: object) -> CardError:
    return CardError(
        phrase(
            "{given} is not a card. Write its rank, then its suit: 7H, 10♠, QD.", given=quoted(text)
        )
    )
