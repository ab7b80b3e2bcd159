"""Why some cards can never leave."""

from collections.abc import Callable
from typing import Literal, NamedTuple

Reason = Literal["mixed", "over", "repeat", "foreign", "short", "missing", "no-sets"]


class Fault(NamedTuple):
    """A reason for programs and a sentence for people.

    Most faults are found and never shown, so the sentence is written only when it is asked for.
    """

    reason: Reason
    say: Callable[[], str]
    say_without_total: Callable[[], str] | None = None

    @property
    def text(self) -> str:
        return self.say()

    @property
    def without_total(self) -> str:
        """The sentence for a player who is doing the adding."""
        return (self.say_without_total or self.say)()
