"""The teaching kit: all that a lesson's notebook imports. docs/kit.md describes it."""

from importlib import import_module
from typing import TYPE_CHECKING

from .pictures.sums import Bond, Dice, Difference, Square, Sum
from .teaching import LESSONS, SKILLS, make_task, ways
from .teaching.coding import check
from .teaching.lessons.notebooks import is_loading
from .teaching.tasks.pair_games import FIVES, TWENTIES
from .widgets.claim import claim

if TYPE_CHECKING:
    from .widgets.check import Check
    from .widgets.course import Course
    from .widgets.easel import Easel
    from .widgets.lesson import Lesson
    from .widgets.practice import Practice
    from .widgets.race import Race
    from .widgets.task import TaskView

__all__ = [
    "FIVES",
    "LESSONS",
    "SKILLS",
    "TWENTIES",
    "Bond",
    "Check",
    "Course",
    "Dice",
    "Difference",
    "Easel",
    "Lesson",
    "Practice",
    "Race",
    "Square",
    "Sum",
    "TaskView",
    "check",
    "claim",
    "make_task",
    "ways",
]

_WIDGETS = {
    "Check": "check",
    "Course": "course",
    "Easel": "easel",
    "Lesson": "lesson",
    "Practice": "practice",
    "Race": "race",
    "TaskView": "task",
}
_PLAIN = {"Easel": ("coding", "Easel"), "Lesson": ("lessons", "Plan"), "Race": ("races", "Race")}
"""What stands in `teaching` for a widget, where nothing can be shown."""


def __getattr__(name: str) -> object:
    if name not in _WIDGETS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    if name not in _PLAIN or not is_loading():
        try:
            return getattr(import_module(f".widgets.{_WIDGETS[name]}", __package__), name)
        except ImportError:
            if name not in _PLAIN:
                raise
    folder, plain = _PLAIN[name]
    return getattr(import_module(f".teaching.{folder}", __package__), plain)
