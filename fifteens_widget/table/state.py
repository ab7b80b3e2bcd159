"""Everything a table holds between one command and the next."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from ..analysis import Hint
from ..analysis.challenges.grades import FIFTEENS
from ..engine import Cards, Move, Rules, Status
from ..game import Game
from ..protocol import Session, Visit
from . import notices
from .duelling import Duels
from .origin import Origin, Wanted
from .rules_view import view_of
from .settings import Host, Settings


@dataclass
class HelpUsed:
    """What the player has leaned on in this game. Undo does not take it back."""

    hint: bool = False
    undo: bool = False
    coach: bool = False
    """The coach has played, so the game is not the player's own."""


class Kept(NamedTuple):
    """A game, with how it came to the table and the help that it has had."""

    game: Game
    origin: Origin
    help: HelpUsed


class Ladder(NamedTuple):
    """A hint, and how much of it has been given away."""

    hint: Hint
    rung: int
    lit: Cards = ()

    def after(self, move: Move) -> "Ladder | None":
        """A set that is lit stays lit while the player follows it, in any order."""
        hint = self.hint
        if move not in hint.moves or len(hint.moves) == 1 or self.lit != hint.cards:
            return None
        rest = [(m, card) for m, card in zip(hint.moves, hint.cards, strict=True) if m != move]
        moves, cards = zip(*rest, strict=True)
        return Ladder(hint._replace(moves=moves, cards=cards), self.rung, cards)


class TableState(Session[Any]):
    """Follows its game, whoever moves in it."""

    def __init__(
        self,
        game: Game,
        settings: Settings | None = None,
        host: Host | None = None,
        visit: Visit | None = None,
    ) -> None:
        super().__init__(visit)
        self.settings = settings or Settings()
        self.linked: dict[str, Any] = {}
        """Settings that came in the page's address. They hold until the player changes them."""
        self.host = host or Host()
        self.wanted: Wanted | None = "deal"
        """None once no kept game may take the place of the one on the table."""
        self.is_resumed = False
        self.left: list[Kept] = []
        """The games that the player left half way, latest last."""
        self.reported: dict[str, Status] = {}
        self.duels = Duels()
        self._follow(game)

    @property
    def sitting(self) -> Kept:
        return Kept(self.game, self.origin, self.help)

    @property
    def rules(self) -> Rules:
        """Of the next deal. A puzzle has a small board of its own."""
        return FIFTEENS if self.origin.puzzle else self.game.rules

    def start(self, game: Game, origin: Origin | None = None) -> None:
        self.close()
        self.wanted = "deal"
        self._follow(game)
        self.origin = origin or Origin()
        self.changed()

    def close(self) -> None:
        self._stop_watching()

    def _follow(self, game: Game) -> None:
        self.game = game
        self.rules_view = view_of(game.rules)
        self.renew()
        self.notice = notices.of_deal(game.position)
        self.help = HelpUsed()
        self.noted: set[object] = set()
        """What has been reported of this game, so that undoing and repeating it adds nothing."""
        self.origin = Origin()
        self.ladder: Ladder | None = None
        self._moves_seen = len(game.moves)
        self._stop_watching = game.watch(self._game_changed)

    def _game_changed(self) -> None:
        moves, positions = self.game.moves, self.game.positions
        if len(moves) > self._moves_seen:
            self.notice = notices.of_move(
                positions[-2], moves[-1], positions[-1], show_sum=self.settings.show_sum
            )
            self.ladder = self.ladder and self.ladder.after(moves[-1])
        else:
            self.ladder, self.help.undo = None, True
            self.notice = notices.of_undo(positions[-1], self._moves_seen - len(moves))
        self._moves_seen = len(moves)
        self.changed()
