"""Practice without a screen: a command comes in, a snapshot goes out."""

from collections.abc import Callable, Mapping
from random import Random

from ...engine import GAMES, Rules
from ...engine.words import sum_text
from ..tasks.activity import Command, Json, button
from ..tasks.skills import LEVELS, bonds_of, skill_label, skills_for
from ..tasks.task_session import TaskSession
from .progress import DamagedProgressError, Progress, Standing
from .round import FACTS, MIXED, Round
from .topics import games_by_total, skills_by_topic

_TITLES = {MIXED: "Mix it up", FACTS: "Tricky sums"}


class PracticeSession:
    """The menu, a round and its summary. frontend/practice/types.d.ts gives their shape.

    The browser keeps the progress. It adds `stored` to a command when its copy has changed.
    `rules_at` reads the game that a page's address names, if it names one.
    """

    def __init__(
        self,
        rules_at: Callable[[str], Rules | None] = lambda query: None,
        rng: Random | None = None,
    ) -> None:
        self.progress = Progress()
        self.rules = GAMES["fifteens"]
        self.round: Round | None = None
        self._rules_at = rules_at
        self._rng = rng or Random()
        self._own_game: Rules | None = None
        self._named: Rules | None = None
        self._has_arrived = False
        self._tasks: TaskSession | None = None
        self._is_refused = False

    def handle(self, command: object) -> Json:
        """Obey a command from the view. One that makes no sense now is ignored."""
        self._is_refused = False
        if isinstance(command, Mapping):
            if "stored" in command:
                self._adopt(command["stored"])
            if command.get("do") == "arrive":
                self._arrive(str(command.get("query", "")))
            elif command.get("do") == "menu":
                self.round = None
            elif self.round and not self.round.is_finished:
                self._in_round(self.round, command)
            else:
                self._in_menu(command)
        return self.snapshot()

    def snapshot(self) -> Json:
        return {
            "is_ready": self._has_arrived,
            "menu": None if self.round else self._menu(),
            "round": self._round(self.round) if self.round else None,
            "progress": self.progress.to_data(),
            "is_refused": self._is_refused,
        }

    def _adopt(self, stored: object) -> None:
        try:
            self.progress = Progress() if stored is None else Progress.from_data(stored)
        except DamagedProgressError:
            self.progress, self._is_refused = Progress(), True
        if self.round:
            self.round.progress = self.progress

    def _arrive(self, query: str) -> None:
        """Practise the total that the address names, or else the one practised last."""
        named = self._rules_at(query)
        if named and named != self._named and (bonds := bonds_of(named)).sums:
            self._own_game = None if named.is_built_in else named
            self.rules = self._own_game or games_by_total()[bonds.target]
            self.round = None
        elif not self._has_arrived:
            self.rules = self._games().get(next(reversed(self.progress.games), ""), self.rules)
        self._named, self._has_arrived = named, True

    def _games(self) -> dict[str, Rules]:
        return {rules.id: rules for rules in (*games_by_total().values(), self._own_game) if rules}

    def _in_menu(self, command: Command) -> None:
        action, chosen = command.get("do"), str(command.get("id"))
        if action == "game":
            self.rules = self._games().get(chosen, self.rules)
        elif action == "start" and chosen in self._subjects():
            self.round = Round(self.rules, chosen, self.progress, self._rng)
            self._show(self.round)

    def _subjects(self) -> list[str]:
        skills = [skill.id for skill in skills_for(self.rules)]
        return [MIXED, *skills, *([FACTS] if self.progress.facts else [])]

    def _in_round(self, round_: Round, command: Command) -> None:
        assert self._tasks
        action = command.get("do")
        if action == "level":
            if type(level := command.get("id")) is int and level in LEVELS:
                round_.choose_level(level)
        elif action in ("next", "skip"):
            is_current = command.get("key") == self._tasks.snapshot()["key"]
            if is_current and round_.task.done == (action == "next"):
                round_.go_on()
        elif action != "start":
            self._tasks.handle(command)
            round_.observe()
        self._show(round_)

    def _show(self, round_: Round) -> None:
        if self._tasks is None:
            self._tasks = TaskSession(round_.task, another=False)
        elif self._tasks.task is not round_.task:
            self._tasks.show(round_.task)

    def _menu(self) -> Json:
        standings = self.progress.games.get(self.rules.id, {})

        def tile(skill: str) -> Json:
            standing = standings.get(skill, Standing())
            return {"id": skill, "label": skill_label(skill), "stars": standing.stars}

        return {
            "game": self.rules.id,
            "games": [
                {
                    "id": rules.id,
                    "total": bonds_of(rules).target,
                    "title": None if rules.is_built_in else rules.title,
                }
                for rules in self._games().values()
            ],
            "topics": [
                {"title": title, "skills": [tile(skill.id) for skill in skills]}
                for title, skills in skills_by_topic(self.rules).items()
            ],
            "facts": [f"{first} + {second}" for first, second in self.progress.facts],
        }

    def _round(self, round_: Round) -> Json:
        standing = round_.standing
        return {
            "subject": round_.subject,
            "title": _TITLES.get(round_.subject) or skill_label(round_.subject),
            "level": standing.level if standing else None,
            "stars": standing.stars if standing else None,
            "stars_won": round_.stars_won,
            "length": round_.length,
            "place": round_.place,
            "marks": list(round_.marks),
            "is_return": round_.is_return,
            "missed": [sum_text(fact) for fact in round_.missed],
            "can_repeat": round_.subject != FACTS or bool(self.progress.facts),
            "task": None if round_.is_finished else self._task(round_),
        }

    def _task(self, round_: Round) -> Json:
        assert self._tasks
        snapshot, task = self._tasks.snapshot(), round_.task
        if task.done:
            label = "Finish" if len(round_.marks) == round_.length else "Next"
            snapshot["buttons"].append(button("next", label, main=True))
        elif task.rung > 1 or sum(not attempt.right for attempt in task.attempts) > 1:
            snapshot["buttons"].insert(0, button("skip", "Skip"))
        return snapshot
