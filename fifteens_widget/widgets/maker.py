"""The form for making a game, beside a table to try it on."""

from typing import Any
from urllib.parse import parse_qs

import anywidget
import ipywidgets
import segno
import traitlets

from ..engine import FifteensError, Rules, find_rules
from ..engine.formats import from_link
from ..frontend import bundle
from ..maker import Designer
from .table import Table
from .visit import current_visit


class _Form(anywidget.AnyWidget):
    _esm = bundle.script("maker/main.js")
    _css = bundle.styles("maker/main.css")

    report = traitlets.Dict(read_only=True).tag(sync=True)


class GameMaker(ipywidgets.Box):  # type: ignore[misc]
    """Make a game with no code. `rules` is the game as it stands."""

    def __init__(self, game: str | Rules | None = None) -> None:
        visit = current_visit()
        query, self._is_served = visit.query, visit.is_whole
        self._designer = Designer(find_rules(game)) if game else _designer_for(query or "")
        self._table = Table(self._designer.game, controls="play")
        self._table.add_class("fm-preview")
        self._form = _Form()
        self._form.on_msg(self._receive)
        self._turns = 0
        self._show()
        # The outer box is only there to be measured: its width chooses the inner one's columns.
        super().__init__([ipywidgets.Box([self._form, self._table]).add_class("fifteens-maker")])
        self.add_class("fifteens-maker-frame")

    @property
    def rules(self) -> Rules:
        return self._designer.rules

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        if isinstance(message, dict) and message.get("name") == "qr":
            self._form.send({"name": "qr", "picture": _qr_code(str(message.get("address")))})
            return
        self._designer.handle(message)
        self._show()

    def _show(self) -> None:
        self._turns += 1  # So that every command is answered, even if nothing else has changed.
        extras = {"turn": self._turns, "is_served": self._is_served}
        self._table.game = self._designer.game
        self._form.set_trait("report", self._designer.report() | extras)

    def close(self) -> None:
        for child in (self._form, self._table, *self.children):
            child.close()
        super().close()

    def __repr__(self) -> str:
        return f"A form for making a game, starting from {self.rules.title}."


def _qr_code(address: str) -> str | None:
    try:
        return str(segno.make_qr(address).svg_data_uri(scale=8, light="white"))
    except ValueError:  # Too long for any QR code.
        return None


def _designer_for(query: str) -> Designer:
    """The page's address holds the game, so a reload or a bookmark comes back to it."""
    asked: dict[str, Any] = parse_qs(query)
    try:
        if "rules" in asked:
            return Designer(from_link(asked["rules"][-1]))
        return Designer(find_rules(asked["game"][-1]) if "game" in asked else None)
    except FifteensError as error:
        return Designer(problem=str(error))
