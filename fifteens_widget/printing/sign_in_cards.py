"""A card for each pupil, with her QR code and her picture password."""

from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote

from ..pictures.password_pictures import picture_svg
from ..pictures.qr_code import qr_code
from ..text import phrase, speaking
from .document import SMALL, Box, Document, Style
from .options import read_language, read_paper

_ACROSS, _DOWN = 2, 4
_WIDTH, _HEIGHT = 92.0, 61.0
_CODE, _PICTURE = 35.0, 15.0
_NAME = Style(20, bold=True)


class SignInCard(NamedTuple):
    """`lang` is the pupil's own, if she has one."""

    name: str
    link: str
    pictures: Sequence[str]
    lang: str | None = None


def sign_in_cards_pdf(
    class_name: str, cards: Sequence[SignInCard], *, paper: str = "a4", lang: str | None = None
) -> bytes:
    """Eight to a page. A name that the font lacks gets a line, to be written on by hand."""
    with speaking(language := read_language(lang)):
        document = Document(read_paper(paper), phrase("Sign-in cards"), language.tag)
        left = (document.width - _ACROSS * _WIDTH) / 2
        top = (document.height - _DOWN * _HEIGHT) / 2 - 2
        for index, card in enumerate(cards):
            row, column = divmod(index % (_ACROSS * _DOWN), _ACROSS)
            if row == column == 0:
                document.new_page()
            box = Box(left + column * _WIDTH, top + row * _HEIGHT, _WIDTH, _HEIGHT)
            with speaking(read_language(card.lang) if card.lang else language):
                _card(document, box, class_name, card)
    return document.to_bytes()


def _card(document: Document, box: Box, class_name: str, card: SignInCard) -> None:
    document.outline(Box(box.x + 1.5, box.y + 1.5, box.width - 3, box.height - 3))
    left, right = box.x + 6, box.x + box.width - 6
    if document.can_write(card.name):
        document.write(card.name, left, box.y + 5, _NAME, within=right - left)
    else:
        document.line((left, box.y + 13), (right, box.y + 13))
    if document.can_write(class_name):
        document.write(class_name, left, box.y + 14.5, SMALL, within=right - left)
    code = unquote((qr_code(card.link) or "").partition(",")[2])
    document.picture(code, Box(right + 3 - _CODE, box.y + 19, _CODE, _CODE))
    document.write(phrase("My pictures"), left, box.y + 25, SMALL, within=3 * _PICTURE)
    for place, picture in enumerate(card.pictures):
        tile = Box(left + place * (_PICTURE + 1), box.y + 30, _PICTURE, _PICTURE)
        document.picture(picture_svg(picture), tile)
        document.outline(tile)
        document.write(str(place + 1), tile.middle, tile.y + _PICTURE + 0.5, SMALL, "centre")
    address = card.link.removeprefix("http://").partition("?")[0]
    document.write(address, left, box.y + 53, SMALL, within=right - left)
