"""Pictures of one card or a few."""

from collections.abc import Iterable
from itertools import islice

from ..engine import Card, CardError, parse_cards
from ..text import joined, phrase
from .drawing import CARD_RATIO, Drawing, Face, checked_width

MOST_CARDS = 104
_LONGEST_ROW = 13
_SPACING = 1.08


def card_svg(
    card: Card | str,
    *,
    face: Face = "classic",
    four_colour: bool = False,
    ink: bool = False,
    width: float = 80,
) -> str:
    """One card, filling the picture. `ink` is black and white, with hollow hearts and diamonds."""
    return cards_svg([Card.parse(card)], face=face, four_colour=four_colour, ink=ink, width=width)


def back_svg(*, ink: bool = False, width: float = 80) -> str:
    """The back of a card, filling the picture."""
    drawing = Drawing(ink=ink)
    body = drawing.back(0, 0, width)
    return drawing.svg(body, width, width * CARD_RATIO, phrase("A face-down card"), for_pdf=True)


def cards_svg(
    cards: str | Iterable[Card | str],
    *,
    face: Face = "classic",
    four_colour: bool = False,
    ink: bool = False,
    width: float = 80,
) -> str:
    """Cards side by side, each `width` wide, with a new row after every thirteen."""
    is_sequence = isinstance(cards, Iterable) and not isinstance(cards, str)
    shown = parse_cards(islice(cards, MOST_CARDS + 1) if is_sequence else cards)
    if len(shown) > MOST_CARDS:
        raise CardError(f"A picture holds {MOST_CARDS} cards at most.")
    drawing = Drawing(face=face, four_colour=four_colour, ink=ink)
    across = checked_width(width) * _SPACING
    down = across + width * (CARD_RATIO - 1)
    places = [(n % _LONGEST_ROW * across, n // _LONGEST_ROW * down) for n in range(len(shown))]
    body = "".join(drawing.card(card, *at, width) for card, at in zip(shown, places, strict=True))
    return drawing.svg(
        body,
        max((x for x, _ in places), default=0) + width,
        max((y for _, y in places), default=0) + width * CARD_RATIO,
        joined((card.name for card in shown), ", ") or phrase("No cards"),
        for_pdf=True,
    )
