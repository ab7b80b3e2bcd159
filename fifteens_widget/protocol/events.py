"""What a session tells its host about a pupil's work. Events name things by id, never by text."""

from collections.abc import Callable
from typing import Any, Literal, NotRequired, TypedDict

from ..engine import FifteensError
from ..text import phrase

Phase = Literal["before", "after"]
Happening = Literal["set", "over", "mixed", "hint"]


class Where(TypedDict, total=False):
    """The step that something happened in. Outside a lesson, each is None."""

    lesson: str | None
    step: int | None
    """Its place, from 0."""
    step_id: str | None
    check: str
    """Only in a check: an id that its sittings before and after a lesson share."""
    phase: Phase


class Source(TypedDict, total=False):
    """All that `teaching.recalled` needs to put a question again, in any language."""

    skill: str
    level: int
    seed: int
    fact: list[int]
    rules: str
    """A built-in game's id, or the link to a teacher's own."""
    words: str
    """The prompt of a question that a lesson's author wrote, which has no seed."""
    pile: list[int]
    board: list[int]
    stage: int
    option: str


class AttemptEvent(Where):
    """A marked answer. `question` and `answer` are in English, for sinks that want no more."""

    type: Literal["attempt"]
    skill: str
    level: int
    question: str
    answer: str
    right: bool
    slip: str | None
    help: int
    fact: list[int] | None
    question_id: str
    answer_id: str
    """What was given, without its words."""
    reply: str
    source: Source


class StepEvent(Where):
    """A pupil has opened a step."""

    type: Literal["step"]
    steps: int
    title: str


class GameEvent(Where):
    """A game has ended. Cards that a lesson chose have no `deal`."""

    type: Literal["game"]
    game: str
    deal: str | None
    won: bool
    title: NotRequired[str]
    """Of a teacher's own game."""


class PileEvent(Where):
    """A deal's pile is stuck, or is so no longer. If the page is closed on it, the deal is lost."""

    type: Literal["pile"]
    game: str
    deal: str
    title: str
    is_stuck: bool


class PlayEvent(Where):
    """At the table: a set made, a pile taken over its total or mixed, or a hint."""

    type: Literal["play"]
    game: str
    what: Happening


class ResultsEvent(Where):
    """A strategy has played some more games. The sink may reply with the class's totals."""

    type: Literal["results"]
    game: str
    strategy: str
    wins: int
    games: int
    title: str


Event = AttemptEvent | StepEvent | GameEvent | PileEvent | PlayEvent | ResultsEvent
Sink = Callable[[Event], Any]

_default_sink: Sink | None = None


class NotSavedError(FifteensError):
    """The sink failed, so the event is not on record."""

    def __init__(self) -> None:
        super().__init__(phrase("That was not saved. Please try again."))


def set_sink(sink: Sink | None) -> None:
    """Have `sink` called with the events of every session that was handed none of its own."""
    global _default_sink
    _default_sink = sink


def deliver(event: Event, sink: Sink | None) -> Any:
    """Hand over an event before the pupil sees the outcome, and return the sink's reply."""
    sink = sink or _default_sink
    try:
        return sink(event) if sink else None
    except Exception as error:
        raise NotSavedError from error
