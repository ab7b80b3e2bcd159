"""The sign beside a reply, which says what to do next to a child who cannot read it."""

from typing import Literal

Sign = Literal["smaller", "bigger", "eye", "hand", "equals", "undo"]

_REPLIES: dict[Sign, str] = {
    "smaller": "too-big over too-many-cards added-all added-instead bigger-double split-twice",
    "bigger": "too-small under too-few-cards smaller-double",
    "eye": "counted-start counted-back-start smaller-from-larger dropped-addend count-the-rest "
    "follow-the-hops look-again whole-first parts-first digits-swapped authors-reply "
    "help-picture guessed",
    "hand": "no-number no-cards no-counters one-card",
    "equals": "equals-as-answer unbalanced found-already",
    "undo": "spent-change",
}
_SIGNS = {reply: sign for sign, replies in _REPLIES.items() for reply in replies.split()}


def sign_for(reply: str) -> Sign | None:
    """None where the reply's tone says all that there is to say."""
    return _SIGNS.get(reply)
