"""Tabs that share one browser's storage, as link/documents.js keeps it, and children at them."""

from itertools import count

from fifteens_widget.protocol import Visit
from fifteens_widget.teaching.assignments import Assignment, AssignmentSession, Item, TeachSession
from tests import pupil

SUMS = Assignment("Week 3", (Item("skill", "missing-part", count=3), Item("game", "nines")), 7)


class Tab:
    """It hears of other tabs' work before each command, or only when told to if it `is_deaf`."""

    def __init__(self, session, storage=None):
        self.session, self.storage = session, {} if storage is None else storage
        self.is_deaf, self.set_aside, self._merged = False, [], {}
        self.catch_up()

    @property
    def shown(self):
        return self.session.snapshot()

    def catch_up(self):
        names = self.session.documents()
        news = {
            n: self.storage.get(n) for n in names if self.storage.get(n) != self._merged.get(n, 0)
        }
        if news:
            self._merged |= news
            self._handle({"do": "stored", "documents": news})
        return self

    def send(self, command, *to):
        if not self.is_deaf:
            self.catch_up()
        return self._handle({**command, "to": [*to]})

    def _handle(self, command):
        snapshot = self.session.handle(command)
        for name, document in snapshot["documents"].items():
            if self.storage.get(name) != self._merged.get(name, 0):
                continue
            if document["is_unreadable"]:
                self.set_aside.append(self.storage.pop(name))
            elif document["text"]:
                self.storage[name] = self._merged[name] = document["text"]
        if not self.is_deaf:
            self.catch_up()
        return snapshot["answer"] and snapshot["answer"]["value"]


class Child(Tab):
    """Her clock moves on five seconds whenever it is read."""

    def __init__(self, assignment=SUMS, storage=None, lessons=(), start=1_790_000_000, **visit):
        visit = Visit(assignment.address().query(), is_whole=True, **visit)
        super().__init__(AssignmentSession(None, visit, lessons, count(start, 5).__next__), storage)

    @property
    def part(self):
        return next(iter(self.session.parts().values()))

    @property
    def standings(self):
        return [(row["done"], row["total"]) for row in self.shown["rows"]]

    def open(self, item=None):
        self.send({"do": "open", "item": item})
        return self

    def do(self, command, *to):
        self.send(command, *self.session.parts(), *to)

    def answer(self, marks):
        """In the open skill: + is right and goes on, - is one too many, and ? asks for help."""
        for mark in marks:
            shown = self.part.parts()["task"].describe()
            choose = {"+": pupil.right_commands, "-": pupil.wrong_commands}.get(mark)
            for command in choose(shown) if choose else [{"do": "help"}]:
                self.do(command, "task")
            if mark == "+":
                self.do({"do": "go", "step": self.part.index + 1})
        return self

    def hand_in(self, name):
        return self.send({"do": "hand-in", "name": name})

    def link(self, name):
        return "https://school.example/fifteens/#" + self.hand_in(name)["whole"]


class Teacher(Tab):
    def __init__(self, storage=None, lessons=()):
        super().__init__(TeachSession(Visit(is_whole=True), lessons), storage)

    def edit(self, verb, **fields):
        self.send({"do": "turn", "half": "editor"})
        self.send({"do": verb, **fields}, "editor")
        return self.shown["parts"]["editor"]

    def ask(self, verb, **fields):
        self.send({"do": "turn", "half": "hand-ins"})
        return self.send({"do": verb, **fields}, "hand-ins")

    def take(self, *texts):
        """What she is told."""
        self.ask("take", given=[{"name": "", "text": text} for text in texts])
        return [remark["text"] for remark in self.shown["parts"]["hand-ins"]["remarks"]]

    @property
    def book(self):
        return self.session.hand_ins.snapshot()["book"]

    @property
    def scores(self):
        """Right answers and all answers to the first item, by name."""
        rows = self.book["rows"] if self.book else []
        return {row["name"]: (row["cells"][0]["right"], row["cells"][0]["tried"]) for row in rows}
