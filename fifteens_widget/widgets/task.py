"""A task, an example or the pictures of a pile, as an ipywidget."""

from typing import Any

import traitlets

from ..frontend import bundle
from ..game import Game
from ..protocol import Snapshot
from ..teaching import TaskSession
from ..teaching.lessons.play import Play
from ..teaching.tasks.activity import Activity
from ..text import phrase
from .screen import Screen
from .visit import current_visit


class TaskView(Screen[TaskSession]):
    """Shows one task, as in `TaskView(make_task("make-total"))`."""

    _esm = bundle.script("task/main.js")
    _css = bundle.styles("task/main.css")

    done = traitlets.Bool(read_only=True)

    def __init__(self, task: Activity | TaskSession, **widget_options: Any) -> None:
        if not isinstance(task, TaskSession):
            task = TaskSession(task, visit=current_visit().embedded())
        super().__init__(task, **widget_options)

    @classmethod
    def following(cls, game: Game) -> "TaskView":
        """Linked pictures of this game's pile, to stand beside its table."""
        view = cls(Play(phrase("The pile"), game))
        game.watch(view.session.changed)
        return view

    @property
    def task(self) -> Activity:
        return self.session.task

    def _mirror(self, snapshot: Snapshot) -> None:
        self.set_trait("done", snapshot["done"])

    def _still(self) -> str:
        return self.task._repr_svg_()

    def __repr__(self) -> str:
        return repr(self.task)
