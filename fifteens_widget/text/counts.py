"""Small counts, spelt out."""

from .phrases import Text, number, phrase_for

_WORDS = (
    # Translators: these count cards inside a sentence, as in "two cards". Digits will do.
    phrase_for("count", "no"),
    phrase_for("count", "one"),
    phrase_for("count", "two"),
    phrase_for("count", "three"),
    phrase_for("count", "four"),
    phrase_for("count", "five"),
    phrase_for("count", "six"),
    phrase_for("count", "seven"),
    phrase_for("count", "eight"),
    phrase_for("count", "nine"),
    phrase_for("count", "ten"),
)


def count_word(count: int) -> Text:
    """Give it to `plural` as `count=`, to have "two cards" for "2 cards"."""
    return _WORDS[count] if count < len(_WORDS) else number(count)
