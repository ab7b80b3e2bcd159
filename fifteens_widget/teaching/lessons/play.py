"""A game on the real table, with pictures that follow its pile."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ...engine import FifteensError
from ...game import Game
from ...pictures.sums import CardRow, Picture, Sum
from ...protocol import NotSavedError, Session, Visit
from ...protocol.events import GameEvent
from ...table import Host, Settings, TableSession
from ...text import phrase, phrase_for
from ..tasks.activity import Activity, Button, Command, Given, Note
from ..tasks.bonds import Bonds, ranks_of
from ..tasks.wording import THE_BOARD
from .examples import total_button


class Play(Activity):
    """Done when the game is won or, if it need not be won, when no more cards can leave."""

    kind = "play"
    title = phrase_for("a step of a lesson", "Play")

    def __init__(
        self, prompt: str, game: Game, *, must_win: bool = True, show_total: bool = True
    ) -> None:
        super().__init__(prompt)
        self.game, self.show_total, self._must_win = game, show_total, must_win
        self._bonds = Bonds(game.rules)
        game.watch(self._moved)

    def handle(self, command: Command) -> None:
        if command.get("do") == "total":
            self.show_total = not self.show_total

    def pictures(self) -> Sequence[Picture]:
        position, bonds = self.game.position, self._bonds
        cards = position.pile or (position.cleared[-1] if position.cleared else ())
        if not bonds.target or not set(ranks_of(cards)) <= set(bonds.ranks):
            return [CardRow(cards)]
        shown = self.show_total or bool(cards and not position.pile)
        linked = "frames line bar equation" if self.game.rules.pile else "frames line bar bond"
        views = linked if shown else "cards equation"
        return [Sum(*cards, target=bonds.target, views=views, show_total=shown)]

    def buttons(self) -> list[Button]:
        has_total = self.game.rules.pile and self._bonds.target and not self.game.position.is_won
        return [total_button(self.show_total)] if has_total else []

    def on_paper(self) -> Sequence[Picture]:
        return [CardRow(tuple(card for card in self.game.board if card), THE_BOARD)]

    def _moved(self) -> None:
        game = self.game
        won = game.status == "won"
        is_over = won or (not self._must_win and game.status == "stuck" and not game.pile)
        if is_over and not self.done:
            deal = str(game.deal) if game.deal else None
            event: GameEvent = {"type": "game", "game": game.rules.id, "deal": deal, "won": won}
            if deal and not game.rules.is_built_in:
                event["title"] = str(game.rules.title)
            with suppress(NotSavedError):  # The move is made, and cannot be refused.
                self.report(event)
            self.done = True
        self.note = Note("right", phrase("You cleared every card!"), "won") if won else None


class TablePlay(Play):
    """The same, with a table of its own."""

    def join(self, visit: Visit, changed: Callable[[], None]) -> None:
        super().join(visit, changed)
        settings = Settings(face="numerals", show_sum=self.show_total)
        with suppress(FifteensError):
            linked: dict[str, Any] = visit.address.settings()
            settings = replace(settings, **linked)
        self._began_with_total = self.show_total = settings.show_sum
        self._table = TableSession(self.game, settings, Host("play"), visit)
        self._table.watch(self._follow_table)
        self._table.watch(changed)

    def parts(self) -> Mapping[str, Session[Any]]:
        return {"table": self._table}

    def handle(self, command: Command) -> None:
        super().handle(command)
        self._table.settings = replace(self._table.settings, show_sum=self.show_total)
        self._table.changed()

    def own_history(self) -> list[Given]:
        total: list[Given] = [{"do": "total"}] if self.show_total != self._began_with_total else []
        return total + [{"do": "move", "id": str(move)} for move in self.game.moves]

    def restore(self, history: list[Given]) -> None:
        for command in history:
            if command.get("do") == "move":
                self.game.play(str(command.get("id")))
            else:
                self.handle(command)

    def _follow_table(self) -> None:
        self.show_total = self._table.settings.show_sum
