"""The text that carries an assignment or a hand-in: a version digit, then the packed data."""

import json
import re

from ...engine import FifteensError
from ...engine.formats.packing import pack, unpack
from ...text import phrase

_VERSION = "1"
_ADDED_BY_MAIL = re.compile(r"[\s>\u00ad\u200b]|%0[AD]|%20", re.IGNORECASE)
_CODE = re.compile(r"([1-9])([a-zA-Z2-7]*)")
# Shared by writer and reader, so it is part of version 1 and can never change.
_COMMON_TEXT = (
    b'{"piece":1,"pieces":2,"of":"text":"Under, exact or over? Which cards make 15? How many more'
    b" to make 15? What is the total? Find every pair that makes 9. Tap the of hearts of spades"
    b' of clubs of diamonds "fill-frame","make-pair","every-pair","bridge-ten","near-double",'
    b'"predict-total","spot-ten","make-total","story","compare-total","how-many-more","close-gap",'
    b'"balance","high-set","sort-pile","rescue-pile","every-way","magic-square","clear-board",'
    b'"01-pairs-to-nine","02-pairs-to-fifteen","03-the-pile","04-how-many-more","nines",'
    b'"check","duel","deal":"won":true,"type":"game","game":"words":"board":[],"pile":[],"stage":0,'
    b'"option":{"title":"","seed":"items":[{"kind":"lesson","name":{"kind":"skill","name":'
    b'"missing-part","level":2,"count":3}],"numerals":true,"hide_sum":true,"guard":true,'
    b'"read_aloud":true,"lang":{"assignment":"child":"name":"at":"standings":[[0,"events":[[0,'
    b'{"lesson":"step":"step_id":"type":"attempt","skill":"question","level":1,"question":"9 + '
    b'\xe2\x96\xa1 = 15","answer":"right":false,"slip":"right":true,"slip":null,"help":0,"fact":['
    b'],"question_id":"reply":"right","source":{"skill":"level":1,"seed":"rules":"fifteens"}}],['
)


class DamagedError(FifteensError):
    """A link or file that is cut, mistyped or not ours."""

    def __init__(self) -> None:
        super().__init__(phrase("This link or file is damaged. Check that all of it was copied."))


class TooBigError(FifteensError):
    """More than any assignment or hand-in of ours holds."""

    def __init__(self) -> None:
        super().__init__(phrase("This link or file is too big to be an assignment or a hand-in."))


def write_code(data: object) -> str:
    return _VERSION + pack(data, _COMMON_TEXT)


def read_code(text: str, most_bytes: int) -> object:
    """The data at the start of `text`. It marks its own end, so whatever follows is ignored."""
    found = _CODE.match(unbroken(text[: 2 * most_bytes]))
    if not found:
        raise DamagedError
    version, body = found.groups()
    if version != _VERSION:
        raise FifteensError(
            phrase("This link was made by a newer release. Update Fifteens to open it.")
        )
    try:
        data = unpack(body + "a" * (-len(body) % 8), _COMMON_TEXT, most_bytes)
        json.dumps(data, ensure_ascii=False).encode()  # JSON can spell half of a character.
    except OverflowError:
        raise TooBigError from None
    except (ValueError, RecursionError):
        raise DamagedError from None
    return data


def unbroken(text: str) -> str:
    """Without the line breaks and quotation marks that mail and chat programs put into a link."""
    return _ADDED_BY_MAIL.sub("", text)
