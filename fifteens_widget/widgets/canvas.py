"""An ipycanvas Canvas that shows under Voilà, survives a reload, and is sharp in either theme."""

import threading
from collections.abc import Callable
from typing import Any

import anywidget
import ipywidgets
import traitlets

from ..frontend import bundle
from ..teaching.races.sketch import DARK, LIGHT, Palette, prepare

Paint = Callable[[Any, float, float, Palette], None]
"""Draws everything, given the canvas, its width and height in CSS pixels, and its colours."""

NARROWEST, WIDEST, HIGHEST_RATIO = 240, 1600, 4

_PAINTING = threading.RLock()
"""All canvases share one queue, and JupyterLab's messages arrive on a thread of their own."""


class _Gauge(anywidget.AnyWidget):
    """Tells Python about the screen, and gives the canvas beside it a text alternative."""

    _esm = bundle.script("race/gauge.js")
    _css = bundle.styles("race/canvas.css")

    description = traitlets.Unicode().tag(sync=True)


class LiveCanvas(ipywidgets.Box):  # type: ignore[misc]
    """Paints again for each browser, size and theme. With no `width`, it fills its place."""

    def __init__(self, paint: Paint, description: str, width: int | None, height: int) -> None:
        from ipycanvas import Canvas  # It brings NumPy, which most pages do without.

        self._paint, self._fixed_width, self._height = paint, width, height
        self._shown_width, self._ratio, self._palette = float(width or 640), 1.0, LIGHT
        self._is_seen = False
        self._gauge = _Gauge(description=description)
        self._canvas = Canvas(width=width or 640, height=height)
        super().__init__([self._gauge, self._canvas], _dom_classes=["fc-canvas"])
        if width:
            self.layout.max_width = f"{width}px"
        self._gauge.on_msg(self._fit)
        self._canvas.on_client_ready(self._repaint_for_browser)

    def show(self, description: str) -> None:
        """Paint what has changed. Until a browser is ready, any drawing would be lost."""
        self._gauge.description = description
        if self._is_seen:
            self.repaint()

    def repaint(self) -> None:
        with _PAINTING:
            self._repaint()

    def _repaint(self) -> None:
        from ipycanvas import hold_canvas

        canvas, width = self._canvas, self._fixed_width or self._shown_width
        scale = self._shown_width * self._ratio / width
        with canvas.hold_sync():
            canvas.width, canvas.height = round(width * scale), round(self._height * scale)
        # ipycanvas says which canvas it means only once, and a reloaded page has forgotten.
        canvas._canvas_manager._current_canvas = None
        failure = None
        with hold_canvas():  # An error that passed through it would hold every canvas for ever.
            canvas.save()
            try:
                canvas.set_transform(scale, 0, 0, scale, 0, 0)
                prepare(canvas, width, self._height, self._palette)
                self._paint(canvas, width, self._height, self._palette)
            except BaseException as error:
                failure = error
            canvas.restore()
        if failure:
            raise failure

    def _repaint_for_browser(self) -> None:
        self._is_seen = True
        self.repaint()

    def _fit(self, _widget: object, message: object, _buffers: object) -> None:
        match message:
            case {
                "width": int(width) | float(width),
                "ratio": int(ratio) | float(ratio),
                "dark": bool(dark),
            } if width > 0 and ratio > 0:
                self._shown_width = min(
                    max(width, min(NARROWEST, self._fixed_width or WIDEST)), WIDEST
                )
                self._ratio = min(max(ratio, 0.5), HIGHEST_RATIO)
                self._palette = DARK if dark else LIGHT
                self._repaint_for_browser()

    def close(self) -> None:
        for child in self.children:
            child.close()
        super().close()
