"""A game at a glance: the shape of its board, and one set that leaves it."""

from itertools import cycle
from math import ceil

from ..engine import Card, Columns, RankSet, Rules
from ..engine.cards import rank_name
from .art import number
from .drawing import CARD_RATIO, FELT, Drawing, felt
from .places import Place, extent, slot_places, stacked

WIDTH, HEIGHT = 160, 100
_MARGIN = 9
_BOARD_WIDTH = 74
_HAND_LEFT = 90
_WIDEST_BOARD_CARD = 19
_DEEPEST_COLUMN = 5
_MOST_IN_HAND = 4


def thumbnail_svg(rules: Rules) -> str:
    """A picture of under 4 kB for choosing a game. It has no words, so put the title beside it."""
    drawing = Drawing()
    example = _example(rules)
    body = felt(WIDTH, HEIGHT) + _board(rules, len(example)) + _hand(drawing, example)
    title = f"{rules.title}: clear sets such as {', '.join(map(rank_name, example))}"
    return drawing.svg(body, WIDTH, HEIGHT, title)


def _example(rules: Rules) -> RankSet:
    """The shortest real set: a lone card shows no sum, and near neighbours make the best one."""

    def plainness(ranks: RankSet) -> tuple[bool, int, bool, int]:
        return len(ranks) == 1, len(ranks), len(set(ranks)) < len(ranks), ranks[-1] - ranks[0]

    sets = [*rules.direct_sets.values(), *rules.pile_sets.values()]
    best = min(map(plainness, sets))
    equals = [ranks for ranks in sets if plainness(ranks) == best]
    return equals[len(equals) // 2]


def _board(rules: Rules, picked: int) -> str:
    """Blank cards in the game's layout, with as many lit up as the example has."""
    places = _card_places(rules)
    wide, high = extent(places)
    scale = min(_BOARD_WIDTH / wide, (HEIGHT - 2 * _MARGIN) / high, _WIDEST_BOARD_CARD)
    left, top = _MARGIN + (_BOARD_WIDTH - wide * scale) / 2, (HEIGHT - high * scale) / 2
    uncovered = places[-getattr(rules.layout, "rows", 0) :] if rules.layout.covering(0) else places
    uncovered = uncovered[-rules.layout.slots :]
    lit = {uncovered[(2 * n + 1) * len(uncovered) // (2 * picked + 1)] for n in range(picked)}
    rows = (
        _blanks([p for p in places if p.y == y and p not in lit], "")
        + _blanks([p for p in places if p.y == y and p in lit], ' fill="#f3c44e"')
        for y in sorted({place.y for place in places})
    )
    return (
        f'<g transform="translate({left:.1f} {top:.1f}) scale({scale / 100:.4f})" fill="#e9f1e8" '
        f'stroke="{FELT}" stroke-width="7" stroke-linejoin="round">{"".join(rows)}</g>'
    )


def _card_places(rules: Rules) -> list[Place]:
    """In the order they are dealt, so later cards lie over earlier ones."""
    slots = slot_places(rules.layout)
    if not isinstance(rules.layout, Columns):
        return slots
    cards = len(rules.ranks) * rules.copies
    depths = range(min(ceil(cards / len(slots)), _DEEPEST_COLUMN))
    return [stacked(slot, 2 * depth) for depth in depths for slot in slots][:cards]


def _blanks(places: list[Place], attributes: str) -> str:
    outlines = "".join(f"M{x * 100:.0f} {y * 100:.0f}h100v140h-100z" for x, y in places)
    return f'<path d="{outlines}"{attributes}/>' if places else ""


def _hand(drawing: Drawing, example: RankSet) -> str:
    """The example, fanned out. Of a long one only the first cards fit."""
    ranks = example[:_MOST_IN_HAND]
    room = WIDTH - _MARGIN - _HAND_LEFT
    width = min(40, room / (1 + 0.8 * (len(ranks) - 1)))
    step = 0.8 * width
    left = _HAND_LEFT + (room - width - step * (len(ranks) - 1)) / 2
    parts = []
    for index, (rank, suit) in enumerate(zip(ranks, cycle("HS"))):
        lean = index - (len(ranks) - 1) / 2
        x, y = left + index * step, (HEIGHT - width * CARD_RATIO) / 2 + lean**2
        turn = f"rotate({number(lean * 24 / len(ranks))} {x + width / 2:.0f} {HEIGHT // 2})"
        card = drawing.shape("token", Card(rank, suit), x, y, width)
        parts.append(f'<g transform="{turn}">{card}</g>')
    return "".join(parts)
