"""A mat for a game for two, and a sheet on which to record it."""

from ..engine.duels import PLAYERS, TOTAL, DuelRules
from ..engine.duels.duel_rules import NUMBERS
from ..pictures.sums import Frames, NumberLine
from ..text import phrase, phrase_for
from .cutouts import CARD_HEIGHT, CARD_WIDTH
from .document import BODY, GREY, HEADING, MARGIN, TITLE, Box, Document, Style
from .mat_parts import WATERMARK, counting_aid, place

_GAP = 3.0
_HEADER = 28.0
_CELL = 10.0
_GAMES_A_SHEET = 6
_SUM = Style(14)


def write_duel_mat(document: Document, rules: DuelRules) -> None:
    _board(document, rules)
    if rules.shares_pile:
        _pile_page(document)
        _new_sheet(document, rules)
        _record_piles(document, 2 * rules.rounds_to_win - 1)
    else:
        _new_sheet(document, rules)
        _record_hands(document)


def _board(document: Document, rules: DuelRules) -> None:
    document.new_page()
    left, width = document.left, document.right - document.left
    document.write(rules.title, left, MARGIN, TITLE)
    deck = phrase("Shuffle four each of the cards 1 to 9, and deal nine face up.")
    top = MARGIN + TITLE.leading + 2
    for line in [deck] * rules.shares_pile + list(rules.brief):
        top = document.paragraph(line, left, top, width, BODY) + 1
    across, down = CARD_WIDTH + _GAP, CARD_HEIGHT + _GAP
    top += max(0, (document.height - MARGIN - top - 3 * down + _GAP) / 2)
    for slot, number in enumerate(NUMBERS):
        row, column = divmod(slot, 3)
        x = (document.width - 3 * across + _GAP) / 2 + column * across
        box = Box(x, top + row * down, CARD_WIDTH, CARD_HEIGHT)
        mark = "♠♥♣♦"[(row + column) % 4] if rules.shares_pile else str(number)
        middle = box.y + (box.height - WATERMARK.leading) / 2
        with document.unmirrored(left, width):
            place(document, box)
            document.write(mark, box.middle, middle, WATERMARK, "centre")


def _pile_page(document: Document) -> None:
    document.new_page(phrase("Lay this page beside the board. Print both at actual size."))
    left, width = document.left, document.right - document.left
    side = (width - CARD_WIDTH) / 2 - 2 * _GAP
    talon = Box((document.width - CARD_WIDTH) / 2, MARGIN, CARD_WIDTH, CARD_HEIGHT)
    place(document, talon, phrase("Talon"), phrase_for("talon", "face down"))
    for name, x in zip(PLAYERS, (left, document.right - side), strict=True):
        place(document, talon._replace(x=x, width=side), name, phrase("piles taken"))
    tray = Box(left, MARGIN + CARD_HEIGHT + 7, width, CARD_HEIGHT + 6)
    place(document, tray, phrase("Pile"), phrase("lay the cards side by side"))
    top = tray.y + tray.height + 7
    document.write(phrase("Make {total}", total=TOTAL), left, top, HEADING)
    top = counting_aid(document, Frames((), TOTAL), top + HEADING.leading + 2)
    counting_aid(document, NumberLine((), TOTAL), top + 4)


def _new_sheet(document: Document, rules: DuelRules) -> None:
    document.new_page()
    title = phrase("{game}: recording sheet", game=rules.title)
    document.write(title, document.left, MARGIN, TITLE)
    half, top = (document.right - document.left) / 2, MARGIN + TITLE.leading + 6
    for at, name in enumerate(PLAYERS):
        _blank(document, name, Box(document.left + at * half, top, half - 6, 0))


def _record_hands(document: Document) -> None:
    """For each game: the cards in the order taken, and the sum that won."""
    boxes = _panels(document, _GAMES_A_SHEET, across=2)
    for number, box in enumerate(boxes, 1):
        document.outline(box)
        document.badge(number, box.x + 1.5, box.y + 1.5)
        step = (box.height - 6) / 4
        cells = box.x + box.width - 4 - 5 * (_CELL + 1.5)
        for at, name in enumerate(PLAYERS):
            top = box.y + 6 + at * step
            document.write(name, box.x + 5, top + 2.5, BODY, within=cells - box.x - 7)
            for cell in range(5):
                document.outline(Box(cells + cell * (_CELL + 1.5), top, _CELL, _CELL))
        _three_make_fifteen(document, box.x + 8, box.y + 6 + 2 * step)
        _blank(document, phrase("Winner"), Box(box.x + 5, box.y + 8 + 3 * step, box.width - 10, 0))


def _three_make_fifteen(document: Document, x: float, top: float) -> None:
    pitch = _CELL + 9
    with document.unmirrored(x, 3 * pitch + 7):
        for at, sign in enumerate("++="):
            document.outline(Box(x + at * pitch, top, _CELL, _CELL), shade=GREY)
            document.write(sign, x + at * pitch + _CELL + 4.5, top + 1.8, _SUM, "centre")
        document.write(str(TOTAL), x + 3 * pitch + 3, top + 1.8, _SUM, "centre")


def _record_piles(document: Document, piles: int) -> None:
    """For each pile that a game can have: its sum, and who took it."""
    for box in _panels(document, 2, across=1):
        document.outline(box)
        step, sums = (box.height - 10) / (piles + 1), box.width * 0.62
        document.write(phrase("Write each pile’s sum."), box.x + 12, box.y + 3, BODY, within=sums)
        columns = [box.x + sums + 18 + at * (box.width - sums - 12) / 2 for at in (0, 1)]
        for name, x in zip(PLAYERS, columns, strict=True):
            document.write(name, x, box.y + 3, BODY, "centre", within=24)
        for pile in range(piles):
            foot = box.y + 8 + (pile + 1) * step
            document.badge(pile + 1, box.x + 6.5, foot - 3)
            with document.unmirrored(box.x + 12, sums - 10):
                document.line((box.x + 12, foot), (box.x + sums - 20, foot))
                document.write("=", box.x + sums - 16, foot - 6.5, _SUM, "centre")
                document.line((box.x + sums - 12, foot), (box.x + sums + 2, foot))
            for x in columns:
                document.outline(Box(x - 4, foot - 8, 8, 8))
        _blank(document, phrase("Winner"), Box(box.x + 12, box.y + box.height - 9, sums - 10, 0))


def _panels(document: Document, count: int, across: int) -> list[Box]:
    top, gap = MARGIN + _HEADER, 2 * _GAP
    width = (document.right - document.left + gap) / across
    height = (document.height - MARGIN - top + gap) / (count // across)
    return [
        Box(
            document.left + at % across * width,
            top + at // across * height,
            width - gap,
            height - gap,
        )
        for at in range(count)
    ]


def _blank(document: Document, label: str, room: Box) -> None:
    document.write(label, room.x, room.y, BODY, within=room.width / 2)
    start = room.x + min(document.width_of(label, BODY), room.width / 2) + 2
    document.line((start, room.y + 4.5), (room.x + room.width, room.y + 4.5))
