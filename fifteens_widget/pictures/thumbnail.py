"""A game at a glance: the shape of its board, and one set that leaves it."""

from itertools import cycle
from math import ceil
from typing import NamedTuple

from ..engine import Card, Columns, RankSet, Rules
from ..engine.cards import rank_name
from ..text import joined, phrase
from .drawing import CARD_RATIO, FELT, Drawing, felt
from .places import Place, extent, slot_places, stacked

WIDTH, HEIGHT = 160, 100
_WIDEST_BOARD_CARD = 19
_DEEPEST_COLUMN = 4
_MOST_IN_HAND = 4
_FAN_STEP = 0.8


class _Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def centred(self, width: float, height: float) -> tuple[float, float]:
        return self.x + (self.width - width) / 2, self.y + (self.height - height) / 2


_SIDE_BY_SIDE = _Box(8, 9, 74, 82), _Box(89, 22, 62, 56)
_ONE_ABOVE_THE_OTHER = _Box(8, 7, 144, 42), _Box(30, 52, 100, 41)


def thumbnail_svg(rules: Rules) -> str:
    """A picture of under 4 kB for a picker. Put the game's title beside it."""
    drawing = Drawing()
    example = plainest([*rules.direct_sets.values(), *rules.pile_sets.values()])
    board, hand = _ONE_ABOVE_THE_OTHER if isinstance(rules.layout, Columns) else _SIDE_BY_SIDE
    body = felt(WIDTH, HEIGHT) + _board(rules, len(example), board) + _hand(drawing, example, hand)
    title = phrase(
        "The board, and a set that leaves it: {ranks}", ranks=joined(map(rank_name, example), ", ")
    )
    return drawing.svg(body, WIDTH, HEIGHT, title)


def plainest(sets: list[RankSet]) -> RankSet:
    """The shortest real set: a lone card shows no sum, and near neighbours make the best one."""

    def plainness(ranks: RankSet) -> tuple[bool, int, bool, int]:
        return len(ranks) == 1, len(ranks), len(set(ranks)) < len(ranks), ranks[-1] - ranks[0]

    best = min(map(plainness, sets))
    equals = [ranks for ranks in sets if plainness(ranks) == best]
    return equals[len(equals) // 2]


def _board(rules: Rules, picked: int, box: _Box) -> str:
    """Blank cards in the game's layout, with as many free ones lit up as the example has."""
    layout, places = rules.layout, _card_places(rules)
    wide, high = extent(places)
    scale = min(box.width / wide, box.height / high, _WIDEST_BOARD_CARD)
    left, top = box.centred(wide * scale, high * scale)
    tops = places[-layout.slots :]
    free = [place for slot, place in enumerate(tops) if not layout.covering(slot)]
    lit = {free[(2 * n + 1) * len(free) // (2 * picked + 1)] for n in range(picked)}
    plain = [place for place in places if place not in lit]
    # One path strokes all its outlines last, so rows that overlap each need their own.
    rows = [[place for place in plain if place.y == y] for y in sorted({y for _, y in plain})]
    paths = "".join(f'<path d="{_outlines(row)}"/>' for row in rows)
    return (
        f'<g transform="translate({left:.1f} {top:.1f}) scale({scale / 25:.3f})" fill="#e9f1e8" '
        f'stroke="{FELT}" stroke-width="2">{paths}'
        f'<path d="{_outlines(sorted(lit))}" fill="#f3c44e"/></g>'
    )


def _card_places(rules: Rules) -> list[Place]:
    """In the order they are dealt, so later cards lie over earlier ones."""
    slots = slot_places(rules.layout)
    if not isinstance(rules.layout, Columns):
        return slots
    cards = len(rules.ranks) * rules.copies
    depths = range(min(ceil(cards / len(slots)), _DEEPEST_COLUMN))
    return [stacked(slot, 1.5 * depth) for depth in depths for slot in slots][:cards]


def _outlines(places: list[Place]) -> str:
    """Cards 25 units wide, which keeps the numbers short."""
    return "".join(f"M{x * 25:.0f} {y * 25:.0f}h25v35h-25z" for x, y in places)


def _hand(drawing: Drawing, example: RankSet, box: _Box) -> str:
    """The example, fanned out. Of a long one only the first cards fit."""
    ranks = example[:_MOST_IN_HAND]
    span = 1 + _FAN_STEP * (len(ranks) - 1)
    width = int(min(box.height / CARD_RATIO, box.width / span))
    left, top = box.centred(width * span, width * CARD_RATIO)
    parts = []
    for index, (rank, suit) in enumerate(zip(ranks, cycle("HS"))):
        lean = index - (len(ranks) - 1) / 2
        centre = left + (index * _FAN_STEP + 0.5) * width, top + width * CARD_RATIO / 2 + lean**2
        at = (*map(round, centre), width / 100, lean * 24 / len(ranks))
        parts.append(drawing.shape("token", Card(rank, suit), at))
    return "".join(parts)
