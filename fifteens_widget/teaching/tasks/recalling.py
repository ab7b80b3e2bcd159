"""Putting a recorded question and answer into the reader's language."""

from contextlib import suppress

from ...engine import FifteensError
from ...protocol import conforms
from ...protocol.events import Source
from ...text import Text, joined, looked_up
from .bonds import rules_named
from .marking import Task
from .piles import pile_question
from .questions import ChoiceTask
from .skills import bonds_of, make_task
from .wording import labelled


def recalled(source: Source | None, question: str, answer: str) -> tuple[Text, Text]:
    """The question and answer of an attempt event. Without its source, they are as recorded."""
    if source and conforms(source, Source):
        with suppress(FifteensError, LookupError):
            return _from_source(source, answer)
    return looked_up(question), looked_up(answer)


def _from_source(source: Source, answer: str) -> tuple[Text, Text]:
    if "words" in source:
        board = source["board"]
        if "rules" in source:
            board = list(bonds_of(rules_named(source["rules"])).spelt(board))
        cards = labelled("", board) if board else None
        return joined([looked_up(source["words"]), cards]), looked_up(answer)
    task = remade(source)
    if isinstance(task, ChoiceTask) and "option" in source:  # A check's may be skipped.
        task.stage = source["stage"]
        answer = task.option(source["option"])
    return joined([task.question]), joined([answer])


def remade(source: Source) -> Task:
    rules = rules_named(source["rules"])
    if "pile" in source:
        bonds = bonds_of(rules)
        pile = bonds.read(source["pile"])
        return pile_question(bonds, bonds.position(bonds.read(source["board"], pile), pile))
    fact = (source["fact"][0], source["fact"][1]) if "fact" in source else None
    return make_task(source["skill"], source["level"], source["seed"], rules=rules, fact=fact)
