"""The hand-ins for one assignment: a row for each child, and their work as the reports take it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, TypedDict

from ..lessons import LessonFile
from ..reports import ClassReport, Handed, answers_csv, class_report
from ..reports.spreadsheet import MARK_OF_UTF8, csv_lines
from .hand_in import HandIn
from .labels import label_of
from .work import Standing


class Cell(Standing):
    """One child's work on one item. `won` is None unless a game has ended."""

    right: int
    tried: int
    won: bool | None


class ChildRow(TypedDict):
    """`id` is the child's in the report too."""

    id: int
    key: str
    name: str
    cells: list[Cell]


class MarkBook:
    """By name, so that nobody is ranked. Namesakes are numbered."""

    def __init__(self, hand_ins: Iterable[HandIn], lessons: Sequence[LessonFile]) -> None:
        ordered = sorted(hand_ins, key=lambda each: (each.name.casefold(), each.child))
        self.assignment = ordered[0].assignment
        self.columns = [label_of(item, lessons) for item in self.assignment.items]
        self.rows: list[ChildRow] = []
        self.works: list[Handed] = []
        seen: Counter[str] = Counter()
        for id, hand_in in enumerate(ordered):
            seen[hand_in.name.casefold()] += 1
            nth = seen[hand_in.name.casefold()]
            name = hand_in.name if nth == 1 else f"{hand_in.name} ({nth})"
            cells = [_cell(hand_in, item) for item in range(len(self.columns))]
            self.rows.append({"id": id, "key": hand_in.key, "name": name, "cells": cells})
            self.works.append(Handed(id, name, _answers(hand_in)))

    @cached_property
    def report(self) -> ClassReport:
        return class_report(self.works)

    def answers_csv(self) -> str:
        return answers_csv(self.works)

    def table_csv(self) -> str:
        """A line for each child and item."""
        headings = (
            "Pupil",
            "Item",
            "Title",
            "Done",
            "Out of",
            "Answers",
            "Right",
            "Won",
            "Seconds",
        )
        lines = (
            (
                *(row["name"], place, column["title"], cell["done"], cell["total"] or None),
                *(cell["tried"], cell["right"], None if cell["won"] is None else int(cell["won"])),
                cell["seconds"],
            )
            for row in self.rows
            for place, (column, cell) in enumerate(zip(self.columns, row["cells"], strict=True), 1)
        )
        return MARK_OF_UTF8 + csv_lines([headings, *lines])


def _answers(hand_in: HandIn) -> list[Any]:
    answered = (each for each in hand_in.events if each["event"]["type"] == "attempt")
    return [{**each["event"], "at": each["at"]} for each in answered]


def _cell(hand_in: HandIn, item: int) -> Cell:
    events = [each["event"] for each in hand_in.events if each["item"] == item]
    marks = [event["right"] for event in events if event["type"] == "attempt"]
    games = [event["won"] for event in events if event["type"] == "game"]
    is_a_game = hand_in.assignment.items[item].kind in ("game", "duel")
    won = any(games) if games and is_a_game else None
    return {**hand_in.standings[item], "right": sum(marks), "tried": len(marks), "won": won}
