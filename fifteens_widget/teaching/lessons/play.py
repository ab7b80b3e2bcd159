"""A game on the real table, with pictures that follow its pile."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from ...engine import Rules
from ...game import Game
from ...pictures.sums import CardRow, Picture, Sum
from .. import reporting
from ..tasks.activity import Activity, Command, Json, Note, button
from ..tasks.bonds import Bonds, ranks_of

Build = Callable[[Callable[[], None]], Any]


class Custom(Activity):
    """A step whose work is done by any ipywidget."""

    kind = "widget"

    def __init__(self, prompt: str, build: Build) -> None:
        super().__init__(prompt)
        self.build = build


class Play(Activity):
    """Done when the game is won or, if it need not be won, when no more cards can leave."""

    kind = "play"
    title = "Play"

    def __init__(
        self, prompt: str, game: Game, *, must_win: bool = True, show_total: bool = True
    ) -> None:
        super().__init__(prompt)
        self.game, self.show_total, self._must_win = game, show_total, must_win
        self._bonds = Bonds(game.rules)
        self.on_toggle: Callable[[], None] = lambda: None
        game.watch(self._moved)

    @property
    def rules(self) -> Rules:
        return self.game.rules

    def handle(self, command: Command) -> None:
        if command.get("do") == "total":
            self.show_total = not self.show_total
            self.on_toggle()

    def pictures(self) -> Sequence[Picture]:
        position, bonds = self.game.position, self._bonds
        cards = position.pile or (position.cleared[-1] if position.cleared else ())
        if not bonds.target or not set(ranks_of(cards)) <= set(bonds.ranks):
            return [CardRow(cards)]
        shown = self.show_total or bool(cards and not position.pile)
        views = "frames line bar equation" if shown else "cards equation"
        return [Sum(*cards, target=bonds.target, views=views, show_total=shown)]

    def buttons(self) -> list[Json]:
        label = "Hide the total" if self.show_total else "Show the total"
        has_total = self.rules.pile and self._bonds.target and not self.game.position.is_won
        return [button("total", label)] if has_total else []

    def on_paper(self) -> Sequence[Picture]:
        return [CardRow(tuple(card for card in self.game.board if card), "The board")]

    def _moved(self) -> None:
        game = self.game
        won = game.status == "won"
        is_over = won or (not self._must_win and game.status == "stuck" and not game.pile)
        if is_over and not self.done:
            deal = str(game.deal) if game.deal else None
            event = {"type": "game", **self.where, "game": game.rules.id, "deal": deal, "won": won}
            with suppress(reporting.NotSavedError):  # The move is made, and cannot be refused.
                reporting.report(event)
            self.done = True
        self.note = Note("right", "You cleared every card!") if won else None
