"""Everything a table holds between one command and the next."""

import secrets
from collections.abc import Callable

from ..game import Game
from . import notices
from .settings import Host, Settings


class TableState:
    """Follows its game, whoever moves in it, and calls `on_change` when there is news."""

    def __init__(
        self, game: Game, settings: Settings, host: Host, on_change: Callable[[], None]
    ) -> None:
        self.settings = settings
        self.host = host
        self._on_change = on_change
        self._follow(game)

    def start(self, game: Game) -> None:
        self.close()
        self._follow(game)
        self._on_change()

    def close(self) -> None:
        self._stop_watching()

    def _follow(self, game: Game) -> None:
        self.game = game
        self.serial = secrets.token_hex(6)
        """Names this sitting of this game, so that a command meant for another is refused."""
        self.notice = notices.of_deal(game.position)
        self._moves_seen = len(game.moves)
        self._stop_watching = game.watch(self._game_changed)

    def _game_changed(self) -> None:
        moves, positions = self.game.moves, self.game.positions
        if len(moves) > self._moves_seen:
            self.notice = notices.of_move(
                positions[-2], moves[-1], positions[-1], show_sum=self.settings.show_sum
            )
        else:
            self.notice = notices.of_undo(positions[-1], self._moves_seen - len(moves))
        self._moves_seen = len(moves)
        self._on_change()
