"""Practice as an ipywidget."""

from typing import Any, Self

from ..engine import Rules, find_rules
from ..frontend import bundle
from ..teaching.practice import PracticeSession
from .screen import Screen
from .visit import current_visit


class Practice(Screen[PracticeSession]):
    """Rounds of tasks that make `game`'s total. The stars are kept in the pupil's browser."""

    _esm = bundle.script("practice/main.js")
    _css = bundle.styles("practice/styles/main.css")

    def __init__(self, game: Rules | str | None = None, **widget_options: Any) -> None:
        rules = None if game is None else find_rules(game)
        super().__init__(PracticeSession(current_visit().embedded(), rules), **widget_options)

    @classmethod
    def page(cls) -> Self:
        """Practice that fills a Voilà page, in the total that the page's address asks for."""
        practice = cls.__new__(cls)
        Screen.__init__(practice, PracticeSession(current_visit()))
        return practice

    def __repr__(self) -> str:
        return f"Practice({self.session.rules.id!r})"
