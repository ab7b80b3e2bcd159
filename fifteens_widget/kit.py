"""The teaching kit: all that a lesson's notebook imports. docs/kit.md describes it."""

from .pictures.sums import Square, Sum
from .teaching import LESSONS, SKILLS, make_task, ways
from .teaching.coding import check
from .widgets.claim import claim
from .widgets.course import Course
from .widgets.easel import Easel
from .widgets.lesson import Lesson
from .widgets.race import Race
from .widgets.task import TaskView

__all__ = [
    "LESSONS",
    "SKILLS",
    "Course",
    "Easel",
    "Lesson",
    "Race",
    "Square",
    "Sum",
    "TaskView",
    "check",
    "claim",
    "make_task",
    "ways",
]
