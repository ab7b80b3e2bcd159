"""JupyterLite's kernel drops None from a message, and gives JavaScript's null as an object."""

import sys
from importlib import import_module

_NULL = import_module("pyodide.ffi").jsnull if sys.platform == "emscripten" else None


def for_the_browser(data: object, _widget: object) -> object:
    return data if _NULL is None else _swapped(data, None, _NULL)


def from_the_browser(data: object) -> object:
    return data if _NULL is None else _swapped(data, _NULL, None)


def _swapped(data: object, old: object, new: object) -> object:
    if isinstance(data, dict):
        return {key: _swapped(value, old, new) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_swapped(item, old, new) for item in data]
    return new if data is old else data
