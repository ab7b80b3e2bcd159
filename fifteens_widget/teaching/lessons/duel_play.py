"""A step that is a game for two."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...game.duel import Duel
from ...pictures.sums import CardRow, Picture
from ...protocol import Session, Visit
from ...table.duels import DuelSession
from ...table.duels.match import Choices
from ...text import phrase_for
from ..tasks.activity import Activity, Given
from ..tasks.wording import THE_BOARD


class DuelPlay(Activity):
    """Done once a game has ended, whoever won it. More may be played."""

    kind = "duel"
    title = phrase_for("a step of a lesson", "Play")

    def __init__(self, prompt: str, duel: Duel, choices: Choices) -> None:
        super().__init__(prompt)
        self._opening = duel.save()
        self.table = DuelSession(duel, **vars(choices), controls="play")

    def join(self, visit: Visit, changed: Callable[[], None]) -> None:
        super().join(visit, changed)
        self.table.visit = replace(visit, sink=self.report)
        self.table.watch(self._follow_table)
        self.table.watch(changed)

    def parts(self) -> Mapping[str, Session[Any]]:
        return {"duel": self.table}

    def on_paper(self) -> Sequence[Picture]:
        cards = tuple(card for card in self.table.duel.board if card)
        return [CardRow(cards, THE_BOARD)]

    def own_history(self) -> list[Given]:
        duel = self.table.duel
        if duel.save() == self._opening:
            return []
        deal: Given = {"do": "deal", "id": str(duel.deal), "on": duel.first == 1}
        moves: list[Given] = [{"do": "move", "id": str(turn)} for turn in duel.moves]
        return [deal, *moves]

    def restore(self, history: list[Given]) -> None:
        for command in history:
            given, duel = str(command.get("id")), self.table.duel
            if command.get("do") == "deal":
                self.table.start(Duel(duel.rules, given, first=int(command.get("on") is True)))
            else:
                duel.play(given)

    def _follow_table(self) -> None:
        self.done |= self.table.duel.is_over
