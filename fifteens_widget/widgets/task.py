"""A task, an example or the pictures of a pile, as an ipywidget."""

from typing import Any

import anywidget
import traitlets

from ..frontend import bundle
from ..game import Game
from ..teaching import TaskSession
from ..teaching.lessons.play import Play
from ..teaching.tasks.activity import Activity


class TaskView(anywidget.AnyWidget):
    """Shows one task, as in `TaskView(make_task("make-total"))`."""

    _esm = bundle.script("task/task.js")
    _css = bundle.styles("task/task.css")

    snapshot = traitlets.Dict(read_only=True, help="All that a view draws.").tag(sync=True)
    done = traitlets.Bool(read_only=True)

    def __init__(self, task: Activity | TaskSession, **widget_options: Any) -> None:
        self.show(task if isinstance(task, TaskSession) else TaskSession(task))
        super().__init__(**widget_options)
        self.on_msg(self._receive)

    @classmethod
    def following(cls, game: Game) -> "TaskView":
        """Linked pictures of this game's pile, to stand beside its table."""
        view = cls(Play("The pile", game))
        game.watch(view.refresh)
        return view

    @property
    def task(self) -> Activity:
        return self._session.task

    def show(self, session: TaskSession) -> None:
        self._session = session
        self.refresh()

    def refresh(self) -> None:
        self._publish(self._session.snapshot())

    def _publish(self, snapshot: dict[str, Any]) -> None:
        with self.hold_trait_notifications():
            self.set_trait("snapshot", snapshot)
            self.set_trait("done", snapshot["done"])

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        self._publish(self._session.handle(message))

    def __repr__(self) -> str:
        return repr(self.task)

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The widget, with a picture and text for where widgets do not run."""
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return {**data, "text/plain": repr(self), "image/svg+xml": self.task._repr_svg_()}, metadata
