"""A whole position on felt: the talon and waste, the board beside them and the pile below it."""

from collections.abc import Iterable
from itertools import islice
from unicodedata import east_asian_width

from ..engine import Card, Columns, Grid, Position, Pyramid
from ..text import joined, phrase, phrase_for, said
from .art import number
from .drawing import CARD_RATIO, CHALK, Drawing, Face, chalk, felt
from .places import DOWN, Place, extent, row_lengths, slot_places, stacked

_CARD_PIXELS = 64
_OVERLAPPED_CARD_PIXELS = 54  # Narrow enough for the bolder face, which reads when half hidden.
_HEADING_PIXELS = (12, 17)

# These are in card widths.
_MARGIN = 0.3
_HEADING = 0.72
_CAPTION = 0.42
_LINE = 0.3
_SIDE = 1.45
_FAN_STEP = 0.38
_NARROWEST_BOARD = 3


def position_svg(position: Position, *, face: Face = "classic", four_colour: bool = False) -> str:
    """The table as a player sees it. Neither the picture nor its title gives away hidden cards."""
    unit = _CARD_PIXELS if isinstance(position.rules.layout, Grid) else _OVERLAPPED_CARD_PIXELS
    scene = _Scene(Drawing(face=face, four_colour=four_colour), unit)
    has_talon = not isinstance(position.rules.layout, Columns)
    left = _MARGIN + _SIDE * has_talon
    width, bottom = _draw_board(scene, position, left)
    if position.rules.pile:
        bottom = _draw_pile(scene, position.pile, Place(left, bottom + _MARGIN), width)
    if has_talon:
        bottom = max(bottom, _draw_talon(scene, position))
    right = left + width
    scene.heading(said(position.rules.title), right - _MARGIN)
    scene.write(_progress(position), right, bottom + _LINE, anchor="end")
    return scene.svg(right + _MARGIN, bottom + _LINE + _MARGIN, _description(position))


class _Scene:
    """Gathers markup, turning card widths into pixels."""

    def __init__(self, drawing: Drawing, unit: int) -> None:
        self._unit = unit
        self._drawing = drawing
        self._parts: list[str] = []

    def card(self, card: Card | None, place: Place) -> None:
        """A face-up card, or the outline of the gap where one would be."""
        x, y = place.x * self._unit, place.y * self._unit
        self._parts.append(
            self._drawing.card(card, x, y, self._unit)
            if card
            else f'<rect x="{number(x)}" y="{number(y)}" width="{self._unit}" '
            f'height="{number(self._unit * CARD_RATIO)}" rx="5" fill-opacity=".14" '
            f'stroke="{CHALK}" stroke-opacity=".3"/>'
        )

    def back(self, place: Place) -> None:
        self._parts.append(
            self._drawing.back(place.x * self._unit, place.y * self._unit, self._unit)
        )

    def write(self, words: str, x: float, y: float, anchor: str = "middle") -> None:
        self._parts.append(chalk(words, x * self._unit, y * self._unit, anchor=anchor))

    def caption(self, words: str, place: Place, line: int = 1) -> None:
        self.write(words, place.x + 0.5, place.y + CARD_RATIO + _LINE * line)

    def heading(self, title: str, room: float) -> None:
        """The title, made smaller if it would not fit, and then shorter."""
        smallest, largest = _HEADING_PIXELS
        while _ems(title) * smallest > room * self._unit:
            title = title[:-2] + "…"
        size = min(largest, int(room * self._unit / _ems(title)))
        self._parts.append(chalk(title, _MARGIN * self._unit, 0.5 * self._unit, size, "start"))

    def svg(self, width: float, height: float, title: str) -> str:
        size = round(width * self._unit), round(height * self._unit)
        return self._drawing.svg(felt(*size) + "".join(self._parts), *size, title)


def _ems(words: str) -> float:
    """How wide some text is. With no font to measure, guess generously."""
    return sum(1.05 if c in "MWmw" or east_asian_width(c) in "WF" else 0.68 for c in words)


def _draw_board(scene: _Scene, position: Position, left: float) -> tuple[float, float]:
    """Return the board's width and its lowest edge."""
    layout = position.rules.layout
    slots = slot_places(layout)
    width = max(extent(slots)[0], _NARROWEST_BOARD)
    left += (width - extent(slots)[0]) / 2
    places = []
    for slot, stack in zip(slots, position.stacks, strict=True):
        for depth, card in enumerate(stack or [None]):
            places.append(stacked(Place(left + slot.x, _HEADING + slot.y), depth))
            if card or not isinstance(layout, Pyramid):  # There a gap would lie over other cards.
                scene.card(card, places[-1])
    return width, extent(places)[1]


def _draw_pile(scene: _Scene, pile: tuple[Card, ...], corner: Place, width: float) -> float:
    """Fan the pile out, in rows if it is long. Return its lowest edge."""
    in_a_row = int((width - 1) / _FAN_STEP) + 1
    step = min(1.06, (width - 1) / max(min(len(pile), in_a_row) - 1, 1))
    place = corner
    for index, card in enumerate(pile or [None]):
        row, column = divmod(index, in_a_row)
        place = Place(corner.x + column * step, corner.y + row * DOWN)
        scene.card(card, place)
    scene.write(phrase("Pile"), corner.x + 0.5, place.y + CARD_RATIO + _LINE)
    return place.y + CARD_RATIO


def _draw_talon(scene: _Scene, position: Position) -> float:
    """Draw the talon, and the waste if the game has one. Return their lowest edge."""
    place = Place(_MARGIN, _HEADING)
    if position.talon and not position.talon_top:
        scene.back(place)
    else:
        scene.card(position.talon_top, place)
    scene.caption(phrase("Talon {cards}", cards=len(position.talon)), place)
    if position.talon_waits:
        scene.caption(phrase_for("the talon", "waiting"), place, line=2)
    if position.rules.passes:
        place = Place(_MARGIN, place.y + DOWN + _CAPTION)
        scene.card(position.waste[-1] if position.waste else None, place)
        scene.caption(phrase("Waste {cards}", cards=len(position.waste)), place)
        scene.caption(_which_pass(position), place, line=2)
    return place.y + CARD_RATIO + _CAPTION


def _which_pass(position: Position) -> str:
    passes = position.rules.passes
    return phrase("Pass {number} of {passes}", number=position.redeals + 1, passes=passes)


def _progress(position: Position) -> str:
    gone = sum(map(len, position.cleared))
    progress = phrase("{gone} of {all} cleared", gone=gone, all=gone + len(position.remaining))
    return joined([phrase("Won!") if position.is_won else "", progress])


def _description(position: Position) -> str:
    rules = position.rules
    sentences = [rules.title]
    if isinstance(rules.layout, Columns):
        sentences += [
            phrase("Column {number}, top card first: {cards}", number=n, cards=_spoken(stack[::-1]))
            for n, stack in enumerate(position.stacks, 1)
        ]
    else:
        board = iter(position.board)
        sentences += [
            phrase("Row {number}: {cards}", number=n, cards=_spoken(islice(board, length)))
            for n, length in enumerate(row_lengths(rules.layout), 1)
        ]
        sentences.append(_talon_in_words(position))
    if rules.passes:
        waste = phrase("Waste: {cards}", cards=_spoken(position.waste[-1:]))
        sentences += [waste, _which_pass(position)]
    if rules.pile:
        sentences.append(phrase("Pile: {cards}", cards=_spoken(position.pile)))
    sentences.append(_progress(position))
    return joined(phrase_for("full stop", "{words}.", words=words) for words in sentences)


def _talon_in_words(position: Position) -> str:
    cards = len(position.talon)
    if position.talon_top:
        return phrase("Talon: {cards}, showing {top}", cards=cards, top=position.talon_top.name)
    if position.talon_waits:
        return phrase("Talon: {cards}, waiting", cards=cards)
    return phrase("Talon: {cards}", cards=cards)


def _spoken(cards: Iterable[Card | None]) -> str:
    names = (card.name if card else phrase_for("on the board", "gap") for card in cards)
    return joined(names, ", ") or phrase_for("a heap of cards", "empty")
