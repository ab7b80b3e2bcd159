"""Rules inside an address: `?rules=`, a version digit, then the packed data."""

from ...text import number, phrase
from ..errors import RulesError
from ..rules import Rules
from .as_data import to_data
from .packing import pack, unpack
from .reading import from_data

LONGEST_LINK = 2000

_VERSION = "1"
_LONGEST_DATA = 5000
# Shared by writer and reader, so it is part of version 1 and can never change.
_COMMON_TEXT = (
    b'"foundations":true,"with_court":true,"different":true,"passes":3,"decks":2,"stays":"'
    b' columns","pyramid of 7 rows"," slots","refill":"never","pile_refuses":"misfits","over",'
    b'"practises":"Pairs to Adding to ","refill":"at once",{"same_rank":4,"cards":"J-K"},'
    b'{"one_of_each":"10-K"}]}{"version":1,"title":"Make 1","cards":"1-9","board":"3x3","4x4",'
    b'"direct":[{"total":1,"cards":"1-9","size":2}],"pile":[{"total":1'
)


def to_link(rules: Rules) -> str:
    return _VERSION + pack(to_data(rules), _COMMON_TEXT)


def from_link(link: str) -> Rules:
    if len(link) > LONGEST_LINK:
        raise RulesError(
            phrase(
                "The rules in a link are {most} characters long at most.", most=number(LONGEST_LINK)
            )
        )
    code = "".join(link.split()).rstrip(".,;)>/")  # The end of the sentence it was sent in.
    if code[:1] in set("23456789"):
        raise RulesError(
            phrase("This link was made by a newer release. Update Fifteens to open it.")
        )
    try:
        data = _unpacked(code)
    except (ValueError, OverflowError):
        raise RulesError(
            phrase("The rules in this link are damaged. Check that all of it was copied.")
        ) from None
    return from_data(data)


def _unpacked(code: str) -> object:
    if code[:1] != _VERSION:
        raise ValueError("not a link")
    return unpack(code[1:], _COMMON_TEXT, _LONGEST_DATA)
