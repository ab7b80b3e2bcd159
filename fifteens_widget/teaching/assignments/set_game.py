"""One deal that a teacher has set, kept move by move."""

from dataclasses import replace
from typing import Any, TypedDict

from ...game import Game
from ...protocol import Visit
from ...table import Host, Settings, TableSession
from ...table.kept import is_over
from ...table.results import note_reported, report_if_over
from .work import stored_data, stored_text

_FORMAT = "fifteens-set-game"


class _Stored(TypedDict):
    changes: int
    save: str


class SetGame(TableSession):
    """Of two tabs, the one that has moved more often is followed."""

    def __init__(self, game: Game, visit: Visit) -> None:
        linked: dict[str, Any] = visit.address.settings()
        super().__init__(game, replace(Settings(), **linked), Host("play"), visit)
        self.linked = linked
        self._changes, self._save = 0, game.save()

    @property
    def progress(self) -> tuple[int, int]:
        return int(is_over(self.game)), 1

    def settle(self) -> None:
        super().settle()
        if (save := self.game.save()) != self._save:
            self._changes, self._save = self._changes + 1, save
            report_if_over(self)

    def documents(self) -> dict[str, str | None]:
        data = {"changes": self._changes, "save": self._save}
        return {"game": stored_text(_FORMAT, data) if self._changes else None}

    def take_up(self, name: str, text: str | None) -> bool:
        if text is None:
            return self._changes > 0
        data: _Stored = stored_data(_FORMAT, text, _Stored)
        if (data["changes"], data["save"]) > (self._changes, self._save):
            game = Game.load(data["save"])
            self._changes, self._save = data["changes"], game.save()
            self.start(game)
            note_reported(self)
        return self._changes > data["changes"]
