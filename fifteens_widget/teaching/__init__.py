"""Tasks, the diagnosis of wrong answers, and lessons made of them. None of it needs Jupyter."""

from ..text.typed_numbers import read_number
from . import reporting
from .lessons.course import LESSONS, LessonInfo
from .tasks.bonds import ways
from .tasks.marking import Attempt, Task
from .tasks.recalling import recalled
from .tasks.skills import LEVELS, SKILLS, Skill, make_task, skill_label, skills_for, task_for_fact
from .tasks.slips import SLIPS
from .tasks.task_session import TaskSession

__all__ = [
    "LESSONS",
    "LEVELS",
    "SKILLS",
    "SLIPS",
    "Attempt",
    "LessonInfo",
    "Skill",
    "Task",
    "TaskSession",
    "make_task",
    "read_number",
    "recalled",
    "reporting",
    "skill_label",
    "skills_for",
    "task_for_fact",
    "ways",
]
