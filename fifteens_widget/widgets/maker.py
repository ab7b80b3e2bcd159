"""The form for making a game, beside a table to try it on."""

from ..engine import Rules, find_rules
from ..frontend import bundle
from ..maker import MakerSession
from .screen import Screen
from .visit import current_visit


class GameMaker(Screen[MakerSession]):
    """Make a game with no code. `rules` is the game as it stands."""

    _esm = bundle.script("maker/main.js")
    _css = bundle.styles("maker/main.css")

    def __init__(self, game: str | Rules | None = None) -> None:
        rules = find_rules(game) if game else None
        super().__init__(MakerSession(rules, current_visit()))

    @property
    def rules(self) -> Rules:
        return self.session.rules

    def __repr__(self) -> str:
        return f"A form for making a game, starting from {self.rules.title}."
