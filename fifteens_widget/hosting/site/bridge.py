"""The Python end of the static app. It runs in the browser's worker, in place of a kernel."""

import json
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl

from ...engine import FifteensError, Rules, find_rules
from ...engine.formats import from_link
from ...protocol import Place, Visit
from ...table import TableSession

_PLACES: tuple[Place, ...] = ({"id": "play", "href": "#"}, {"id": "practice", "href": "#practice"})

_Handler = Callable[[object], object]


class Bridge:
    """Carries JSON text between the page and a session for each part of it."""

    def __init__(self, post: Callable[[str], None]) -> None:
        self._post = post
        self._handlers: dict[str, _Handler] = {}

    def receive(self, text: str) -> None:
        """`{"to": part, "open": query}` starts a part, and `{"to", "message"}` speaks to it."""
        request = json.loads(text)
        part = request["to"]
        if "open" not in request:
            if reply := self._handlers[part](request["message"]):
                self._tell(part, reply=reply)
        elif part == "table":
            self._handlers[part] = self._open_table(request["open"])
        else:
            self._handlers[part] = self._open_practice()

    def _open_table(self, query: str) -> _Handler:
        session = TableSession.for_page(Visit(query, is_whole=True, places=_PLACES))
        session.watch(lambda: self._tell("table", snapshot=session.snapshot()))
        session.changed()
        return session.receive

    def _open_practice(self) -> _Handler:
        from ...teaching.practice import PracticeSession  # The game starts without it.

        session = PracticeSession(_rules_named)
        self._tell("practice", snapshot=session.snapshot())
        return lambda command: self._tell("practice", snapshot=session.handle(command))

    def _tell(self, part: str, **news: Any) -> None:
        self._post(json.dumps({"from": part, **news}))


def _rules_named(query: str) -> Rules | None:
    asked = {name.strip().lower(): value for name, value in parse_qsl(query.removeprefix("?"))}
    try:
        if "rules" in asked:
            return from_link(asked["rules"])
        return find_rules(asked["game"]) if "game" in asked else None
    except FifteensError:
        return None
