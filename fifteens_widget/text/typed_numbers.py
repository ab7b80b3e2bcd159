"""Reading a number as a child types it, in the digits of any script."""

import re
import unicodedata

LONGEST_ANSWER = 24

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: value for value, word in enumerate(_SMALL.split())} | {"nought": 0, "none": 0}
for _tens, _word in enumerate(_TENS.split(), 2):
    _WORDS[_word] = 10 * _tens
    _WORDS |= {_word + unit: 10 * _tens + n for n, unit in enumerate(_SMALL.split()[1:10], 1)}

# The Arabic separators and percent sign, and the direction marks that come with pasted text.
_MARKS = str.maketrans("\u2212\u066b\u066c\u066a", "-.,%", "\u200e\u200f\u061c")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_DECIMAL = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)")


def read_number(answer: object) -> float | None:
    """The value of " 6", "6.0", "six", "1,326" or "2,5"; None if it is empty or not a number."""
    text = str(answer).strip() if isinstance(answer, str | int | float) else ""
    # "2²" is not 22, though that is its plain spelling.
    if len(text) > LONGEST_ANSWER or "No" in map(unicodedata.category, text):
        return None
    text = unicodedata.normalize("NFKC", text).lower().translate(_MARKS).strip("=%! ")
    text = "".join(str(unicodedata.decimal(character, character)) for character in text)
    if (word := re.sub(r"[\s.-]", "", text)) in _WORDS:
        return _WORDS[word]
    text = text.replace(",", "" if _THOUSANDS.fullmatch(text) else ".")
    if not _DECIMAL.fullmatch(text):
        return None
    if "." not in text:
        return int(text)  # Exactly: a deal number is too long for a float.
    value = float(text)
    return int(value) if value.is_integer() else value
