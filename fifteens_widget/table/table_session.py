"""The conversation between a table and its views. docs/architecture.md describes it."""

from collections.abc import Callable
from typing import NamedTuple

from ..engine import FifteensError
from ..game import Game
from . import choosing, coaching, keeping, notices, peeking, playing
from .address import opening_at
from .messages import Json, MessageError, field
from .settings import Host, Settings
from .snapshot import snapshot_of
from .state import TableState

_MOST_VIEWS = 16
_LONGEST_VIEW_NAME = 40


class _Command(NamedTuple):
    run: Callable[[TableState, Json], Json | None]
    of_one_game: bool = True
    """Refused once another game is on the table."""


_COMMANDS = {
    "remove": _Command(playing.remove),
    "pile": _Command(playing.to_pile),
    "draw": _Command(playing.draw),
    "undo": _Command(playing.undo),
    "redo": _Command(playing.redo),
    "restart": _Command(playing.restart),
    "rescue": _Command(playing.rescue),
    "think-again": _Command(playing.think_again),
    "hint": _Command(coaching.climb_hint),
    "coach": _Command(coaching.coach_step),
    "can-win": _Command(peeking.can_i_win),
    "go-back": _Command(peeking.go_back),
    "review": _Command(peeking.review_game),
    "new": _Command(choosing.new_deal, of_one_game=False),
    "set": _Command(choosing.change_settings, of_one_game=False),
    "games": _Command(choosing.list_games, of_one_game=False),
    "resume": _Command(keeping.resume, of_one_game=False),
    "daily": _Command(keeping.daily, of_one_game=False),
    "links": _Command(keeping.links, of_one_game=False),
    "check-kept": _Command(keeping.check_kept, of_one_game=False),
}


class Session:
    """Takes messages from any number of views, and tells `publish` each new snapshot."""

    def __init__(
        self, game: Game, settings: Settings | None = None, host: Host | None = None
    ) -> None:
        self.publish: Callable[[Json], None] = lambda snapshot: None
        self.state = TableState(game, settings or Settings(), host or Host(), self.refresh)
        self._handled: dict[str, int] = {}
        self._revision = 0
        self._in_command = False

    @classmethod
    def for_page(cls, query: str, host: Host) -> "Session":
        """A table with the game that the page's address asks for."""
        game, wanted, origin, problem = opening_at(query)
        session = cls(game, host=host)
        session.state.wanted, session.state.origin = wanted, origin
        if problem:
            session.state.notice = notices.Notice("refused", problem)
        return session

    def snapshot(self) -> Json:
        return snapshot_of(self.state) | {"revision": self._revision, "handled": {**self._handled}}

    def refresh(self) -> None:
        # A command may change several things. Its views get one snapshot, at the end.
        if not self._in_command:
            self._revision += 1
            self.publish(self.snapshot())

    def handle(self, message: object) -> Json | None:
        """Carry out a message, whatever it holds. Returns the reply, if it has one."""
        if isinstance(message, dict) and message.get("name") == "ping":
            return {"name": "pong"}
        self._in_command = True
        try:
            return self._carry_out(message)
        except FifteensError as error:
            self._refuse(error)
            return None
        finally:
            self._in_command = False
            self.refresh()

    def _carry_out(self, message: object) -> Json | None:
        if not isinstance(message, dict):
            raise MessageError
        view, number = field(message, "view", str), field(message, "number", int)
        if len(view) > _LONGEST_VIEW_NAME:
            raise MessageError
        if not self._is_new(view, number):
            return None
        command = _COMMANDS.get(field(message, "name", str))
        if command is None:
            raise MessageError
        if command.of_one_game and message.get("serial") != self.state.serial:
            raise FifteensError("That was meant for an earlier game. Nothing has changed.")
        answer = command.run(self.state, message)
        return answer and {"name": "answer", "view": view, "number": number, "answer": answer}

    def _is_new(self, view: str, number: int) -> bool:
        """False for a command that arrives twice, as it can after a reconnection."""
        last = self._handled.pop(view, 0)
        self._handled[view] = max(last, number)
        if len(self._handled) > _MOST_VIEWS:
            del self._handled[next(iter(self._handled))]
        return number > last

    def _refuse(self, error: FifteensError) -> None:
        ending = notices.of_ending(self.state.game.position)
        actions = ending.actions if ending else ()
        self.state.notice = notices.Notice("refused", str(error), actions=actions)
