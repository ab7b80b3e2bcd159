"""A question that is marked: attempts, diagnosis and the ladder of help."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from hashlib import blake2s
from typing import Literal, NamedTuple

from ...pictures.sums import Picture
from ...protocol.events import Source
from ...text import joined, phrase
from .activity import Activity, Button, Command, Note, button
from .slips import Diagnosis

Fact = tuple[int, int]
OnPaper = Literal[
    "number", "choosing", "explaining", "circling", "joining", "listing", "drawing", "filling"
]

QUESTION, PICTURE, ONE_STEP, WORKED = 1, 2, 3, 4
"""The rungs of the ladder of help."""

_RUNG_IDS = ("help-question", "help-picture", "help-step", "help-worked")
_PRAISE = (phrase("Yes!"), phrase("Well done!"), phrase("That’s it!"), phrase("You got it!"))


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
    answered_by: OnPaper = "number"
    equation = ""
    """The question as an equation with a blank, if it is one."""

    def __init__(self, prompt: str, printed_prompt: str = "") -> None:
        super().__init__(prompt)
        self.printed_prompt = printed_prompt or self.prompt
        self.instruction = self.printed_prompt
        """What is printed under a heading that names the skill."""
        self.source: Source = {}
        self.attempts: list[Attempt] = []
        self.rung = 0
        self.shown: Sequence[Picture] = ()
        """The pictures that answer the last slip or go with the help."""
        self._last_command: Command = {}
        self._last_mistake: Hashable = None

    @property
    def question(self) -> str:
        """The question in one line, for a teacher's records."""
        return self.equation or self.prompt

    @property
    def worked(self) -> str:
        """The answer, and how to reach it."""
        raise NotImplementedError

    @property
    def short_answer(self) -> str:
        """A word or number to mark by; empty where several answers are right."""
        return ""

    def worked_id(self) -> Hashable:
        """The numbers in `worked`, without its words."""
        raise NotImplementedError

    def help(self) -> Help:
        raise NotImplementedError

    def respond(self, command: Command) -> None:
        raise NotImplementedError

    def gist(self) -> str:
        """Equal for two tasks that ask the same, whatever their seeds and their wording."""
        return f"{self.skill} {super().identity()} {self.worked_id()}"

    def identity(self) -> str:
        if "seed" not in self.source:
            return super().identity()
        fact = tuple(self.source.get("fact", ())) or None
        return f"{self.skill} {self.level} {self.source['seed']} {fact}"

    def another(self) -> Callable[[], "Task"] | None:
        return self.successor

    def handle(self, command: Command) -> None:
        is_second_tap = command.get("do") == "check" and command == self._last_command
        if self.done or is_second_tap:
            return
        if command.get("do") == "help":
            self.rung = min(self.rung + 1, WORKED)
            self._offer_help()
        else:
            self.respond(command)
            if self.note and self.note.tone == "help":
                self._offer_help()  # The cards have moved, so what it said may no longer hold.
        self._last_command = command

    def buttons(self) -> list[Button]:
        label = phrase("More help") if self.rung < ONE_STEP else phrase("Show me how")
        offer = button("help", label if self.rung else phrase("Help me"))
        return [] if self.done else [offer, *self.actions()]

    def actions(self) -> list[Button]:
        return [button("check", phrase("Check"), main=True)]

    def mark(
        self,
        answer: str,
        given: Hashable,
        wrong: Diagnosis | None,
        fact: Fact | None = None,
        option: str = "",
    ) -> None:
        """Record an attempt, unless it is the last mistake over again. `given` tells which.

        Call this before changing anything: it raises if the attempt is not saved.
        """
        if not wrong or given != self._last_mistake:
            slip = wrong.slip if wrong else None
            about = fact or self.fact
            attempt = Attempt(
                self.skill, self.level, self.question, answer, not wrong, slip, self.rung, about
            )
            self._record(attempt, given, wrong.id if wrong else "right", option)
        self._last_mistake = given if wrong else None
        self.note = Note("retry", wrong.text, wrong.id) if wrong else None
        self.shown = wrong.pictures if wrong else ()

    def finish(self, *sentences: str) -> None:
        praise = _PRAISE[sum(self.identity().encode()) % len(_PRAISE)]
        self.conclude(joined([praise, *sentences]))

    def conclude(self, reply: str) -> None:
        """Finish with these words alone, as for a child who can take in just one sentence."""
        self.done, self.note = True, Note("right", reply, "right")

    def _record(self, attempt: Attempt, given: Hashable, reply: str, option: str) -> None:
        # Two questions in an author's words may differ in nothing but their step.
        step = self.where if "words" in self.source else ""
        asked = f"{self.gist()} {self.stage} {step}"
        chosen: Source = {"stage": self.stage, "option": option} if option else {}
        self.report(
            {
                "type": "attempt",
                "skill": attempt.skill,
                "level": attempt.level,
                "question": str(attempt.question),
                "answer": str(attempt.answer),
                "right": attempt.right,
                "slip": attempt.slip,
                "help": attempt.help,
                "fact": [*map(int, attempt.fact)] if attempt.fact else None,
                "question_id": blake2s(asked.encode(), digest_size=6).hexdigest(),
                "answer_id": str(given),
                "reply": reply,
                "source": self.source | chosen,
            }
        )
        self.attempts.append(attempt)

    def _offer_help(self) -> None:
        offer = self.help()
        if self.rung == PICTURE and not offer.look:
            self.rung = ONE_STEP
        said = (offer.question, offer.look, offer.step, self.worked)
        self.note = Note("help", said[self.rung - 1], _RUNG_IDS[self.rung - 1])
        if self.rung >= PICTURE:
            self.shown = offer.pictures
