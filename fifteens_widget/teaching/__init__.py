"""Tasks, the diagnosis of wrong answers, and lessons made of them. None of it needs Jupyter."""

from . import reporting
from .answers import read_number
from .bonds import ways
from .course import LESSONS, LessonInfo
from .session import TaskSession
from .skills import LEVELS, SKILLS, Skill, make_task, skill_label, skills_for, task_for_fact
from .slips import SLIPS
from .task import Attempt, Task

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
    "reporting",
    "skill_label",
    "skills_for",
    "task_for_fact",
    "ways",
]
