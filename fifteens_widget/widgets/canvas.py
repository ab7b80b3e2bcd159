"""The pen that paints with ipycanvas, and the one place that knows its quirks."""

import threading
from typing import Any

from ..teaching.coding.sketch import prepare
from ..teaching.coding.surface import Paint, Paper

_PAINTING = threading.RLock()
"""All canvases share one queue, and JupyterLab's messages arrive on a thread of their own."""


class CanvasPen:
    """Its Canvas is made only when a view asks, since ipycanvas brings NumPy."""

    def __init__(self) -> None:
        self.canvas: Any = None

    def open(self) -> str | None:
        if self.canvas is None:
            try:
                from ipycanvas import Canvas
            except ImportError:  # Pyodide has no Pillow for it.
                return None
            self.canvas = Canvas()
        return str(self.canvas.model_id)

    def paint(self, paint: Paint, paper: Paper) -> None:
        from ipycanvas import hold_canvas

        canvas, (width, height, scale, palette) = self.canvas, paper
        failure = None
        with _PAINTING:
            with canvas.hold_sync():
                canvas.width, canvas.height = round(width * scale), round(height * scale)
            _name_again(canvas)
            with hold_canvas():  # An error that passed through it would hold every canvas for ever.
                canvas.save()
                try:
                    canvas.set_transform(scale, 0, 0, scale, 0, 0)
                    prepare(canvas, width, height, palette)
                    paint(_InUnits(canvas, width, height), width, height, palette)
                except BaseException as error:
                    failure = error
                canvas.restore()
        if failure:
            raise failure

    def close(self) -> None:
        if self.canvas is not None:
            self.canvas.close()


class _InUnits:
    """A Canvas whose `width` and `height` are the drawing's, however many dots the screen has."""

    def __init__(self, canvas: Any, width: float, height: float) -> None:
        vars(self).update(_canvas=canvas, width=width, height=height)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._canvas, name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._canvas, name, value)


def _name_again(canvas: Any) -> None:
    """ipycanvas says which canvas it means only once, and a reloaded page has forgotten.

    These names are private, so pyproject.toml bounds its version.
    """
    canvas._canvas_manager._current_canvas = None
