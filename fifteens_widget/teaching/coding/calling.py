"""Calling a pupil's function, and saying in one sentence what went wrong and where."""

import builtins
import inspect
import linecache
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from traceback import walk_tb
from types import FrameType
from typing import Any

from ...analysis import StrategyError
from ...engine import FifteensError
from ...engine.errors import did_you_mean, quoted
from ...text import joined, phrase, said
from .guard import Guard, Result, Stopped, is_pupils
from .prints import Prints

_LONGEST_MESSAGE = 160


class NotYetError(FifteensError):
    """What a pupil should look at next."""


def function_from(work: object, *inputs: str) -> Callable[..., Any]:
    """`inputs` names what it will be handed, if that is fixed."""
    if not callable(work):
        raise NotYetError(
            phrase(
                "I need a function, and got {work}. Give its name with no brackets after it.",
                work=quoted(work),
            )
        )
    if inputs and inspect.isfunction(work):
        try:
            inspect.signature(work).bind(*inputs)
        except TypeError:
            name = work.__name__ if work.__name__.isidentifier() else "my_function"
            start = f"def {name}({', '.join(inputs)}):"
            raise NotYetError(
                phrase("Your function takes the wrong inputs. Start it with “{start}”", start=start)
            ) from None
    return work


def guarded(
    act: Callable[[], Result],
    prints: Prints,
    case: Callable[[], str | None] = lambda: None,
    *,
    patience: float = 1,
) -> Result:
    """Whatever goes wrong in `act` is a NotYetError. `case()` says what was being tried."""
    try:
        return Guard(prints, patience).run(act)
    except Stopped as stopped:
        trouble = [case(), _why_stopped(stopped)]
        raise NotYetError(_with_line(trouble, stopped.file, stopped.line)) from None
    except (Exception, SystemExit) as caught:
        # The simulator wraps a strategy's error in one of its own.
        error = (caught.__cause__ if isinstance(caught, StrategyError) else None) or caught
        own = [(frame, line) for frame, line in walk_tb(error.__traceback__) if is_pupils(frame)]
        if isinstance(error, FifteensError) and not own:
            raise NotYetError(error.text) from None
        frame, line = own[-1] if own else (None, 0)
        file = frame.f_code.co_filename if frame else ""
        raise NotYetError(_with_line([case(), _mistake(error, frame)], file, line)) from None


@contextmanager
def briefly() -> Iterator[None]:
    """A notebook shows a refusal from inside as one sentence, with no traceback."""
    try:
        yield
    except FifteensError as error:
        lines = [f"✎ {said(error.text)}"]
        vars(error)["_render_traceback_"] = lambda: lines
        raise


def _with_line(sentences: list[str | None], file: str, number: int) -> str:
    code = linecache.getline(file, number).strip()[:_LONGEST_MESSAGE]
    line = code and phrase("Look at line {number}: {code}", number=number, code=code)
    return joined([joined(sentences), line], "\n")


def _why_stopped(stopped: Stopped) -> str:
    if stopped.cause == "deep":
        return phrase("Your function calls itself again and again with no end, so I stopped it.")
    if stopped.cause == "slow":
        return phrase("Your function is too slow to try on everything, so I stopped it.")
    return phrase("Your function took too long, so I stopped it. Is there a loop that never ends?")


def _mistake(error: BaseException, frame: FrameType | None) -> str:
    if isinstance(error, FifteensError):
        return error.text
    message = str(error).partition("\n")[0][:_LONGEST_MESSAGE].rstrip(".?")
    message = message.replace("Sketch.", "canvas.")
    kind = type(error).__name__
    if not message:
        return phrase("Your function stopped with {kind}.", kind=kind)
    told = phrase("Your function stopped with {kind}: {message}.", kind=kind, message=message)
    return joined([told, _advice(error, frame)], "")


def _advice(error: BaseException, frame: FrameType | None) -> str | None:
    if isinstance(error, AttributeError) and error.name:
        return did_you_mean(error.name, dir(error.obj))
    if isinstance(error, NameError) and error.name and frame:
        names = [*frame.f_locals, *frame.f_globals, *dir(builtins)]
        same = [name for name in names if name.lower() == error.name.lower()]
        close = [name for name in names if abs(len(name) - len(error.name)) <= 1]
        advice = phrase("Check its spelling, and run the cell that makes it.")
        return joined([did_you_mean(error.name, same or close), " ", advice], "")
    return None
