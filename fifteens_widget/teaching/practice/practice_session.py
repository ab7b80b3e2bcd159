"""Practice without a screen: the menu, a round with its task, and the round's summary."""

from collections.abc import Mapping
from contextlib import suppress
from random import Random
from typing import ClassVar, Literal, TypedDict

from ...engine import GAMES, FifteensError, Rules
from ...protocol import Command, Session, Visit
from ..tasks.skills import bonds_of, skills_for
from ..tasks.task_session import TaskSession
from .achievement import Bookmark, Progress
from .menu import Menu, RoundView, menu_of, view_of
from .round import FACTS, MIXED, Round, is_under_way
from .topics import games_by_total

_DOCUMENT = "practice"


class PracticeView(TypedDict):
    """One of `menu` and `round` is None."""

    game: str
    menu: Menu | None
    round: RoundView | None


class PracticeSession(Session[PracticeView]):
    """Opens on the total of `rules`, or of the visit's address, or else the one practised last."""

    def __init__(
        self, visit: Visit | None = None, rules: Rules | None = None, rng: Random | None = None
    ) -> None:
        super().__init__(visit)
        self.progress = Progress()
        self.round: Round | None = None
        self._rng = rng or Random()
        self._games = {game.id: game for game in games_by_total().values()}
        self._chosen: Rules | None = None
        self._is_stored = False
        try:
            rules = rules or self.visit.address.named_rules()
        except FifteensError as error:
            self.refuse(error)
        if rules and (bonds := bonds_of(rules)).sums:
            self._chosen = games_by_total()[bonds.target] if rules.is_built_in else rules
            self._games[self._chosen.id] = self._chosen

    @property
    def rules(self) -> Rules:
        practised = [self._games[game] for game in self.progress.games if game in self._games]
        return self._chosen or (practised[-1] if practised else GAMES["fifteens"])

    def open(self, *, game: str, subject: str | None = None, as_left: bool = False) -> None:
        """The menu of a total, or a round. One that was left half way carries on.

        `as_left`, for a reload, brings back even a round that is finished or not yet begun.
        """
        self._chosen, self.round = self._games.get(game, self.rules), None
        if subject is None:
            return
        bookmark = self.progress.bookmarks.get((self.rules.id, subject))
        if bookmark and (as_left or is_under_way(bookmark)):
            self._carry_on(bookmark)
        if not self.round and subject in self._subjects():
            self._carry_on(Bookmark(self.rules.id, subject))

    def go_on(self) -> None:
        if self.round and not self.round.is_finished and self.round.task.done:
            self.round.go_on()

    def skip(self) -> None:
        if self.round and not self.round.is_finished and not self.round.task.done:
            self.round.go_on()

    def choose_level(self, *, level: Literal[1, 2, 3]) -> None:
        if self.round and not self.round.is_finished:
            self.round.choose_level(level)

    commands: ClassVar = {
        "open": Command(open, keyed=False),
        "next": Command(go_on),
        "skip": Command(skip),
        "level": Command(choose_level, keyed=False),
    }

    def describe(self) -> PracticeView:
        if self.round:
            return {"game": self.rules.id, "menu": None, "round": view_of(self.round)}
        menu = menu_of(self.rules, list(self._games.values()), self.progress)
        return {"game": self.rules.id, "menu": menu, "round": None}

    def parts(self) -> Mapping[str, TaskSession]:
        return {"task": self.round.session} if self.round and not self.round.is_finished else {}

    def settle(self) -> None:
        if self.round:
            self.round.observe()
            self.key = self.round.session.key  # Next and Skip are meant for one task.

    def documents(self) -> Mapping[str, str | None]:
        return {_DOCUMENT: None if self.progress == Progress() else self.progress.to_text()}

    def take_up(self, name: str, text: str | None) -> bool:
        was_stored, self._is_stored = self._is_stored, False
        if text is None:
            if was_stored:  # Reset, in another tab.
                self.progress, self.round = Progress(), None
            return self.progress != Progress()
        self.progress.merge(Progress.from_text(text))
        self._is_stored = True
        if self.round:
            bookmark = self.progress.bookmarks.get((self.rules.id, self.round.subject))
            if bookmark and bookmark is not self.round.bookmark:
                self._carry_on(bookmark)
        return self.progress != Progress.from_text(text)

    def _subjects(self) -> list[str]:
        skills = [skill.id for skill in skills_for(self.rules)]
        return [MIXED, *skills, *([FACTS] if self.progress.facts else [])]

    def _carry_on(self, bookmark: Bookmark) -> None:
        with suppress(FifteensError):  # A stored round may name a task that cannot be made.
            self.round = Round(self.rules, bookmark, self.progress, self._rng, self.visit)
