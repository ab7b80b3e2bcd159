"""Choosing a sheet's questions, from the generators that the lessons use."""

from collections.abc import Hashable
from random import Random

from ..pictures.sums import CardRow
from ..teaching import LessonInfo, Task, make_task

MOST_OF_A_SKILL = 6

_TRIES = 24
_MOST_WITH_ONE_WORKING = 2


def questions_for(lesson: LessonInfo, skill: str, level: int, seed: int) -> list[Task]:
    """Different questions, ordered so that the first few have answers as unlike as can be."""
    draw = Random(f"sheet {lesson.number} {skill} {seed}").random
    made = (make_task(skill, level, int(draw() * 10**9), rules=lesson.rules) for _ in range(_TRIES))
    left = list({_what_is_asked(task): task for task in made}.values())
    chosen: list[Task] = []
    while left and len(chosen) < MOST_OF_A_SKILL:
        task = min(left, key=lambda each: _repeats(each, chosen))
        left.remove(task)
        if _repeats(task, chosen)[0] < _MOST_WITH_ONE_WORKING:
            chosen.append(task)
    # Picked in turn, three answers would come round in a pattern that a pupil could follow.
    return [
        t
        for at in range(0, len(chosen), 2)
        for t in sorted(chosen[at : at + 2], key=lambda _: draw())
    ]


def _repeats(task: Task, chosen: list[Task]) -> tuple[int, int]:
    """How many of those chosen have its working, and how many its answer."""
    return (
        sum(task.worked == other.worked for other in chosen),
        sum(task.short_answer == other.short_answer for other in chosen),
    )


def _what_is_asked(task: Task) -> Hashable:
    """The same numbers in other suits, or another order, are the same question."""
    if task.short_answer:
        return task.worked
    rows = (each for each in task.on_paper() if isinstance(each, CardRow))
    ranks = sorted(card.rank for row in rows for card in row.cards if card)
    return task.worked, tuple(ranks)
