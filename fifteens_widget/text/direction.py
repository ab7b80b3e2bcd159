"""Keeping sums and names in order among words that run the other way. ui/direction.js is its twin.

Unicode's invisible isolates do it, and mean the same in HTML, SVG, a canvas and a PDF.
"""

import re

LEFT_TO_RIGHT, RIGHT_TO_LEFT, EITHER_WAY, END = "\u2066\u2067\u2068\u2069"

_TERM = r"(?:\d+(?:[.,]\d+)?|[□?]|\b[AJQK]\b(?: \(\d+\))?)"
_SUM = rf"{_TERM}(?:\s?[+−×÷=<>≠]\s?{_TERM})+"
_DATE_RANGE_OR_CARD = r"\d+(?:-\d+)+|[\dAJQK]+[♣♦♥♠]|\b[AJQK](?=\u060c)"
_IN_ORDER = rf"\u2066[^\u2069]*\u2069|({_SUM}|{_DATE_RANGE_OR_CARD})"
_PART_OF_A_SUM = rf"{_TERM}|{_SUM}|"
_RUNS_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_ISOLATES = dict.fromkeys(range(0x2066, 0x206A))


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(re.search(_RUNS_RIGHT_TO_LEFT, text))


def sums_in_order(text: str) -> str:
    """For a right-to-left sentence, where "7 + 8 = 15" would be shown as "15 = 8 + 7"."""
    return re.sub(_IN_ORDER, lambda it: f"{LEFT_TO_RIGHT}{it[1]}{END}" if it[1] else it[0], text)


def kept_whole(value: str, direction: str) -> str:
    """A name, a code or an address, so that it and the sentence round it leave each other alone."""
    is_at_risk = direction == "rtl" or has_right_to_left(value)
    if is_at_risk and not re.fullmatch(_PART_OF_A_SUM, value):
        return f"{EITHER_WAY}{value}{END}"
    return value


def in_a_picture(line: str) -> str:
    """A picture runs left to right in every language, so a line of Arabic in it says otherwise."""
    return f"{RIGHT_TO_LEFT}{sums_in_order(line)}{END}" if has_right_to_left(line) else line


def without_isolates(text: str) -> str:
    return text.translate(_ISOLATES)
