"""A mat for playing at a desk with the cut-out cards: the board, and a page to lay beside it."""

from dataclasses import replace

from ..engine import FifteensError, Grid, Rules, Total, find_rules, rules_in_brief
from ..engine.duels import DuelRules, duel_named
from ..pictures.sums import Frames, NumberLine
from ..text import phrase, phrase_for, plural, speaking
from .cutouts import CARD_HEIGHT, CARD_WIDTH, SIDE
from .document import BODY, HEADING, MARGIN, TITLE, Box, Document
from .duel_mat import write_duel_mat
from .mat_parts import WATERMARK, counting_aid, place
from .options import read_language, read_paper

_GAP = 2.0
_LONGEST_LINE = 20


def fits_a_mat(rules: Rules) -> bool:
    return isinstance(rules.layout, Grid) and rules.layout.slots <= SIDE * SIDE and not rules.passes


def mat_pdf(
    game: str | Rules | DuelRules = "fifteens", *, paper: str = "a4", lang: str | None = None
) -> bytes:
    named = (duel_named(game) or game) if isinstance(game, str) else game
    rules = named if isinstance(named, DuelRules) else find_rules(named)
    if isinstance(rules, Rules) and not fits_a_mat(rules):
        raise FifteensError(
            phrase(
                "{game} does not fit a mat, which holds a grid of 16 cards at most "
                "and has no waste.",
                game=rules.title,
            )
        )
    with speaking(language := read_language(lang)):
        document = Document(
            read_paper(paper), phrase("{game}: mat", game=rules.title), language.tag
        )
        if isinstance(rules, DuelRules):
            write_duel_mat(document, rules)
        elif isinstance(rules.layout, Grid):
            _board(document, rules.layout)
            _side_page(document, rules)
    return document.to_bytes()


def _board(document: Document, layout: Grid) -> None:
    document.new_page()
    columns = layout.columns if max(layout.rows, layout.columns) <= SIDE else SIDE
    rows = -(-layout.slots // columns)
    gap = _GAP if SIDE in (rows, columns) else 4 * _GAP
    across, down = CARD_WIDTH + gap, CARD_HEIGHT + gap
    top = (document.height - rows * down + gap) / 2
    for slot in range(layout.slots):
        row, column = divmod(slot, columns)
        left = (document.width - min(columns, layout.slots - row * columns) * across + gap) / 2
        box = Box(left + column * across, top + row * down, CARD_WIDTH, CARD_HEIGHT)
        place(document, box)
        middle = box.y + (box.height - WATERMARK.leading) / 2
        document.write("♠♥♣♦"[(row + column) % 4], box.middle, middle, WATERMARK, "centre")


def _side_page(document: Document, rules: Rules) -> None:
    document.new_page(phrase("Lay this page beside the board. Print both at actual size."))
    left, width = document.left, document.right - document.left
    title = rules.title if document.can_write(rules.title) else replace(rules, title="").title
    document.write(title, left, MARGIN, TITLE)

    top = MARGIN + TITLE.leading + 3
    talon = Box(left, top, CARD_WIDTH, CARD_HEIGHT)
    place(document, talon, phrase("Talon"), phrase_for("talon", "face down"))
    place(document, talon._replace(x=document.right - CARD_WIDTH), phrase_for("cards", "Gone"))
    words = Box(left + CARD_WIDTH + 5, top, width - 2 * CARD_WIDTH - 10, CARD_HEIGHT)
    _rules(document, rules, words)

    top += CARD_HEIGHT + 7
    tray = Box(left, top, width, CARD_HEIGHT + 6)
    name = phrase("Pile") if rules.pile else phrase("Check your set")
    place(document, tray, name, phrase("lay the cards side by side"))
    top += tray.height + 7
    totals = [each.total for each in (*rules.pile, *rules.direct) if isinstance(each, Total)]
    if totals and totals[0] <= _LONGEST_LINE:
        document.write(phrase("Make {total}", total=totals[0]), left, top, HEADING)
        top = counting_aid(document, Frames((), totals[0]), top + HEADING.leading + 2)
        counting_aid(document, NumberLine((), totals[0]), top + 4)


def _rules(document: Document, rules: Rules, box: Box) -> None:
    """In the largest type that fits."""
    deal = plural(
        "Shuffle. Deal {count} card face up on the board.",
        "Shuffle. Deal {count} cards face up on the board.",
        rules.layout.slots,
    )
    # A desk has no Undo: there, a card that does not fit the pile is just not laid on it.
    lines = [deal, *rules_in_brief(replace(rules, pile_refuses="misfits") if rules.pile else rules)]
    style = BODY
    while (
        sum(len(document.lines_of(x, box.width, style)) + 0.25 for x in lines) * style.leading
        > box.height
    ):
        style = style._replace(size=style.size - 0.25)
    top = box.y
    for line in lines:
        top = document.paragraph(line, box.x, top, box.width, style) + style.leading / 4
