"""The table's commands, and the opening of a page."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar, Self

from ..engine import FifteensError, IllegalMoveError
from ..protocol import Command, Session, Visit
from . import challenges, choosing, coaching, keeping, notices, peeking, playing, switching
from .duelling import duel_asked
from .opening import opening_at
from .settings import Host
from .snapshot import TableView, snapshot_of
from .state import TableState


class TableSession(TableState):
    """A game on a table."""

    commands: ClassVar = {
        "remove": Command(playing.remove),
        "pile": Command(playing.to_pile),
        "draw": Command(playing.draw),
        "undo": Command(playing.undo),
        "redo": Command(playing.redo),
        "restart": Command(playing.restart),
        "rescue": Command(playing.rescue),
        "think-again": Command(playing.think_again),
        "hint": Command(coaching.climb_hint),
        "coach": Command(coaching.coach_step),
        "can-win": Command(peeking.can_i_win),
        "go-back": Command(peeking.go_back),
        "review": Command(peeking.review_game),
        "new": Command(switching.new_deal, keyed=False),
        "set": Command(choosing.change_settings, keyed=False),
        "games": Command(choosing.list_games, keyed=False),
        "duel": Command(choosing.show_duel, keyed=False),
        "resume": Command(keeping.resume, keyed=False),
        "daily": Command(switching.daily, keyed=False),
        "grades": Command(challenges.list_grades, keyed=False),
        "graded": Command(switching.graded, keyed=False),
        "puzzle": Command(switching.puzzle, keyed=False),
        "guided": Command(switching.guided, keyed=False),
        "come-back": Command(switching.come_back),
        "start-over": Command(switching.start_over),
        "carry-on": Command(keeping.carry_on, keyed=False),
        "links": Command(keeping.links, keyed=False),
        "check-kept": Command(keeping.check_kept, keyed=False),
    }

    @classmethod
    def for_page(cls, visit: Visit) -> Self:
        """A table with the game that the page's address asks for."""
        duel = duel_asked(visit)
        game, wanted, origin, problem = opening_at(replace(visit, query="") if duel else visit)
        session = cls(game, host=Host(remember=visit.is_whole), visit=visit)
        session.wanted, session.origin = wanted, origin
        try:
            linked: dict[str, Any] = visit.address.settings()
            session.settings, session.linked = replace(session.settings, **linked), linked
        except FifteensError as error:
            problem = problem or error.text
        if problem:
            session.notice = notices.Notice("refused", problem)
        if duel:
            session.duels.show(duel, visit, remember=visit.is_whole)
        return session

    def describe(self) -> TableView:
        return snapshot_of(self)

    def parts(self) -> dict[str, Session[Any]]:
        return {"duel": self.duels.shown} if self.duels.shown else {}

    def documents(self) -> Mapping[str, str | None]:
        return self.duels.documents()

    def take_up(self, name: str, text: str | None) -> bool:
        return self.duels.take_up(name, text)

    def refuse(self, error: FifteensError) -> None:
        ending = notices.of_ending(self.game.position)
        self.notice = notices.Notice(
            "refused",
            error.text,
            actions=ending.actions if ending else (),
            without_total=error.without_total if isinstance(error, IllegalMoveError) else "",
        )
