import io
import itertools
import os
import subprocess
import sys
from xml.etree import ElementTree

import pypdfium2
import pytest
from fpdf import FPDF
from PIL import ImageChops, ImageDraw

from fifteens_widget.engine import Card, FifteensError
from fifteens_widget.pictures import Drawing, back_svg, card_svg, cards_svg

DECK = [Card(rank, suit) for suit in "CDHS" for rank in range(1, 14)]
STYLES = [
    {},
    {"width": 46},
    {"four_colour": True},
    {"ink": True},
    {"face": "numerals"},
    {"face": "numerals", "ink": True},
]


def printed(svg):
    """The card as it comes out of a PDF, 200 by 280 pixels."""
    pdf = FPDF(unit="pt", format=(100, 140))
    pdf.add_page()
    pdf.image(io.BytesIO(svg.encode()), 0, 0, 100)
    return pypdfium2.PdfDocument(bytes(pdf.output()))[0].render(2).to_pil().convert("RGB")


def dark_blobs(image):
    marks = image.convert("L").point(lambda level: 255 * (level < 110))
    count = 0
    while (first := marks.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(marks, (first % marks.width, first // marks.width), 0)
        count += 1
    return count


@pytest.mark.parametrize("suit", "CDHS")
def test_separate_pips_count_to_the_rank(suit):
    between_the_indices = (44, 8, 156, 272)
    for rank in range(1, 11):
        assert dark_blobs(printed(card_svg(Card(rank, suit))).crop(between_the_indices)) == rank


def test_the_numeral_face_has_a_counter_for_each_unit():
    ten_frame = (10, 196, 190, 270)
    for rank in range(1, 11):
        face = printed(card_svg(Card(rank, "H"), face="numerals"))
        assert dark_blobs(face.crop(ten_frame)) == rank


@pytest.mark.parametrize("style", [{}, {"width": 46}, {"face": "numerals"}], ids=str)
def test_rank_and_suit_show_in_a_column_and_in_a_fan(style):
    for card in ("7H", "TC", "QS"):
        face = printed(card_svg(card, **style))
        for showing in (face.crop((3, 3, 197, 70)), face.crop((3, 3, 70, 277))):
            assert dark_blobs(showing) >= 2


@pytest.mark.parametrize("style", STYLES, ids=str)
def test_every_card_is_well_formed_named_and_complete(style):
    drawings = set()
    for card in DECK:
        svg = card_svg(card, **style)
        root = ElementTree.fromstring(svg)
        assert (root.get("role"), root.get("aria-label")) == ("img", card.name)
        ids = [element.get("id") for element in root.iter() if element.get("id")]
        assert len(ids) == len(set(ids))
        assert {e.get("href")[1:] for e in root.iter() if e.get("href")} == set(ids)
        assert "<text" not in svg
        drawings.add(svg.partition("<defs>")[2])
    assert len(drawings) == 52


def test_ink_has_no_colour_and_prints_without_warnings(caplog):
    cards = [card_svg(card, ink=True) for card in ("AH", "7D", "JC", "QH", "KS")]
    for svg in [*cards, back_svg(ink=True), card_svg("9D", ink=True, face="numerals")]:
        page = printed(svg)
        red, green, blue = page.split()
        assert ImageChops.difference(red, green).getbbox() is None
        assert ImageChops.difference(red, blue).getbbox() is None
        assert dark_blobs(page) > 3
    assert [record for record in caplog.records if record.levelname == "WARNING"] == []


def test_four_colour_gives_each_suit_its_own():
    def colours(**style):
        return {printed(card_svg("A" + suit, **style)).getpixel((100, 135)) for suit in "CDHS"}

    assert (len(colours()), len(colours(four_colour=True))) == (2, 4)


def test_the_text_is_the_same_in_another_process():
    code = "from fifteens_widget.pictures import cards_svg; print(cards_svg('AS TD QH KC'))"
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    other = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert other.strip() == cards_svg("as, 10♦ Qh KC")


def test_a_long_row_wraps():
    def size(cards):
        return ElementTree.fromstring(cards_svg(cards, width=100)).get("viewBox")

    assert size([]) == size(DECK[:1]) == "0 0 100 140"
    assert size(DECK[:13]) == "0 0 1396 140"
    assert size(DECK[:14]) == "0 0 1396 288"


def test_a_drawing_keeps_other_markup_well_formed():
    line = '<path d="M0 0h10v10h10v10h10v10h10v10h10v10h10v10h10v10z"><title>Steps</title></path>'
    drawing = Drawing()
    svg = drawing.svg(line * 3 + drawing.card(Card(12, "H"), 5, 5, 80), 90, 122, "<Queen>")
    assert ElementTree.fromstring(svg)[0].text == "<Queen>"
    assert svg.count(line) == 3


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (lambda: card_svg("1X"), "not a card"),
        (lambda: card_svg("7H", face="big"), "“classic” or “numerals”"),
        (lambda: card_svg("7H", width=0), "from 10 to 2000"),
        (lambda: card_svg("7H", width=float("nan")), "from 10 to 2000"),
        (lambda: back_svg(width="80"), "from 10 to 2000"),
        (lambda: cards_svg(7), "not a list of cards"),
        (lambda: cards_svg(itertools.repeat("7H")), "104 cards at most"),
    ],
)
def test_bad_input_names_its_cause(draw, cause):
    with pytest.raises(FifteensError, match=cause):
        draw()
