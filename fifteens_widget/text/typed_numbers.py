"""Reading a number as a child types it, in the digits of any script."""

import re
import unicodedata
from functools import cache
from itertools import product

from .languages import ENGLISH, Language
from .phrases import Text, number, phrase_for

LONGEST_ANSWER = 32

SMALL_NUMBERS = phrase_for(
    # Translators: what a child may type for 0 to 19, in order. A slash parts the spellings of one
    # number: give each gender and case. Accents, hyphens and apostrophes do not matter.
    "typed numbers",
    "zero/nought/none, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, "
    "thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen",
)
# Translators: likewise for 20 to 90. Add any form that only begins a number, as veinte/veinti.
_TENS = phrase_for("typed numbers", "twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety")
# Translators: what may stand between the tens and the units, in either order.
_BETWEEN = phrase_for("typed numbers", "and")

# The Arabic separators and percent sign, and the direction marks that come with pasted text.
_MARKS = str.maketrans("\u2212\u066b\u066c\u066a", "-.,%", "\u200e\u200f\u061c")
_SAME_LETTERS = str.maketrans("\u0629\u0649", "\u0647\u064a")
_SPELLING = ("Ll", "Lo", "Nd")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?")
_DECIMAL = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)")


def read_number(answer: object, language: Language = ENGLISH) -> float | None:
    """The value of " 6", "6.0", "six", "1,326" or "2,5"; None if it is empty or not a number."""
    text = str(answer).strip() if isinstance(answer, str | int | float) else ""
    # "2²" is not 22, though that is its plain spelling.
    if len(text) > LONGEST_ANSWER or "No" in map(unicodedata.category, text):
        return None
    text = unicodedata.normalize("NFKC", text).lower().translate(_MARKS).strip("=%! ")
    text = "".join(str(unicodedata.decimal(character, character)) for character in text)
    if text[:1].isalpha():
        return _in_words(text, language)
    if "," in number(0.5, 1).say(language):
        text = text.translate(str.maketrans(".,", ",."))  # There, "1.326,5" is our "1,326.5".
    text = re.sub("[, ]", "", text) if _THOUSANDS.fullmatch(text) else text.replace(",", ".")
    if not _DECIMAL.fullmatch(text):
        return None
    if "." not in text:
        return int(text)  # Exactly: a deal number is too long for a float.
    value = float(text)
    return int(value) if value.is_integer() else value


def _in_words(text: str, language: Language) -> int | None:
    """English is understood on every page."""
    word = _bare(text)
    return _words(language).get(word, _words(ENGLISH).get(word))


@cache
def _words(language: Language) -> dict[str, int]:
    def spellings(words: Text, values: range) -> dict[str, int]:
        numbers = zip(re.split("[,،]", words.say(language)), values, strict=False)
        return {_bare(word): value for each, value in numbers for word in each.split("/")}

    small, tens = spellings(SMALL_NUMBERS, range(20)), spellings(_TENS, range(20, 100, 10))
    between = _bare(_BETWEEN.say(language))
    compounds = {
        spelling: tens[ten] + small[unit]
        for ten, unit in product(tens, small)
        if 0 < small[unit] < (20 if tens[ten] in (60, 80) else 10)  # As French counts.
        for spelling in (ten + unit, ten + between + unit, unit + between + ten)
    }
    return {word: value for word, value in (compounds | tens | small).items() if word}


def _bare(word: str) -> str:
    """Its letters alone, without the marks that children leave out."""
    letters = unicodedata.normalize("NFKD", word.casefold()).translate(_SAME_LETTERS)
    return "".join(letter for letter in letters if unicodedata.category(letter) in _SPELLING)
