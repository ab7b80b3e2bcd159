"""The errors a player or a program can cause. Each message is fit to show as it stands."""

from collections.abc import Iterable
from difflib import get_close_matches

from ..text import Text, joined, phrase, phrase_for

LONGEST_QUOTE = 40


class FifteensError(ValueError):
    """Bad input of any kind. Whatever raised it changed nothing."""

    @property
    def text(self) -> str:
        """The message as it was given. Unlike `str(error)`, it can still be translated."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


class UnknownGameError(FifteensError):
    """No game has that name."""


class RulesError(FifteensError):
    """The rules contradict themselves or pass a size limit."""


class TooManySetsError(RulesError):
    """More different sets could leave than the solver can number."""


class DealError(FifteensError):
    """Not a deal number."""


class CardError(FifteensError):
    """Not a card, or not a deck that the game can be played with."""


class UnreadableMoveError(FifteensError):
    """Not the text of a move in any game."""


class IllegalMoveError(FifteensError):
    """A move that the rules refuse in this position."""

    def __init__(self, text: str, without_total: str | None = None) -> None:
        super().__init__(text)
        self.without_total = without_total or text
        """The refusal for a player who is doing the adding."""


class SaveError(FifteensError):
    """A saved game that is damaged or comes from a newer release."""


def quoted(value: object) -> Text:
    """Someone's input, short enough to repeat in a message."""
    if isinstance(value, int) and abs(value) >= 10**LONGEST_QUOTE:
        return phrase("that number")  # Python refuses to write out a huge one.
    text = value if isinstance(value, str) else repr(value)
    short = text[:LONGEST_QUOTE] + "…" * (len(text) > LONGEST_QUOTE)
    return phrase_for("quotation", "“{text}”", text=short)


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence offering the nearest choice, with a space before it; empty if none is near."""
    nearest = get_close_matches(word[:LONGEST_QUOTE], list(choices), n=1)
    if not nearest:
        return ""
    return joined([" ", phrase("Did you mean {choice}?", choice=quoted(nearest[0]))], "")
