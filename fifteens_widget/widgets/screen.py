"""The one class that puts a session in a notebook."""

from typing import Any, Generic, TypeVar

import anywidget
import traitlets

from ..protocol import Session, Snapshot
from .nulls import for_the_browser, from_the_browser
from .visit import is_served

Shown = TypeVar("Shown", bound=Session[Any])


class Screen(anywidget.AnyWidget, Generic[Shown]):
    """A session and its views, kept in step. A subclass names its view in `_esm` and `_css`."""

    snapshot = traitlets.Dict(read_only=True, help="All that a view draws.").tag(
        sync=True, to_json=for_the_browser
    )
    catalogue = traitlets.Dict(read_only=True, help="The view's own words.").tag(sync=True)

    def __init__(self, session: Shown, **widget_options: Any) -> None:
        # Traitlets would drop a misspelt option with no more than a warning.
        for name in widget_options.keys() - self.class_trait_names():
            raise TypeError(f"{type(self).__name__} has no option called {name!r}.")
        self.session = session
        self._publish()
        super().__init__(**widget_options)
        self._stop_watching = session.watch(self._publish)
        self.on_msg(self._receive)

    def _mirror(self, snapshot: Snapshot) -> None:
        """Set the traits that a subclass offers to Python."""

    def _still(self) -> str | None:
        """SVG for where widgets do not run."""
        return None

    def _publish(self) -> None:
        snapshot = self.session.snapshot()
        with self.hold_trait_notifications():  # An observer sees every trait up to date.
            self.set_trait("catalogue", self.session.visit.language.views)
            self.set_trait("snapshot", snapshot)
            self._mirror(snapshot)

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        if message == {"do": "ping"}:
            self.send({"do": "pong"})
        else:
            self.session.receive(from_the_browser(message))

    def close(self) -> None:
        if self.comm is not None:
            self._stop_watching()
        super().close()

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        picture = None if is_served() else self._still()
        still = {"image/svg+xml": picture} if picture else {}
        return {**data, "text/plain": repr(self), **still}, metadata
