"""Steps whose work is done by something that a notebook brings: a race, or any ipywidget."""

import traceback
from collections.abc import Callable, Mapping
from typing import Any, TypedDict

from ...engine import FifteensError
from ...engine.errors import quoted
from ...protocol import Session, Visit
from ...text import phrase
from ..races import RaceStep
from ..tasks.activity import Activity, Note

Build = Callable[[Callable[[], None]], Any]


class Racing(Activity):
    """Done when the race is."""

    kind = "race"

    def __init__(self, prompt: str, step: RaceStep) -> None:
        super().__init__(prompt)
        self._step = step

    def join(self, visit: Visit, changed: Callable[[], None]) -> None:
        super().join(visit, changed)
        self.race = self._step.session(visit)
        self.race.where = self.where

        def follow() -> None:
            self.done = self.race.done
            changed()

        self.race.watch(follow)

    def parts(self) -> Mapping[str, Session[Any]]:
        return {"race": self.race}


class GuestView(TypedDict):
    """Names an ipywidget, which has its own link to Python."""

    model_id: str


class _Guest(Session[GuestView]):
    def __init__(self, widget: Any, visit: Visit) -> None:
        super().__init__(visit)
        if not hasattr(widget, "add_class"):
            raise FifteensError(f"A step’s function must return a widget, not {quoted(widget)}.")
        self.widget = widget

    def describe(self) -> GuestView:
        return {"model_id": self.widget.model_id}


class Custom(Activity):
    """Done when its widget says so. One that cannot be shown does not bar the way on."""

    kind = "widget"

    def __init__(self, prompt: str, build: Build | None) -> None:
        super().__init__(prompt)
        self._build = build
        self._guest: _Guest | None = None

    def join(self, visit: Visit, changed: Callable[[], None]) -> None:
        super().join(visit, changed)

        def done() -> None:
            self.done = True
            changed()

        if not self._build:
            self._pass(phrase("This step needs Jupyter, so you can go on without it."))
            return
        try:
            self._guest = _Guest(self._build(done), visit)
        except Exception as error:
            traceback.print_exc()
            self._pass(phrase("This step did not work, so you can go on. {why}", why=error))

    def parts(self) -> Mapping[str, Session[Any]]:
        return {"guest": self._guest} if self._guest else {}

    def close(self) -> None:
        if self._guest:
            self._guest.widget.close()

    def _pass(self, why: str) -> None:
        self.done, self.note = True, Note("info", why, "passed")
