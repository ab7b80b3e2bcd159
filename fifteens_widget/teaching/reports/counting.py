"""What a day's answers add up to. Every figure on a report is a sum of these counts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from operator import itemgetter
from typing import Literal, NamedTuple, NotRequired

from ...protocol.events import Source, Where

Kind = Literal["skill", "fact", "slip", "check", "game", "play"]
Topic = tuple[Kind, str]
"""What a count is of. Where it takes several ids to name, they are joined by `named`."""

# Whoever answers 12 to 8 + 4 = □ + 5, or 21 to 15 − 6, has misread a sign, and added rightly.
_NOT_ABOUT_THE_FACT = ("equals-as-answer", "added-instead")


class Answer(Where):
    """What reports need of an attempt event, and when it happened, in seconds since 1970."""

    at: float
    skill: str
    level: int
    question: str
    answer: str
    right: bool
    slip: str | None
    help: int
    fact: list[int] | None
    question_id: NotRequired[str | None]
    source: NotRequired[Source | None]
    attempt: NotRequired[int]
    """Its id in a class's records."""


class Count(NamedTuple):
    """Answers, then the questions that they were to. Games are `tried`, and wins `right`."""

    tried: int = 0
    right: int = 0
    helped: int = 0
    questions: int = 0
    unaided: int = 0
    """Questions that had no help and no wrong answer."""

    @property
    def wrong(self) -> int:
        return self.tried - self.right


def total(counts: Iterable[Count]) -> Count:
    return Count(*map(sum, zip(*counts, strict=True)))


def named(*ids: object) -> str:
    return "\t".join("" if each is None else str(each) for each in ids)


def ids_in(name: str) -> list[str]:
    return name.split("\t")


def counts_of_day(answers: Iterable[Answer]) -> dict[Topic, Count]:
    """A question counts once in a day, however often it is answered.

    A check gives one try. If it is sat again, on another tablet or under another name that is
    later merged, its score is that of the first answers.
    """
    asked: defaultdict[Topic, defaultdict[object, list[Answer]]]
    asked = defaultdict(lambda: defaultdict(list))
    for answer in sorted(answers, key=itemgetter("at")):
        question = _question(answer)
        for topic in _topics(answer):
            if topic[0] != "check" or question not in asked[topic]:
                asked[topic][question].append(answer)
    return {topic: total(map(_count, each.values())) for topic, each in asked.items()}


def _question(answer: Answer) -> object:
    # The first release's records know a question only by its words.
    which = answer.get("question_id") or (answer.get("step"), answer["question"])
    # A check may ask one question twice, and scores both.
    return which, answer.get("check") and (
        answer["check"],
        answer.get("phase"),
        answer.get("step_id"),
    )


def _topics(answer: Answer) -> Iterator[Topic]:
    yield "skill", answer["skill"]
    if answer["fact"] and answer["slip"] not in _NOT_ABOUT_THE_FACT:
        yield "fact", named(*answer["fact"])
    if answer["slip"] and not answer["right"]:
        yield "slip", named(answer["skill"], answer["slip"])
    if answer.get("check"):
        yield "check", named(answer["check"], answer.get("phase"))


def _count(answers: list[Answer]) -> Count:
    right = sum(answer["right"] for answer in answers)
    helped = sum(answer["help"] > 0 for answer in answers)
    return Count(len(answers), right, helped, 1, int(right == len(answers) and not helped))
