"""The widgets that show a lesson, and one step of it."""

from ..frontend import bundle
from ..teaching.lessons.lesson_session import LessonSession, StepSession
from .screen import Screen


class LessonScreen(Screen[LessonSession]):
    """The steps, one at a time."""

    _esm = bundle.script("lesson/main.js")
    _css = bundle.styles("lesson/main.css")


class StepScreen(Screen[StepSession]):
    """A task in its own cell. Each widget is sent its script, so this one leaves the table out."""

    _esm = bundle.script("lesson/cell.js")
    _css = bundle.styles("lesson/cell.css")


class WorkStepScreen(Screen[StepSession]):
    """A game, a race or an ipywidget in its own cell."""

    _esm = bundle.script("lesson/work-cell.js")
    _css = LessonScreen._css
