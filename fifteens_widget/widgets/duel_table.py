"""A game for two as an ipywidget."""

from typing import Any

import traitlets

from ..engine.duels import DuelRules
from ..frontend import bundle
from ..game.duel import Duel
from ..pictures import Face
from ..pictures.duel_picture import duel_svg
from ..protocol import Snapshot
from ..table import Controls
from ..table.duels import DuelSession, Opponent
from .screen import Screen
from .visit import current_visit

_CHOICES = ("against", "show_sum", "face", "square")


class DuelTable(Screen[DuelSession]):
    """Two players take turns at one table, or one plays the computer, which is player 1."""

    _esm = bundle.script("table/duels/main.js")
    _css = bundle.styles("table/styles/main.css")

    duel = traitlets.Instance(Duel, help="Assign a Duel to put it on the table.")
    against = traitlets.Enum(["friend", "easy", "medium", "exact"], "friend")
    show_sum = traitlets.Bool(True, help="If not, each 15 must be claimed.")
    face = traitlets.Enum(["classic", "numerals"], "numerals")
    square = traitlets.Bool(False, help="Lay the cards 1 to 9 on the magic square.")
    moves = traitlets.Tuple(read_only=True, help="The turns taken so far.")
    winner = traitlets.Int(None, allow_none=True, read_only=True, help="0, 1 or None.")

    def __init__(
        self,
        game: Duel | DuelRules | str = "three-to-fifteen",
        *,
        deal: int | str | None = None,
        against: Opponent | None = None,
        show_sum: bool | None = None,
        face: Face | None = None,
        square: bool | None = None,
        controls: Controls = "all",
        remember: bool = False,
        **widget_options: Any,
    ) -> None:
        if isinstance(game, Duel) and deal is not None:
            raise TypeError("Give DuelTable a Duel or a deal number, not both.")
        session = DuelSession(
            game if isinstance(game, Duel) else Duel(game, deal),
            against=against,
            show_sum=show_sum,
            face=face,
            square=square,
            controls=controls,
            remember=remember,
            visit=current_visit().embedded(),
        )
        session.is_named = isinstance(game, Duel) or deal is not None
        super().__init__(session, **widget_options)
        self.observe(self._duel_assigned, "duel")
        self.observe(self._choice_assigned, _CHOICES)

    def _mirror(self, snapshot: Snapshot) -> None:
        self.set_trait("duel", self.session.duel)
        self.set_trait("moves", self.session.duel.moves)
        self.set_trait("winner", snapshot["winner"])
        for name in _CHOICES:
            self.set_trait(name, snapshot["choices"][name])

    def _still(self) -> str:
        return duel_svg(self.duel.position, face=self.session.match.choices.face)

    def _duel_assigned(self, change: traitlets.Bunch) -> None:
        if self.duel is not self.session.duel:
            self.session.start(self.duel)

    def _choice_assigned(self, change: traitlets.Bunch) -> None:
        if change.new != getattr(self.session.match.choices, change.name):
            with self.session.changing():
                self.session.choose(choices={change.name: change.new})

    def close(self) -> None:
        if self.comm is not None:
            self.session.close()
        super().close()

    def __repr__(self) -> str:
        return repr(self.duel)
