"""Tabs that have a lesson open and share one browser's storage, as link/documents.js keeps it."""

from fifteens_widget import solve
from fifteens_widget.protocol import Visit
from fifteens_widget.teaching.lessons import LessonSession
from tests import pupil


class Tab:
    """It hears of other tabs' work only at `catch_up`, so a test decides who is behind."""

    def __init__(self, plan, storage, query=""):
        self.storage, self.events, self.set_aside, self._merged = storage, [], [], {}
        self.session = LessonSession(plan, Visit(query, is_whole=True, sink=self.events.append))
        self.catch_up()

    @property
    def shown(self):
        return self.session.snapshot()

    @property
    def task(self):
        return self.session.parts()["task"]

    @property
    def done(self):
        return [at for at, step in enumerate(self.shown["steps"]) if step["is_done"]]

    def catch_up(self):
        self._merged = {name: self.storage.get(name) for name in self.session.documents()}
        self.send({"do": "stored", "documents": self._merged})
        return self

    def send(self, command, *to):
        for name, document in self.session.handle({**command, "to": [*to]})["documents"].items():
            if self.storage.get(name) != self._merged[name]:
                continue
            if document["is_unreadable"]:
                self.set_aside.append(self.storage.pop(name))
                self.catch_up()
            elif document["text"]:
                self.storage[name] = self._merged[name] = document["text"]

    def go(self, step):
        self.send({"do": "go", "step": step})
        return self.shown["index"]

    def answer(self, *commands):
        for command in commands:
            self.send(command, "task")

    def finish(self):
        activity = self.task.task
        if activity.kind == "play":
            game = activity.game
            for move in solve(game).moves or ():
                game.play(move)
            while game.status == "playing":
                game.play(game.legal_moves()[0])
        elif activity.kind == "duel":
            pupil.play_out(activity.table)
        elif activity.kind == "race":
            self.run_race(1000)
        else:
            pupil.finish(self.task)
        self.go(self.shown["index"])

    def run_race(self, games):
        def race():
            return self.shown["parts"]["task"]["parts"]["race"]

        self.send({"do": "guess", "percents": [50] * len(race()["rows"])}, "task", "race")
        self.send({"do": "play", "games": games}, "task", "race")
        while race()["is_running"]:
            self.send({"do": "frame", "after": race()["games"], "is_rushed": True}, "task", "race")
