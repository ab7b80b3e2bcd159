"""Reading a sign-in card from a photograph, which works whatever address is printed on it.

A page on plain HTTP may not use the camera itself, but may ask for a photograph. It sends bare
grey pixels, so that the server opens no image file of a stranger's.
"""

import asyncio
import re

import zxingcpp
from tornado.web import HTTPError

from fifteens_widget.classroom.access import LargeRequestHandler
from fifteens_widget.classroom.pupils.door import DoorHandler, RefusalError

LONGEST_SIDE = 1200
_CARD = re.compile(r"/join\?card=([0-9a-f]+)")
_QR = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)


def card_in(pixels: bytes, width: int) -> str | None:
    """None unless there is exactly one: a whole sheet would sign in just anyone."""
    picture = memoryview(pixels).cast("B", (len(pixels) // width, width))
    codes = zxingcpp.read_barcodes(picture, formats=_QR)
    cards = {found[1] for code in codes if (found := _CARD.search(code.text))}
    return cards.pop() if len(cards) == 1 else None


class CardPhotoHandler(LargeRequestHandler, DoorHandler):
    """Answers with the card's secret, which the page then takes to the join page."""

    def largest_body(self) -> int:
        return LONGEST_SIDE**2

    async def post(self, width_text: str) -> None:
        pixels, width = self.body(), int(width_text)
        if not (pixels and 0 < width <= LONGEST_SIDE) or len(pixels) % width:
            raise HTTPError(400)
        try:
            self.mind_guesses()
        except RefusalError as refusal:
            raise HTTPError(refusal.status) from None
        card = await asyncio.to_thread(card_in, pixels, width)
        if not card:
            self.missed("")
        self.finish({"card": card})
