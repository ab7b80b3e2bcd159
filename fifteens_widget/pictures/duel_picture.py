"""A game for two on felt, and its tile for a picker."""

from collections.abc import Iterable

from ..engine import Card
from ..engine.duels import PLAYERS, DuelPosition, DuelRules
from ..engine.words import sum_text
from ..text import joined, phrase, phrase_for, plural
from .drawing import CARD_RATIO, CHALK, Drawing, Face, chalk, felt
from .thumbnail import HEIGHT, WIDTH

_CARD, _PITCH, _MARGIN, _LABEL = 50, 55, 16, 24
_ROW = _LABEL + _CARD * CARD_RATIO + 6
_WIDTH = 2 * _MARGIN + 8 * _PITCH + _CARD


def duel_svg(position: DuelPosition, *, face: Face = "numerals") -> str:
    """The board in a row, over the pile or the two hands."""
    drawing, rules = Drawing(face=face), position.rules
    rows: list[tuple[str, Iterable[Card | None]]] = [(rules.title, position.board)]
    if rules.shares_pile:
        made = sum_text([card.rank for card in position.pile])
        rows.append((joined([phrase("Pile"), made], ": "), position.pile or [None]))
    else:
        rows += [(name, hand or [None]) for name, hand in zip(PLAYERS, position.hands, strict=True)]
    height = len(rows) * _ROW + _MARGIN + _LABEL * rules.shares_pile
    parts = [felt(_WIDTH, height), chalk(standing(position), _WIDTH - _MARGIN, 22, anchor="end")]
    for row, (label, cards) in enumerate(rows):
        top = 6 + row * _ROW + _LABEL
        parts.append(chalk(label, _MARGIN, top - 8, anchor="start"))
        for column, card in enumerate(cards):
            left = _MARGIN + column * _PITCH
            parts.append(drawing.card(card, left, top, _CARD) if card else _gap(left, top, _CARD))
    if rules.shares_pile:
        parts.append(chalk(_score(position), _MARGIN, height - _MARGIN, anchor="start"))
    return drawing.svg("".join(parts), _WIDTH, height, joined(duel_lines(position)))


def duel_lines(position: DuelPosition) -> list[str]:
    """The same in words."""
    held = [(phrase("Pile"), position.pile)] if position.rules.shares_pile else []
    places = [
        (phrase("Board"), position.board),
        *(held or zip(PLAYERS, position.hands, strict=True)),
    ]
    lines: list[str] = [joined([name, _numbers(cards)], ": ") for name, cards in places]
    lines += [_score(position)] * position.rules.shares_pile
    return [
        *(phrase_for("full stop", "{words}.", words=line) for line in lines),
        standing(position),
    ]


def standing(position: DuelPosition, names: tuple[str, str] = PLAYERS) -> str:
    if position.winner is not None:
        return phrase("{player} won!", player=names[position.winner])
    if position.is_over:
        return phrase("It is a draw.")
    return phrase("{player} to play.", player=names[position.player])


def duel_thumbnail_svg(rules: DuelRules) -> str:
    """Two hands that face each other, or two cards coming at one pile."""
    drawing = Drawing()
    if rules.shares_pile:
        cards = [
            (4, "S", 28, 30, -18),
            (6, "H", 132, 70, 18),
            (2, "D", 70, 50, -5),
            (7, "C", 92, 50, 5),
        ]
    else:
        cards = [(2, "H", 28, 36, -10), (9, "H", 54, 32, 0), (4, "H", 80, 36, 10)]
        cards += [(5, "H", 108, 68, -6), (7, "H", 134, 68, 6)]
    body = "".join(
        drawing.shape("token", Card(rank, suit), (x, y, 0.32, lean))
        for rank, suit, x, y, lean in cards
    )
    return drawing.svg(felt(WIDTH, HEIGHT) + body, WIDTH, HEIGHT, rules.title)


def piles_won(name: str, count: int) -> str:
    return plural("{player}: {count} pile", "{player}: {count} piles", count, player=name)


def _score(position: DuelPosition) -> str:
    return joined(map(piles_won, PLAYERS, position.score), " · ")


def _numbers(cards: Iterable[Card | None]) -> str:
    return joined(card.rank for card in cards if card) or phrase_for("a heap of cards", "empty")


def _gap(x: float, y: float, width: float) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width}" height="{width * CARD_RATIO:g}" rx="5" '
        f'fill-opacity=".14" stroke="{CHALK}" stroke-opacity=".3"/>'
    )
