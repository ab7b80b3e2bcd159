"""The Python end of the static app. It runs in the browser's worker, in place of a kernel."""

import json
from dataclasses import replace
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from ...engine import FifteensError
from ...engine.errors import quoted
from ...protocol import Address, Place, Reader, Session, Visit
from ...table import TableSession
from ...text import languages, phrase
from ...text.languages import look_again

if TYPE_CHECKING:
    from ...teaching.lessons import LessonFile

NOTEBOOKS = "notebooks"
"""Where the lessons are unpacked."""
LAB = "jupyter"
"""Where JupyterLite is, in a site that has it."""
IN_LAB = ".lab"
"""A lesson opens in JupyterLite if its file has a twin with this suffix."""

_PLACES: tuple[Place, ...] = (
    {"id": "play", "href": "#"},
    {"id": "lessons", "href": "#lessons"},
    {"id": "practice", "href": "#practice"},
    {"id": "maker", "href": "#maker"},
    {"id": "teach", "href": "#teach"},
)

Opened = tuple[str, Session[Any]]
"""The name of a view, and the session for it to draw."""


def lab_page(notebook: str) -> str:
    """Its address in JupyterLite, from the site's front page."""
    return f"{LAB}/lab/?path={quote(notebook)}"


class Bridge:
    """Carries JSON text between the page and the latest session of each screen."""

    def __init__(self) -> None:
        self._opened: dict[str, Opened] = {}

    def answer(self, text: str) -> str:
        """`{"screen", "open": query}` starts a session, and `{"screen", "command"}` goes to it."""
        request = json.loads(text)
        screen = request["screen"]
        if (tag := request.get("language")) and tag not in languages():
            look_again()  # The worker has just fetched it.
        if "open" in request:
            visit = _AppVisit(request["open"], True, _PLACES, reader=Reader(in_use=tag))
            self._opened[screen] = _OPENERS[screen](visit)
        view, session = self._opened[screen]
        snapshot = session.snapshot() if "open" in request else session.handle(request["command"])
        return json.dumps({"id": request.get("id"), "view": view, "snapshot": snapshot})


class _AppVisit(Visit):
    def href(self, path: str, address: Address | None = None) -> str:
        """A bare fragment keeps the whole query, and with it the language and the game."""
        return path if path.startswith("#") and not address else super().href(path, address)

    def apart(self) -> Visit:
        """For a screen whose query must not follow the visitor to the others."""
        places = [Place(id=to["id"], href=f"./{to['href'].rstrip('#')}") for to in self.places]
        return replace(self, places=tuple(places))


# All but the table are imported late, as the page fetches them only when they are wanted.


def _practice(visit: _AppVisit) -> Opened:
    from ...teaching.practice import PracticeSession

    return "practice", PracticeSession(visit)


def _maker(visit: _AppVisit) -> Opened:
    from ...maker import MakerSession

    return "maker", MakerSession(visit=visit.apart())


def _teach(visit: _AppVisit) -> Opened:
    from ...teaching.assignments import TeachSession
    from ...teaching.lessons import lessons_in

    return "teach", TeachSession(visit.apart(), lessons_in(NOTEBOOKS))


def _assignment(visit: _AppVisit) -> Opened:
    from ...teaching.assignments import AssignmentSession
    from ...teaching.lessons import lessons_in

    return "assignment", AssignmentSession(None, visit.apart(), lessons_in(NOTEBOOKS))


def _lessons(visit: _AppVisit) -> Opened:
    """The lesson that the address names, or else the course, which says why if that failed."""
    from ...teaching import lessons

    files = lessons.lessons_in(NOTEBOOKS)

    def href(lesson: "LessonFile") -> str | None:
        if lesson.path.with_suffix(IN_LAB).exists():
            return lab_page(lesson.file)
        is_here = any(lesson.file == each.file for each in files)
        return visit.href("./", Address(lesson=lesson.path.stem)) if is_here else None

    try:
        if visit.address.check is not None:
            from ...teaching.checks import CheckSession

            return "check", CheckSession(visit.apart(), files)
        if (name := visit.address.lesson) is None:
            return "course", lessons.CourseSession(files, visit, href)
        if not (lesson := lessons.lesson_named(name, files)):
            raise FifteensError(phrase("There is no lesson called {name}.", name=quoted(name)))
        plan = lessons.load_lesson(lesson.path)
        return "lesson", lessons.LessonSession(plan, visit.apart(), href)
    except FifteensError as error:
        course = lessons.CourseSession(files, visit.apart(), href)
        course.refuse(error)
        return "course", course


_OPENERS = {
    "table": lambda visit: ("table", TableSession.for_page(visit)),
    "practice": _practice,
    "lessons": _lessons,
    "maker": _maker,
    "teach": _teach,
    "assignment": _assignment,
}
