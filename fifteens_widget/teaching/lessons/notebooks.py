"""A lesson's one source is its notebook. This finds and builds lessons with no Jupyter."""

import ast
import builtins
import json
import math
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from contextvars import ContextVar
from importlib import import_module
from os import PathLike
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any, NamedTuple

from ...engine import FifteensError
from ...text import looked_up, phrase
from .course import LESSONS, LessonInfo, lesson_id, lesson_titled
from .plan import Plan, plans_made

JUPYTER = ("IPython", "anywidget", "ipycanvas", "ipywidgets", "traitlets")
_MAGIC = re.compile(r"^([ \t]*)[%!].*", re.MULTILINE)
_is_loading = ContextVar("is_loading", default=False)


class LessonFile(NamedTuple):
    """A lesson notebook. `id` is the name that its events and stored progress go by."""

    id: str
    title: str
    path: Path
    info: LessonInfo | None = None
    """Its line in our course. A teacher's own lesson has none."""
    problem: str | None = None
    """Why it cannot be opened, if that shows without running it."""

    @classmethod
    def of(cls, info: LessonInfo) -> "LessonFile":
        return cls(info.id, info.title, Path(info.notebook), info)

    @property
    def file(self) -> str:
        return self.path.name


def lessons_in(folder: str | PathLike[str]) -> list[LessonFile]:
    """Ours in their order, then a teacher's own by file name.

    A notebook is run only if its title cannot be read from its code.
    """
    paths = sorted(Path(folder).glob("[!.]*.ipynb"), key=lambda path: path.name.casefold())
    found = filter(None, map(_described, paths))
    return sorted(found, key=lambda each: each.info.number if each.info else math.inf)


def lesson_named(name: str, lessons: list[LessonFile]) -> LessonFile | None:
    """The lesson that an address means by `?lesson=`: a file's name, an id or a number."""
    wanted = name.strip().casefold().removesuffix(".ipynb")
    by_file = (each for each in lessons if each.path.stem.casefold() == wanted)
    by_id = (each for each in lessons if each.id == wanted)
    by_number = (each for each in lessons if each.info and str(each.info.number) == wanted)
    return next(by_file, None) or next(by_id, None) or next(by_number, None)


def load_lesson(path: str | PathLike[str]) -> Plan:
    """Run a notebook's code cells, all but those tagged `essay`, and give the lesson they make."""
    path = Path(path)
    quiet = {"__import__": _import, "print": _Absent(), "display": _Absent()}
    names: dict[str, Any] = {"__name__": "__main__", "__builtins__": vars(builtins) | quiet}
    cells, token = code_cells(path), _is_loading.set(True)
    try:
        with plans_made() as made:
            for number, source in cells:
                _run(source, names, path, number)
    finally:
        _is_loading.reset(token)
    if not made:
        raise FifteensError(phrase("There is no lesson in {file}.", file=path.name))
    return next((plan for plan in made if plan is names.get("lesson")), made[-1])


def is_loading() -> bool:
    """Whether `load_lesson` is running this code, so that nobody is there to see its output."""
    return _is_loading.get()


class _Absent:
    """Stands in for Jupyter, so that a lesson with an ipywidget in it keeps its other steps."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_given: object, **_named: object) -> "_Absent":
        return self


def _import(name: str, _globals: Any, _locals: Any, wanted: Any, level: int = 0) -> object:
    if name.partition(".")[0] == "fifteens_widget" and wanted and "*" not in wanted:
        module = import_module(name)
        return SimpleNamespace(**{each: _or_absent(_member, module, each) for each in wanted})
    return _or_absent(__import__, name, None, None, wanted, level)


def _member(module: ModuleType, name: str) -> object:
    if hasattr(module, name):
        return getattr(module, name)
    return import_module(f"{module.__name__}.{name}")


def _or_absent(get: Callable[..., object], *given: object) -> object:
    try:
        return get(*given)
    except ImportError as error:
        if (error.name or "").partition(".")[0] not in JUPYTER:
            raise
        return _Absent()


def _run(source: str, names: dict[str, Any], path: Path, number: int) -> None:
    try:
        exec(compile(parsed(source), f"{path.name}, cell {number}", "exec"), names)
    except (Exception, SystemExit) as error:
        why = error.text if isinstance(error, FifteensError) else f"{type(error).__name__}: {error}"
        raise FifteensError(
            phrase("Cell {cell} of {file} failed. {why}", cell=number, file=path.name, why=why)
        ) from error


def parsed(source: str) -> ast.Module:
    """Lines that are for IPython alone, such as `%pip install`, are passed over."""
    try:
        return ast.parse(source)
    except SyntaxError:
        return ast.parse(_MAGIC.sub(r"\1pass", source))


def code_cells(path: Path) -> list[tuple[int, str]]:
    try:
        return [
            (number, "".join(cell["source"]))
            for number, cell in enumerate(json.loads(path.read_bytes())["cells"], 1)
            if cell["cell_type"] == "code"
            and "essay" not in cell.get("metadata", {}).get("tags", ())
        ]
    except OSError as error:
        raise FifteensError(
            phrase("Cannot read {file}: {why}.", file=path.name, why=error.strerror)
        ) from error
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise FifteensError(
            phrase("{file} is damaged, or is not a notebook.", file=path.name)
        ) from None


def _described(path: Path) -> LessonFile | None:
    info = next((each for each in LESSONS if each.notebook == path.name), None)
    problem = title = None
    try:
        title = _title_in(path)
    except FifteensError as error:
        problem = error.text
    if title:
        info = lesson_titled(title)
        return LessonFile(lesson_id(title), looked_up(title), path, info)
    if info:  # Lesson 9 has no steps, and is known by its file.
        return LessonFile(info.id, info.title, path, info, problem)
    with suppress(OSError):
        if problem and b"Lesson(" in path.read_bytes():
            return LessonFile(lesson_id(path.stem), path.stem, path, None, problem)
    return None


def _title_in(path: Path) -> str | None:
    titles = list(_titles_given(path))
    match titles:
        case []:
            return None
        case [ast.Constant(value=str(title))] if title.strip():
            return title.strip()
    return load_lesson(path).title


def _titles_given(path: Path) -> Iterator[ast.expr | None]:
    """The first argument of each call of `Lesson`."""
    for _, source in code_cells(path):
        try:
            nodes = ast.walk(parsed(source)) if "Lesson" in source else ()
        except (SyntaxError, ValueError):
            nodes = ()
            if "Lesson(" in source:
                yield None
        for node in nodes:
            match node:
                case ast.Call(func=ast.Name(id="Lesson") | ast.Attribute(attr="Lesson")):
                    named = (each.value for each in node.keywords if each.arg == "title")
                    yield next(iter(node.args), None) or next(named, None)
