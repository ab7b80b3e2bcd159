"""A lesson on the page: a header, the open step and a footer. Closed steps cost nothing."""

import anywidget
import ipywidgets
import traitlets

from ..engine import FifteensError
from ..engine.errors import quoted
from ..frontend import bundle
from ..teaching.lessons.flow import Flow
from ..teaching.lessons.play import Custom, Play
from ..teaching.tasks.activity import Activity
from .task import TaskView


class _Header(anywidget.AnyWidget):
    _esm = bundle.script("lesson/header.js")
    _css = bundle.styles("lesson/lesson.css")
    snapshot = traitlets.Dict().tag(sync=True)


class _Footer(anywidget.AnyWidget):
    _esm = bundle.script("lesson/footer.js")
    snapshot = traitlets.Dict().tag(sync=True)


class LessonView:
    """Keeps the widgets in step with a flow. `box` is what is displayed."""

    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        self._extras: dict[Activity, ipywidgets.Widget] = {}
        self._stage = TaskView(flow.session)
        self._bars = (_Header(snapshot=flow.snapshot()), _Footer(snapshot=flow.snapshot()))
        self._body = ipywidgets.Box([self._stage], _dom_classes=["fl-body"])
        self.box = ipywidgets.Box(
            [self._bars[0], self._body, self._bars[1]], _dom_classes=["fl-lesson"]
        )
        self._stage.observe(self._show_progress, "snapshot")
        for bar in self._bars:
            bar.on_msg(self._receive)
        self.refresh()

    def refresh(self) -> None:
        session = self._flow.session
        extra = self._extra_for(session.task)
        self._stage.show(session)
        self._body.children = [self._stage, extra] if extra else [self._stage]
        self._show_progress()
        self._close_forgotten()

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        self._flow.handle(message)
        self.refresh()

    def _show_progress(self, _change: object = None) -> None:
        snapshot = self._flow.snapshot()
        self._bars[0].snapshot = snapshot
        self._bars[1].snapshot = {**snapshot, "progress": None}

    def _extra_for(self, activity: Activity) -> ipywidgets.Widget | None:
        if activity not in self._extras:
            if isinstance(activity, Play):
                self._extras[activity] = self._table(activity)
            elif isinstance(activity, Custom):
                self._extras[activity] = self._custom(activity)
        return self._extras.get(activity)

    def _table(self, play: Play) -> ipywidgets.Widget:
        from .table import Table  # Its script is large, and most of a lesson does without it.

        table = Table(play.game, face="numerals", show_sum=play.show_total, controls="play")
        play.game.watch(self._stage.refresh)
        play.on_toggle = lambda: setattr(table, "show_sum", play.show_total)
        return table.add_class("fl-table")

    def _custom(self, custom: Custom) -> ipywidgets.Widget:
        def done() -> None:
            custom.done = True
            self._stage.refresh()

        widget = custom.build(done)
        if not isinstance(widget, ipywidgets.DOMWidget):
            raise FifteensError(f"A step’s function must return a widget, not {quoted(widget)}.")
        return widget.add_class("fl-custom")

    def _close_forgotten(self) -> None:
        alive = [step.session.task for step in self._flow.steps if step.session]
        for activity in [each for each in self._extras if each not in alive]:
            self._extras.pop(activity).close()
