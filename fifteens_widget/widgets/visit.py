"""The visit that this kernel is serving."""

import json
import os
from contextlib import suppress
from dataclasses import replace

from ..engine import FifteensError
from ..protocol import Place, Reader, Sink, Visit

_PLACES: tuple[Place, ...] = (
    {"id": "play", "href": "play.ipynb"},
    {"id": "lessons", "href": "course.ipynb"},
    {"id": "practice", "href": "practice.ipynb"},
)
_TEACHERS: tuple[Place, ...] = (
    {"id": "maker", "href": "make-a-game.ipynb"},
    {"id": "teach", "href": "teach.ipynb"},
)

READER_VARIABLE = "FIFTEENS_READER"
"""How our own server tells a kernel who is reading, as JSON."""

_NICENESS = 15

_pupil: str | None = None
_sink: Sink | None = None


def admit(pupil: str, sink: Sink) -> None:
    """The class server calls this before a pupil's notebook runs."""
    global _pupil, _sink
    _pupil, _sink = pupil, sink


def _give_way() -> None:
    """For as long as this pupil's page lasts, since only an administrator can raise it again."""
    if _pupil:
        import psutil

        with suppress(psutil.Error):
            psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", _NICENESS))


def is_served() -> bool:
    """Whether this notebook is running as a Voilà page. It never waits for the request."""
    return "VOILA_PREHEAT" in os.environ or "voila" in os.environ.get("SERVER_SOFTWARE", "")


def current_visit() -> Visit:
    """For a screen that fills the page, if there is one. Others use its `embedded()`."""
    if not is_served():
        return Visit(pupil=_pupil, sink=_sink)
    if os.environ.get("VOILA_PREHEAT") == "True":
        # A preheated kernel starts before its request. Voilà is heavy, so only that one loads it.
        from voila.utils import wait_for_request

        wait_for_request()
    reader = Reader(**json.loads(os.environ.get(READER_VARIABLE, "{}")))
    return served_visit(os.environ.get("QUERY_STRING", ""), reader)


def served_visit(query: str, reader: Reader | None = None) -> Visit:
    """At `?view=page` a notebook is read as one page, so no screen has that page to itself."""
    places = _PLACES if _pupil else (*_PLACES, *_TEACHERS)
    visit = Visit(query, is_whole=True, places=places, pupil=_pupil, sink=_sink)
    visit = replace(visit, reader=reader or visit.reader, give_way=_give_way)
    with suppress(FifteensError):  # The screen says what is wrong with the address.
        if visit.address.view == "page":
            return visit.embedded()
    return visit
