"""A pupil who knows the answers: the commands that get an activity right, or wrong.

It reads the activity itself, since a snapshot never holds the answer. Tests give the commands
to a session, or press the buttons that send them.
"""

import json
from itertools import combinations
from pathlib import Path

from fifteens_widget.teaching.tasks.bonds import cards_of, ranks_of
from fifteens_widget.teaching.tasks.picking import PickCards

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
CHECK, UNDO = {"do": "check"}, {"do": "undo"}


def lesson_in(notebook):
    """The lesson that a notebook's cells build."""
    names = {}
    for cell in json.loads((NOTEBOOKS / notebook).read_text(encoding="utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    return names["lesson"]


def tap(thing):
    return {"do": "tap", "id": getattr(thing, "id", thing), "on": True}


def right_commands(task):
    """The next few commands on the way to finishing. Ask again until the task is done."""
    return _RIGHT[task.kind](task)


def wrong_commands(task):
    """Commands that are marked wrong on a fresh task; none if it has no such answer here."""
    if task.kind == "number":
        return [{"do": "check", "answer": str(int(task._asked.answer + task._asked.within) + 1)}]
    if task.kind == "choice" and task._asked.right:
        return [
            tap(next(i for i, text in task._options().items() if text not in task._asked.right))
        ]
    if isinstance(task, PickCards):
        for cards in combinations(task.board, 2):
            if not task.bonds.leaves(ranks_of((*task.pile, *cards))):
                return [*map(tap, cards), CHECK]
    return []


def finish(session):
    for _ in range(40):
        if session.task.done:
            return session.snapshot()
        for command in right_commands(session.task):
            session.handle(command)
    raise AssertionError(f"{session.task} cannot be finished")


def _choose(task):
    right = task._asked.right or task._asked.options
    return [tap(next(id_ for id_, text in task._options().items() if text in right))]


def _pick(task):
    return [*map(tap, cards_of(task.solution(), task.free())), CHECK]


def _explore(task):
    return list(map(tap, cards_of(task._bonds.on_offer(ranks_of(task._cards))[0], task._cards)))


def _list_a_way(task):
    way = next(way for way in task._ways if way not in task._found)
    return [tap(*cards_of([rank], task._palette)) for rank in way]


def _rescue(task):
    keep, rest = task._way_out()
    return [UNDO] if keep < len(task._pile) else [tap(*cards_of(rest[:1], task._free(task._pile)))]


def _fill_square(task):
    cards = {item["name"]: item["id"] for item in task.controls()["groups"][1]["items"]}
    if task._cursor is None:
        return [CHECK]
    value = task._nearest()[task._cursor]
    name = "ace" if value == 1 else str(value)
    return [tap(next(id_ for label, id_ in cards.items() if label.startswith(name)))]


_RIGHT = {
    "number": lambda task: [{"do": "check", "answer": f"{task._asked.answer:g}"}],
    "choice": _choose,
    "counters": lambda task: [*(tap(str(n)) for n in range(task._have, task._whole)), CHECK],
    "pick": _pick,
    "clear": _pick,
    "explore": _explore,
    "example": lambda task: [{"do": "more"}],
    "every-way": _list_a_way,
    "rescue": _rescue,
    "square": _fill_square,
}
