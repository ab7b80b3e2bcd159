"""A lesson's steps in order: which is open, which are done, and what the browser keeps."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from hashlib import blake2s

from ...engine import FifteensError, SaveError
from ...pictures.sums import Star
from .. import reporting
from ..tasks.activity import Activity, Json, checked_text
from ..tasks.task_session import TaskSession
from .course import LESSONS, lesson_titled
from .examples import Slide, Slides
from .progress import Progress, read_progress, write_progress

MOST_STEPS = 40


class Step:
    """A way to make an activity afresh, and the session that a pupil has with it."""

    def __init__(self, make: Callable[[], Activity], title: str | None = None) -> None:
        self.make = make
        self.sample = make()
        """Never played. Making it now reports a teacher's mistake in the cell that holds it."""
        self.title = checked_text(title or self.sample.title)
        self.session: TaskSession | None = None
        self.done = False

    @cached_property
    def key(self) -> str:
        about = f"{self.title} {self.sample.prompt} {self.sample.identity()}"
        return blake2s(about.encode(), digest_size=4).hexdigest()

    @property
    def needs_jupyter(self) -> bool:
        return self.sample.kind == "widget"

    def __repr__(self) -> str:
        return f"{self.title}: {self.sample.prompt}"


class Flow:
    """Command in, snapshot out, for the frame around a lesson's steps."""

    def __init__(self, title: str, *, locked: bool = True) -> None:
        self.title, self.locked = checked_text(title), locked
        self.info = lesson_titled(self.title)
        self.id = self.info.id if self.info else "-".join(re.findall(r"\w+", title.lower()))[:60]
        self.steps: list[Step] = []
        self.index = 0
        self._has_met_browser = self._is_refused = False
        cheer = Slide("You finished the lesson. Well done!", [Star()])
        self._ending = Step(lambda: Slides([cheer]), "Finished")

    @property
    def step(self) -> Step:
        return self.steps[self.index] if self.index < len(self.steps) else self._ending

    @property
    def session(self) -> TaskSession:
        step = self.step
        if step.session is None:
            step.session = TaskSession(step.make())
        step.session.task.where = {"lesson": self.id, "step": self.index}
        return step.session

    def insert(self, place: int, step: Step) -> None:
        if len(self.steps) >= MOST_STEPS:
            raise FifteensError(f"A lesson has {MOST_STEPS} steps at most.")
        self.steps.insert(place, step)
        self.index = min(self.index, len(self.steps))

    def handle(self, command: object) -> None:
        match command:
            case {"do": "hello", "saved": saved, "unlock": bool(unlock)}:
                self.locked = self.locked and not unlock
                self._is_refused = False
                if saved is not None:
                    self._restore(saved)
                self._has_met_browser = True
                self.open(self.index)
            case {"do": "go", "step": int(index)} if 0 <= index <= self._furthest():
                self.open(index)
            case {"do": "restart"}:
                for step in self.steps:
                    step.session, step.done = None, False
                self.open(0)

    def open(self, index: int) -> None:
        self._note_done()
        self.index = index
        event = {"lesson": self.id, "step": index, "steps": len(self.steps)}
        with suppress(reporting.NotSavedError):  # Nothing is marked, so nothing is lost.
            reporting.report({"type": "step", **event, "title": self.step.title})

    def snapshot(self) -> Json:
        self._note_done()
        furthest, info = self._furthest(), self.info
        after = LESSONS[info.number : info.number + 1] if info else ()
        return {
            "id": self.id,
            "title": self.title,
            "number": info.number if info else None,
            "index": self.index,
            "steps": [
                {"title": step.title, "done": step.done, "reachable": index <= furthest}
                for index, step in enumerate(self.steps)
            ],
            "canGoOn": self.index < furthest,
            "next": next(({"title": n.title, "href": n.notebook} for n in after), None),
            **storage_for(self.id),
            "progress": self._progress(),
            "isRefused": self._is_refused,
        }

    def _keys(self) -> list[str]:
        """Twin steps are told apart by their order."""
        keys = [step.key for step in self.steps]
        return [key + "+" * keys[:index].count(key) for index, key in enumerate(keys)]

    def _note_done(self) -> None:
        for step in self.steps:
            step.done = step.done or bool(step.session and step.session.was_done)

    def _furthest(self) -> int:
        self._note_done()
        waiting = (index for index, step in enumerate(self.steps) if self.locked and not step.done)
        return max(self.index, next(waiting, len(self.steps)))

    def _progress(self) -> str | None:
        """Nothing until the browser has said what it holds, so that nothing is overwritten."""
        if not self._has_met_browser:
            return None
        keys = self._keys()
        done = [key for key, step in zip(keys, self.steps, strict=True) if step.done]
        history = self.session.history()
        return write_progress(Progress([*keys, "end"][self.index], done, len(keys), history))

    def _restore(self, saved: object) -> None:
        try:
            progress = read_progress(saved)
        except SaveError:
            self._is_refused = True
            return
        if self._has_met_browser:  # A kernel that outlives its page is ahead of the browser.
            return
        keys = [*self._keys(), "end"]
        for key, step in zip(keys, self.steps, strict=False):
            step.done = step.done or key in progress.done
        if progress.open in keys:
            self.index = keys.index(progress.open)
            self.step.session = None
            self.session.replay(progress.history)
        else:
            self.index = next((n for n, step in enumerate(self.steps) if not step.done), 0)


def storage_for(lesson: str) -> Json:
    """Where the browser keeps a lesson. In class mode, pupils who share a tablet stay apart."""
    return {"name": f"lesson:{lesson}", "pupil": os.environ.get("FIFTEENS_PUPIL") or None}
