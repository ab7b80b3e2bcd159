"""The card table as an ipywidget."""

import os
from dataclasses import replace
from typing import Any

import anywidget
import traitlets

from ..engine import Rules, find_rules
from ..frontend import bundle
from ..game import Game
from ..pictures import Face, position_svg
from ..table import Controls, Host, Link, Session, Settings
from ..table.dealing import fresh_game
from ..table.results import report_if_over
from .request import page_query

_SETTINGS = ("face", "four_colour", "show_sum", "guard")
_LESSONS = Link("Lessons", "course.ipynb")
_MAKE_A_GAME = Link("Make a game", "make-a-game.ipynb", "pencil")


class Table(anywidget.AnyWidget):
    """A game to play by tap, drag or keyboard. Python and every view stay in step.

    `controls` is "all", "play" (no way to change the game) or "none".
    With `remember`, the game, settings and statistics are kept in the player's browser.
    """

    _esm = bundle.script("table/main.js")
    _css = bundle.styles("table/styles/main.css")

    game = traitlets.Instance(Game, help="Assign another to put it on the table.")
    status = traitlets.Unicode(read_only=True, help='"playing", "won" or "stuck".')
    moves = traitlets.Tuple(read_only=True, help="The moves made so far.")
    face = traitlets.Enum(["classic", "numerals"], "classic")
    four_colour = traitlets.Bool(False)
    show_sum = traitlets.Bool(True)
    guard = traitlets.Bool(False, help="Ask before a move that kills the pile.")
    snapshot = traitlets.Dict(read_only=True, help="All that a view draws.").tag(sync=True)

    def __init__(
        self,
        game: Game | Rules | str | None = None,
        *,
        deal: int | str | None = None,
        face: Face = "classic",
        four_colour: bool = False,
        show_sum: bool = True,
        guard: bool = False,
        controls: Controls = "all",
        remember: bool = False,
        **widget_options: Any,
    ) -> None:
        # Traitlets would drop a misspelt option with no more than a warning.
        for name in widget_options.keys() - self.class_trait_names():
            raise TypeError(f"Table has no option called {name!r}.")
        if deal is not None:
            if isinstance(game, Game):
                raise TypeError("Give Table a Game or a deal number, not both.")
            game = Game("fifteens" if game is None else game, deal)
        settings = Settings(face=face, four_colour=four_colour, show_sum=show_sum, guard=guard)
        host = Host(controls, remember=remember)
        if isinstance(game, Game):
            session = Session(game, settings, host)
        else:
            rules = find_rules("fifteens" if game is None else game)
            session = Session(fresh_game(rules, settings), settings, host)
            session.state.wanted = "anything" if game is None and controls == "all" else "game"
        self._open(session, **widget_options)

    @classmethod
    def page(cls) -> "Table":
        """A table that fills a Voilà page, with the game that the page's address asks for."""
        query = page_query()
        is_served = query is not None
        # In a class, the form for making a game is the teacher's.
        links = (_LESSONS,) if os.environ.get("FIFTEENS_PUPIL") else (_LESSONS, _MAKE_A_GAME)
        host = Host(full_page=is_served, remember=is_served, links=links * is_served)
        table = cls.__new__(cls)
        table._open(Session.for_page(query or "", host))
        table.observe(lambda change: report_if_over(table._session.state), "moves")
        return table

    def _open(self, session: Session, **widget_options: Any) -> None:
        self._session = session
        self._show(session.snapshot())
        super().__init__(**widget_options)
        session.publish = self._show
        self.observe(self._game_assigned, "game")
        self.observe(self._setting_assigned, _SETTINGS)
        self.on_msg(self._receive)

    def _show(self, snapshot: dict[str, Any]) -> None:
        state = self._session.state
        with self.hold_trait_notifications():  # An observer sees every trait up to date.
            self.set_trait("snapshot", snapshot)
            self.set_trait("game", state.game)
            self.set_trait("status", snapshot["status"])
            self.set_trait("moves", state.game.moves)
            for name in _SETTINGS:
                self.set_trait(name, getattr(state.settings, name))

    def _game_assigned(self, change: traitlets.Bunch) -> None:
        if self.game is not self._session.state.game:
            self._session.state.start(self.game)

    def _setting_assigned(self, change: traitlets.Bunch) -> None:
        state = self._session.state
        settings = replace(state.settings, **{name: getattr(self, name) for name in _SETTINGS})
        if settings != state.settings:
            state.settings = settings
            self._session.refresh()

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        if reply := self._session.handle(message):
            self.send(reply)

    def close(self) -> None:
        if self.comm is not None:
            self._session.state.close()
        super().close()

    def __repr__(self) -> str:
        return repr(self.game)

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The widget, with a picture and text for where widgets do not run."""
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        picture = position_svg(self.game.position, face=self._session.state.settings.face)
        return {**data, "text/plain": repr(self), "image/svg+xml": picture}, metadata
