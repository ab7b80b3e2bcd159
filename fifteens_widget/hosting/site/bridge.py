"""The Python end of the static app. It runs in the browser's worker, in place of a kernel."""

import json
from collections.abc import Callable
from typing import Any

from ...table import Host, Session

_HOST = Host(full_page=True, remember=True, links=())


class Bridge:
    """Carries JSON text between the page and a session for each part of it."""

    def __init__(self, post: Callable[[str], None]) -> None:
        self._post = post
        self._handlers: dict[str, Callable[[object], object]] = {}

    def receive(self, text: str) -> None:
        """`{"to": part, "open": query}` starts a part, and `{"to", "message"}` speaks to it."""
        request = json.loads(text)
        part = request["to"]
        if "open" in request:
            self._handlers[part] = self._open_table(request["open"])
        elif reply := self._handlers[part](request["message"]):
            self._tell(part, reply=reply)

    def _open_table(self, query: str) -> Callable[[object], object]:
        session = Session.for_page(query, _HOST)
        session.publish = lambda snapshot: self._tell("table", snapshot=snapshot)
        session.publish(session.snapshot())
        return session.handle

    def _tell(self, part: str, **news: Any) -> None:
        self._post(json.dumps({"from": part, **news}))
