"""The card table as an ipywidget."""

from dataclasses import replace
from datetime import date
from typing import Any

import traitlets

from ..analysis.challenges.grades import check_is_graded
from ..engine import Rules, find_rules
from ..engine.deals import parse_deal
from ..frontend import bundle
from ..game import Game
from ..pictures import Face, position_svg
from ..protocol import Snapshot
from ..table import Controls, Host, Settings, TableSession
from ..table.challenges import graded_game, puzzle_game
from ..table.dealing import fresh_game
from ..table.origin import Origin
from ..table.results import report_if_over
from .screen import Screen
from .visit import current_visit

_SETTINGS = ("face", "four_colour", "show_sum", "guard", "team")


class _GameTrait(traitlets.TraitType[Game, Game | Rules | str | None]):
    def validate(self, table: Any, value: Game | Rules | str | None) -> Game:
        if isinstance(value, Game):
            return value
        session: TableSession = table.session
        rules = find_rules("fifteens" if value is None else value)
        return session.game if rules == session.game.rules else fresh_game(rules, session.settings)


class _DealTrait(traitlets.TraitType[int | None, int | str | None]):
    def validate(self, table: Any, value: int | str | None) -> int | None:
        return None if value is None else parse_deal(value)


def _challenge(
    game: Game | Rules | str | None,
    deal: object,
    grade: str | None,
    puzzle: int | str | date | None,
) -> tuple[Game, Origin]:
    if isinstance(game, Game) or [deal, grade, puzzle].count(None) < 2:
        raise TypeError("Give Table only one of a Game, a deal number, a grade and a puzzle.")
    check_is_graded(find_rules(game or "fifteens"))
    return graded_game(grade or "") if puzzle is None else puzzle_game(puzzle)


class Table(Screen[TableSession]):
    """A game to play by tap, drag or keyboard. Python and every view stay in step.

    `grade` is "gentle", "tricky" or "fiendish". `puzzle` is a number, a day or "today".
    `controls` is "all", "play" (no way to change the game) or "none".
    With `remember`, the game, settings and statistics are kept in the player's browser.
    Without `lang`, such as "fr", it is in the player's own language.
    """

    _esm = bundle.script("table/main.js")
    _css = bundle.styles("table/styles/main.css")

    game = _GameTrait(help="Assign a Game, a name or Rules to put it on the table.")
    deal = _DealTrait(None, allow_none=True, help="Assign a number to deal it, or None for any.")
    pile = traitlets.Tuple(read_only=True, help="The cards on the pile, first played first.")
    status = traitlets.Unicode(read_only=True, help='"playing", "won" or "stuck".')
    moves = traitlets.Tuple(read_only=True, help="The moves made so far.")
    face = traitlets.Enum(["classic", "numerals"], "classic")
    four_colour = traitlets.Bool(False)
    show_sum = traitlets.Bool(True)
    guard = traitlets.Bool(False, help="Ask before a move that leaves the pile stuck.")
    team = traitlets.Bool(False, help="Two players take turns, a set each.")

    def __init__(
        self,
        game: Game | Rules | str | None = None,
        *,
        deal: int | str | None = None,
        grade: str | None = None,
        puzzle: int | str | date | None = None,
        face: Face = "classic",
        four_colour: bool = False,
        show_sum: bool = True,
        guard: bool = False,
        team: bool = False,
        controls: Controls = "all",
        remember: bool = False,
        lang: str | None = None,
        **widget_options: Any,
    ) -> None:
        origin = Origin()
        if grade is not None or puzzle is not None:
            game, origin = _challenge(game, deal, grade, puzzle)
        elif deal is not None:
            if isinstance(game, Game):
                raise TypeError("Give Table a Game or a deal number, not both.")
            game = Game("fifteens" if game is None else game, deal)
        settings = Settings(
            face=face, four_colour=four_colour, show_sum=show_sum, guard=guard, team=team
        )
        host, visit = (
            Host(controls, remember=remember),
            current_visit().embedded().in_language(lang),
        )
        if isinstance(game, Game):
            session = TableSession(game, settings, host, visit)
            session.origin = origin
        else:
            rules = find_rules("fifteens" if game is None else game)
            session = TableSession(fresh_game(rules, settings), settings, host, visit)
            session.wanted = "anything" if game is None and controls == "all" else "game"
        self._open(session, **widget_options)

    @classmethod
    def page(cls) -> "Table":
        """A table that fills a Voilà page, with the game that the page's address asks for."""
        table = cls.__new__(cls)
        table._open(TableSession.for_page(current_visit()))
        table.observe(lambda change: report_if_over(table.session), "moves")
        return table

    def _open(self, session: TableSession, **widget_options: Any) -> None:
        super().__init__(session, **widget_options)
        self.observe(self._game_assigned, "game")
        self.observe(self._deal_assigned, "deal")
        self.observe(self._setting_assigned, _SETTINGS)

    def _mirror(self, snapshot: Snapshot) -> None:
        self.set_trait("game", self.session.game)
        self.set_trait("deal", self.session.game.deal)
        self.set_trait("pile", self.session.game.pile)
        self.set_trait("status", snapshot["status"])
        self.set_trait("moves", self.session.game.moves)
        for name in _SETTINGS:
            self.set_trait(name, getattr(self.session.settings, name))

    def _still(self) -> str:
        settings = self.session.settings
        return position_svg(
            self.game.position, face=settings.face, four_colour=settings.four_colour
        )

    def _game_assigned(self, change: traitlets.Bunch) -> None:
        if self.game is not self.session.game:
            self.session.duels.shown = None
            self.session.start(self.game)

    def _deal_assigned(self, change: traitlets.Bunch) -> None:
        game, settings = self.session.game, self.session.settings
        if self.deal != game.deal:
            rules = self.session.rules
            self.game = Game(rules, self.deal) if self.deal else fresh_game(rules, settings)

    def _setting_assigned(self, change: traitlets.Bunch) -> None:
        session = self.session
        settings = replace(session.settings, **{name: getattr(self, name) for name in _SETTINGS})
        if settings != session.settings:
            session.settings = settings
            session.changed()

    def close(self) -> None:
        if self.comm is not None:
            self.session.close()
        super().close()

    def __repr__(self) -> str:
        return repr(self.game)
