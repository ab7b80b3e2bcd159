"""Lessons: writing one, stepping through it, and keeping a pupil’s place in it."""

from .notebooks import LessonFile, lesson_named, lessons_in, load_lesson
from .plan import Plan

__all__ = ["LessonFile", "Plan", "lesson_named", "lessons_in", "load_lesson"]
