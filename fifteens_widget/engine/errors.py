"""The errors a player or a program can cause. Each message is fit to show as it stands."""

from collections.abc import Iterable
from difflib import get_close_matches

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


class DealError(FifteensError):
    """Not a deal number."""


class CardError(FifteensError):
    """Not a card, or not a deck that the game can be played with."""


class UnreadableMoveError(FifteensError):
    """Not the text of a move in any game."""


class IllegalMoveError(FifteensError):
    """A move that the rules refuse in this position."""


class SaveError(FifteensError):
    """A saved game that is damaged or comes from a newer release."""


def quoted(value: object) -> str:
    """Someone's input, short enough to repeat in a message."""
    if isinstance(value, int) and abs(value) >= 10**LONGEST_QUOTE:
        return "that number"  # Python refuses to write out a huge one.
    text = value if isinstance(value, str) else repr(value)
    return f"“{text[:LONGEST_QUOTE]}{'…' if len(text) > LONGEST_QUOTE else ''}”"


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence offering the nearest choice, with a space before it; empty if none is near."""
    nearest = get_close_matches(word[:LONGEST_QUOTE], list(choices), n=1)
    return f" Did you mean “{nearest[0]}”?" if nearest else ""
