"""Stopping a pupil's endless loop with no thread, signal or subprocess, since Pyodide has none."""

import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dis import opmap
from functools import cache
from threading import RLock
from time import monotonic
from types import FrameType
from typing import Any, Literal, TypeVar

from .prints import Prints

SECONDS_A_CALL = 2
SECONDS_IN_ALL = 30
DEEPEST = 300

_LONGEST_LINE_SECONDS = 0.5
"""A line counts for no more than this, so a computer that dozes off does not spoil right work."""

_JUMP_TO_ITSELF = bytes([opmap["JUMP_BACKWARD"], 1])
"""`while True: pass` on one line, for which Python 3.11 reports no new line."""

_LIBRARIES = sys.stdlib_module_names | {__name__.partition(".")[0]}
_ONE_AT_A_TIME = RLock()
"""JupyterLab runs a widget's messages beside its cells, and they share `sys.stdout`."""

Result = TypeVar("Result")
Cause = Literal["endless", "slow", "deep"]


class Stopped(BaseException):
    """Raised at each line of the pupil's code until none is left running."""

    def __init__(self, cause: Cause, file: str, line: int) -> None:
        super().__init__(cause, file, line)
        self.cause, self.file, self.line = cause, file, line


class Guard:
    """While it runs something, each call of a pupil's function is timed and its prints are kept."""

    def __init__(self, prints: Prints, patience: float) -> None:
        self._prints, self._seconds = prints, patience * SECONDS_A_CALL
        self._depth = 0
        self._spent = self._limit = self._last = 0.0
        self._stopped: Stopped | None = None
        self._follow = self._on_event  # Kept, since a frame lets go of it while it runs.

    def run(self, act: Callable[[], Result]) -> Result:
        with (
            _ONE_AT_A_TIME,
            redirect_stdout(self._prints.in_place_of(sys.stdout)),
            redirect_stderr(self._prints.in_place_of(sys.stderr)),
        ):
            # Stopping code inside its own `except` leaves Python thinking that an exception is
            # still being handled. The end of this `except` puts that right.
            try:
                raise LookupError
            except LookupError:
                return self._traced(act)

    def _traced(self, act: Callable[[], Result]) -> Result:
        tracer = sys.gettrace()
        sys.settrace(self._on_call)
        try:
            return act()
        finally:
            sys.settrace(tracer)
            if self._stopped:
                raise self._stopped

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        if not is_pupils(frame):
            return None
        if not self._depth:
            self._last = monotonic()
            self._limit = min(self._spent + self._seconds, SECONDS_IN_ALL)
            self._prints.begin_call()
        self._depth += 1
        if _JUMP_TO_ITSELF in frame.f_code.co_code:
            frame.f_trace_opcodes = True
        if self._depth > DEEPEST and frame.f_back:
            self._stop("deep", frame.f_back)
        return self._follow

    def _on_event(self, frame: FrameType, event: str, _argument: object) -> Any:
        if event == "line" or (event == "opcode" and _is_spinning(frame)):
            now = monotonic()
            took, self._last = now - self._last, now
            self._spent += took if took < _LONGEST_LINE_SECONDS else _LONGEST_LINE_SECONDS
            if self._stopped or self._spent > self._limit:
                frame.f_trace = _WhenDropped(lambda: self._resume(frame))
                raise self._stop("slow" if self._limit == SECONDS_IN_ALL else "endless", frame)
        elif event == "return":
            self._depth -= 1
        return self._follow

    def _stop(self, cause: Cause, frame: FrameType) -> Stopped:
        self._stopped = self._stopped or Stopped(cause, frame.f_code.co_filename, frame.f_lineno)
        return self._stopped.with_traceback(None)

    def _resume(self, frame: FrameType) -> None:
        sys.settrace(self._on_call)
        frame.f_trace = self._follow


class _WhenDropped:
    """Python ends all tracing when a tracer raises, so a bare `except:` would set a loop free.

    Its last step is to drop the frame's tracer. This stands there, and has tracing start again.
    """

    def __init__(self, act: Callable[[], None]) -> None:
        self._act = act

    def __call__(self, *_event: object) -> None:
        return None

    def __del__(self) -> None:
        self._act()


def _is_spinning(frame: FrameType) -> bool:
    return frame.f_code.co_code.startswith(_JUMP_TO_ITSELF, frame.f_lasti)


def is_pupils(frame: FrameType) -> bool:
    """Libraries are left to finish: they do end, and some hold locks."""
    return _is_pupils(frame.f_globals.get("__name__"), frame.f_code.co_filename)


@cache
def _is_pupils(module: object, file: str) -> bool:
    is_installed = "site-packages" in file or "dist-packages" in file
    # A named tuple's own methods belong to a made-up module, such as "namedtuple_View".
    package = str(module).partition(".")[0]
    return not (is_installed or package in _LIBRARIES or package.startswith("namedtuple_"))
