"""A question that is marked: attempts, diagnosis and the ladder of help."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import NamedTuple

from ...pictures.sums import CardRow, Picture
from .activity import Activity, Command, Json, Note, button
from .slips import Diagnosis

Fact = tuple[int, int]

QUESTION, PICTURE, ONE_STEP, WORKED = 1, 2, 3, 4
"""The rungs of the ladder of help."""

_HELP_LABELS = ("Help me", "More help", "More help", "Show me how", "Show me how")
_PRAISE = ("Yes!", "Well done!", "That’s it!", "You got it!")


@dataclass(frozen=True)
class Attempt:
    """One marked answer. `help` is the highest rung used, from 0 to 4."""

    skill: str
    level: int
    question: str
    answer: str
    right: bool
    slip: str | None
    help: int
    fact: Fact | None


class Help(NamedTuple):
    """What each rung says, and the pictures that appear from the second, if it has a `look`."""

    question: str
    look: str
    pictures: Sequence[Picture]
    step: str


class Task(Activity):
    """A subclass supplies `help`, `worked` and `respond`, and calls `mark`."""

    skill = "question"
    level = 1
    fact: Fact | None = None
    successor: Callable[[], "Task"] | None = None
    """Makes another task like this one."""
    is_the_only_one = False
    recipe = ""

    def __init__(self, prompt: str, printed_prompt: str = "") -> None:
        super().__init__(prompt)
        self.printed_prompt = printed_prompt or self.prompt
        self.attempts: list[Attempt] = []
        self.rung = 0
        self.shown: Sequence[Picture] = ()
        """The pictures that answer the last slip or go with the help."""

    @property
    def question(self) -> str:
        """The question in one line, for a teacher's records."""
        return self.prompt

    @property
    def worked(self) -> str:
        """The answer, and how to reach it."""
        raise NotImplementedError

    @property
    def short_answer(self) -> str:
        """A word or number to mark by; empty where several answers are right."""
        return ""

    def help(self) -> Help:
        raise NotImplementedError

    def respond(self, command: Command) -> None:
        raise NotImplementedError

    def handle(self, command: Command) -> None:
        if self.done:
            return
        if command.get("do") == "help":
            self._climb()
        else:
            self.respond(command)

    def another(self) -> Callable[[], "Task"] | None:
        return self.successor

    def identity(self) -> str:
        return self.recipe or super().identity()

    def buttons(self) -> list[Json]:
        return [] if self.done else [button("help", _HELP_LABELS[self.rung]), *self.actions()]

    def actions(self) -> list[Json]:
        return [button("check", "Check", main=True)]

    def mark(self, answer: str, wrong: Diagnosis | None, fact: Fact | None = None) -> None:
        """Record an attempt. Call this before changing anything: it raises if that is not saved."""
        attempt = Attempt(
            skill=self.skill,
            level=self.level,
            question=self.question,
            answer=answer,
            right=wrong is None,
            slip=wrong.slip if wrong else None,
            help=self.rung,
            fact=fact or self.fact,
        )
        record = {**asdict(attempt), "fact": list(attempt.fact) if attempt.fact else None}
        self.report({"type": "attempt", **record})
        self.attempts.append(attempt)
        self.note = Note("retry", wrong.text) if wrong else None
        self.shown = wrong.pictures if wrong else ()

    def finish(self, text: str) -> None:
        self.done = True
        self.note = Note("right", f"{_PRAISE[len(self.question) % len(_PRAISE)]} {text}".strip())

    def _climb(self) -> None:
        self.rung = min(self.rung + 1, WORKED)
        offer = self.help()
        if self.rung == PICTURE and not offer.look:
            self.rung = ONE_STEP
        self.note = Note(
            "help", (offer.question, offer.look, offer.step, self.worked)[self.rung - 1]
        )
        if self.rung >= PICTURE:
            self.shown = offer.pictures


def beside(given: Sequence[Picture], shown: Sequence[Picture]) -> list[Picture]:
    """Both lots of pictures. A slip's picture may show the given cards again, and replaces them."""
    extra = [panel for picture in shown for panel in picture.panels()]
    kept = [panel for picture in given for panel in picture.panels()]
    if any(isinstance(panel, CardRow) and panel.labels for panel in extra):
        kept = [panel for panel in kept if not isinstance(panel, CardRow)]
    return [*kept, *extra]
