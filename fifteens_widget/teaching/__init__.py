"""Tasks, the diagnosis of wrong answers, and lessons made of them. None of it needs Jupyter."""

from . import reporting
from .lessons.course import LESSONS, LessonInfo
from .tasks.answers import read_number
from .tasks.bonds import ways
from .tasks.marking import Attempt, Task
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
    "reporting",
    "skill_label",
    "skills_for",
    "task_for_fact",
    "ways",
]
