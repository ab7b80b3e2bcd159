"""The lessons that can run in a browser, cut down to the code that builds them."""

import ast
import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from ...engine import FifteensError
from ...teaching.lessons import LessonFile, lessons_in, load_lesson
from ...teaching.lessons.notebooks import JUPYTER, code_cells, parsed
from .bridge import IN_LAB, NOTEBOOKS

_IMPORTABLE = {*sys.stdlib_module_names, *JUPYTER, "fifteens_widget"}


def lesson_files(
    folder: Path, say: Callable[[str], None], *, lab: bool = False
) -> dict[str, bytes]:
    """Says what has to be left out, and why."""
    files = {}
    for lesson in lessons_in(folder):
        if lesson.info and not lesson.info.has_steps:
            if lab:
                files[f"{NOTEBOOKS}/{lesson.file}"] = b'{"cells": []}'
                files[f"{NOTEBOOKS}/{lesson.path.stem}{IN_LAB}"] = b""
            continue
        try:
            files[f"{NOTEBOOKS}/{lesson.file}"] = _checked(lesson, say)
        except FifteensError as error:
            say(f"{lesson.file} is left out. {error}")
    return files


def _checked(lesson: LessonFile, say: Callable[[str], None]) -> bytes:
    code = dict(code_cells(lesson.path))
    plan = load_lesson(lesson.path)
    if lacking := {name for source in code.values() for name in _imports(source)} - _IMPORTABLE:
        names = ", ".join(sorted(lacking))
        raise FifteensError(f"It imports {names}, which the app does not have.")
    for number, step in enumerate(plan.steps, 1):
        if step.needs_jupyter:
            say(f"{lesson.file}: step {number}, “{step.title}”, needs Jupyter. Pupils can skip it.")
    # Every cell keeps its number, which a failure names.
    cells = [{"cell_type": "code", "source": code.get(n + 1, "")} for n in range(max(code))]
    return json.dumps({"cells": cells}).encode()


def _imports(source: str) -> Iterator[str]:
    for node in ast.walk(parsed(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module.partition(".")[0]
