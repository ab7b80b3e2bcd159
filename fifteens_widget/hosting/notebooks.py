"""Where the notebooks are."""

from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

from fifteens_widget.engine.errors import quoted
from fifteens_widget.hosting import HostingError
from fifteens_widget.protocol import Visit
from fifteens_widget.teaching.lessons import lesson_named, lessons_in
from fifteens_widget.text import phrase

FRONT_DOOR = "play.ipynb"
LIST_PAGE = "assignment.ipynb"
START_PAGE = "start.ipynb"
_IN_THE_HEADER = ("course.ipynb", "practice.ipynb", "check.ipynb", "teach.ipynb", LIST_PAGE)
_PACKAGE = Path(__file__).resolve().parent.parent


def bundled_notebooks() -> Path:
    """The folder that a wheel carries inside the package, and a checkout beside it."""
    in_wheel = _PACKAGE / "notebooks"
    return in_wheel if in_wheel.is_dir() else _PACKAGE.parent / "notebooks"


def folder_to_serve(chosen: Path | None) -> Path:
    """The chosen folder, once it is known to have a front page, or else the bundled one."""
    folder = (chosen or bundled_notebooks()).expanduser().resolve()
    if not (folder / FRONT_DOOR).is_file():
        raise HostingError(
            f"There is no {FRONT_DOOR} in {folder}. `fifteens lab FOLDER` fills a folder for you."
        )
    return folder


def notebooks_in(folder: Path) -> dict[str, Path]:
    """The notebooks to serve, by name. Ours stand in for any that the header needs."""
    ours = (bundled_notebooks() / name for name in _IN_THE_HEADER)
    return {path.name: path for path in (*ours, *folder.glob("[!.]*.ipynb")) if path.is_file()}


def link_to_lesson(folder: Path, visit: Visit) -> str | None:
    """Where `?lesson=` leads, if the address has it. Raises if the folder has no such lesson."""
    if "lesson=" not in visit.query.lower() or (name := visit.address.lesson) is None:
        return None
    if not (lesson := lesson_named(name, lessons_in(folder))):
        raise HostingError(phrase("There is no lesson called {name}.", name=quoted(name)))
    return visit.href(quote(lesson.file), replace(visit.address, lesson=None))
