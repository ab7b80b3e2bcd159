import json

import pytest

from fifteens_widget import Game
from fifteens_widget.table import Host, Settings, TableSession


class View:
    """Speaks to a session as the front end does."""

    def __init__(self, session):
        self.session = session
        self.game = session.game
        self.snapshots = [session.snapshot()]
        self.sent = 0
        session.watch(lambda: self.snapshots.append(json.loads(json.dumps(session.snapshot()))))

    @property
    def snapshot(self):
        return self.snapshots[-1]

    @property
    def said(self):
        return self.snapshot["notice"]["text"]

    def message(self, do, **details):
        self.sent += 1
        key = self.snapshot["key"]
        return {"do": do, "view": "view", "number": self.sent, "key": key, **details}

    def send(self, do, **details):
        answer = self.session.handle(self.message(do, **details))["answer"]
        return answer and answer["value"]

    def pile(self, cards):
        for card in cards.split():
            self.send("pile", card=card)

    def press(self, label):
        (action,) = [a for a in self.snapshot["notice"]["actions"] if a["label"].startswith(label)]
        return self.send(**action["command"])


@pytest.fixture
def view_of():
    def open_view(game=None, controls="all", **settings):
        return View(TableSession(game or Game(deal=1), Settings(**settings), Host(controls)))

    return open_view


@pytest.fixture
def view(view_of):
    return view_of()
