"""A pupil's progress through one lesson, as the text that their browser keeps."""

import json
from typing import NamedTuple

from ...engine import SaveError
from ..tasks.activity import Json

FORMAT = "fifteens-lesson"
VERSION = 1
LONGEST_TEXT = 100_000


class Progress(NamedTuple):
    """Steps are named by their keys, so that editing one step forgets only that one."""

    open: str
    done: list[str]
    steps: int
    history: list[Json]
    """The commands given so far in the open step."""


def write_progress(progress: Progress) -> str:
    return json.dumps({"format": FORMAT, "version": VERSION, **progress._asdict()})


def read_progress(text: object) -> Progress:
    """Raises SaveError if the text is damaged or comes from a newer release."""
    if not isinstance(text, str) or len(text) > LONGEST_TEXT:
        raise SaveError("The saved progress is too long.")
    try:
        data = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        raise SaveError("The saved progress is damaged.") from None
    match data:
        case {"format": "fifteens-lesson", "version": int(version)} if version > VERSION:
            raise SaveError("The saved progress comes from a newer release.")
        case {
            "format": "fifteens-lesson",
            "version": 1,
            "open": str(open_step),
            "done": list(done),
            "steps": int(steps),
            "history": list(history),
        } if all(isinstance(key, str) for key in done) and all(
            isinstance(c, dict) for c in history
        ):
            return Progress(open_step, done, steps, history)
    raise SaveError("The saved progress is damaged.")
