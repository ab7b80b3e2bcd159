"""The teaching kit: all that a lesson's notebook imports. docs/kit.md describes it."""

from .pictures.sums import Square, Sum
from .teaching import LESSONS, SKILLS, make_task, ways
from .widgets.course import Course
from .widgets.lesson import Lesson
from .widgets.task import TaskView

__all__ = [
    "LESSONS",
    "SKILLS",
    "Course",
    "Lesson",
    "Square",
    "Sum",
    "TaskView",
    "make_task",
    "ways",
]
