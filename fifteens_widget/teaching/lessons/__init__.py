"""Lessons: writing one, stepping through it, and keeping a pupil’s place in it."""

from .course_session import CourseSession
from .lesson_session import LessonSession
from .notebooks import LessonFile, lesson_named, lessons_in, load_lesson
from .plan import Plan

__all__ = [
    "CourseSession",
    "LessonFile",
    "LessonSession",
    "Plan",
    "lesson_named",
    "lessons_in",
    "load_lesson",
]
