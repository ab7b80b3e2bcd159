"""The course page: a picture, an age and an aim for each lesson."""

from typing import Any

import anywidget
import traitlets

from ..frontend import bundle
from ..pictures.sums import Words, picture_svg
from ..teaching import LESSONS
from ..teaching.lessons.flow import storage_for


class Course(anywidget.AnyWidget):
    """Links to the nine lessons, showing how far this browser has got in each."""

    _esm = bundle.script("lesson/course.js")
    _css = bundle.styles("lesson/course.css")

    lessons = traitlets.List(traitlets.Dict(), read_only=True).tag(sync=True)

    @traitlets.default("lessons")
    def _describe_lessons(self) -> list[dict[str, Any]]:
        return [
            {
                "number": lesson.number,
                "href": lesson.notebook,
                "title": lesson.title,
                "ages": lesson.ages,
                "aim": lesson.aim,
                "picture": lesson.picture.svg(),
                **storage_for(lesson.id),
            }
            for lesson in LESSONS
        ]

    def __repr__(self) -> str:
        return "\n".join(f"{n.number}. {n.title} (ages {n.ages}): {n.aim}" for n in LESSONS)

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The widget, with a picture and text for where widgets do not run."""
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        rows = [part for n in LESSONS for part in (Words(f"{n.number}. {n.title}", 20), n.picture)]
        preview = {"text/plain": repr(self), "image/svg+xml": picture_svg(rows, page=True)}
        return {**data, **preview}, metadata
