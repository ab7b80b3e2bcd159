"""A game for two, shown in the solitaire's place. Each waits as it was left."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from ..engine import FifteensError
from ..engine.duels import DuelRules, duel_named, find_duel
from ..protocol import Address, Visit

if TYPE_CHECKING:
    from .duels import DuelSession


class Duels:
    """The games for two that one table has opened."""

    def __init__(self) -> None:
        self.shown: DuelSession | None = None
        self._opened: dict[str, DuelSession] = {}

    def show(self, game: str | DuelRules | None, visit: Visit, *, remember: bool) -> None:
        """None goes back to the solitaire."""
        from .duels import DuelSession  # Late, so that a solitaire starts no slower.

        rules = None if game is None else find_duel(game)
        if rules and rules.id not in self._opened:
            is_asked = duel_asked(visit) == rules
            own = (
                visit if is_asked else replace(visit, query=Address(lang=visit.linked_lang).query())
            )
            session = DuelSession.for_page(rules, own)
            session.host = replace(session.host, remember=remember)
            self._opened[rules.id] = session
        self.shown = self._opened[rules.id] if rules else None

    def documents(self) -> dict[str, str | None]:
        return {k: text for each in self._opened.values() for k, text in each.documents().items()}

    def take_up(self, name: str, text: str | None) -> bool:
        keepers = [each for each in self._opened.values() if name in each.documents()]
        return any(each.take_up(name, text) for each in keepers)


def duel_asked(visit: Visit) -> DuelRules | None:
    with suppress(FifteensError):
        return duel_named(visit.address.game)
    return None
