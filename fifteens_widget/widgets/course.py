"""The course page: a picture, an age and an aim for each lesson."""

from pathlib import Path
from typing import Any

from ..frontend import bundle
from ..pictures.sums import Words, picture_svg
from ..teaching import LESSONS
from ..teaching.lessons import CourseSession, LessonFile, lessons_in
from .screen import Screen
from .visit import current_visit


class Course(Screen[CourseSession]):
    """Links to the lessons beside this notebook, showing how far this browser has got in each."""

    _esm = bundle.script("lesson/course.js")
    _css = bundle.styles("lesson/course.css")

    def __init__(self, **widget_options: Any) -> None:
        lessons = lessons_in(Path.cwd()) or [LessonFile.of(info) for info in LESSONS]
        super().__init__(CourseSession(lessons, current_visit()), **widget_options)

    def __repr__(self) -> str:
        return "\n".join(
            f"{n.number}. {n.title} (ages {n.ages}): {n.aim}" if (n := each.info) else each.title
            for each in self.session.lessons
        )

    def _still(self) -> str:
        rows = [part for n in LESSONS for part in (Words(f"{n.number}. {n.title}", 20), n.picture)]
        return picture_svg(rows, page=True)
