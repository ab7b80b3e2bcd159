"""The session in which a child does each kind of item."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any, Literal, NamedTuple

from ...analysis import next_winnable_deal
from ...engine import FifteensError
from ...engine.errors import quoted
from ...game import Game
from ...game.duel import Duel
from ...pictures.sums import Star
from ...protocol import Address, Place, Session, Visit
from ...table.duels import DuelSession
from ...table.duels.match import Opponent
from ...text import phrase
from ..checks import CheckSession
from ..lessons import LessonFile, LessonSession, Plan, lesson_named, load_lesson
from ..lessons.examples import Slide, Slides
from ..lessons.steps import Step
from ..tasks.bonds import rules_named
from ..tasks.skills import make_task, skill_label
from .assignment import Assignment, Item
from .set_game import SetGame

View = Literal["lesson", "check", "table", "duel"]

_TRIES_FOR_A_NEW_TASK = 4
_LIST: Place = {"id": "assignment", "href": "#list"}


class Opened(NamedTuple):
    """`progress` gives how many parts are done, and how many there are."""

    view: View
    session: Session[Any]
    progress: Callable[[], tuple[int, int]]


def open_item(
    assignment: Assignment, index: int, lessons: Sequence[LessonFile], visit: Visit
) -> Opened:
    """Raises FifteensError if this host lacks what the item names."""
    item, rng = assignment.items[index], Random(f"{assignment.seed} {index}")
    address = Address(
        face="numerals" if assignment.numerals else None,
        show_sum="0" if assignment.hide_sum else None,
        guard="1" if assignment.guard else None,
        lang=visit.linked_lang,
    )
    visit = replace(visit, query=address.query(), places=(_LIST,))
    match item.kind:
        case "lesson":
            return _stepped(load_lesson(_lesson(item, lessons).path), visit)
        case "skill":
            return _stepped(_questions(item, rng), visit)
        case "game":
            rules, start = rules_named(item.name), rng.randint(1, 30_000)
            game = Game(rules, item.deal or next_winnable_deal(rules, start) or start)
            table = SetGame(game, visit.embedded())
            return Opened("table", table, lambda: table.progress)
        case "check":
            return _check(item, lessons, visit)
        case "duel":
            return _duel(item, visit.embedded())


def _lesson(item: Item, lessons: Sequence[LessonFile]) -> LessonFile:
    if lesson := lesson_named(item.name, [*lessons]):
        return lesson
    raise FifteensError(phrase("There is no lesson called {name}.", name=quoted(item.name)))


def _stepped(plan: Plan, visit: Visit) -> Opened:
    session = LessonSession(plan, visit, href=lambda lesson: None)

    def progress() -> tuple[int, int]:
        return sum(map(session.work.is_done, plan.steps)), len(plan.steps)

    return Opened("lesson", session, progress)


def _questions(item: Item, rng: Random) -> Plan:
    """A lesson of nothing but tasks, as different from each other as the skill allows."""
    plan = Plan(skill_label(item.name[:60]), rules_named(item.game))
    plan.id, plan.info = "questions", None
    cheer = Slide(phrase("Well done!"), [Star()])
    plan.ending = Step(lambda: Slides([cheer]), plan.ending.title, plan.ending.id)
    asked: set[str] = set()
    for _ in range(item.count):
        for _ in range(_TRIES_FOR_A_NEW_TASK):
            seed = rng.randrange(1000)
            if (
                gist := make_task(item.name, item.level, seed, rules=plan.rules).gist()
            ) not in asked:
                break
        asked.add(gist)
        plan.task(item.name, item.level, seed)
    return plan


def _check(item: Item, lessons: Sequence[LessonFile], visit: Visit) -> Opened:
    phase = "before" if item.level == 1 else "after"
    address = replace(visit.address, check=_lesson(item, lessons).id, phase=phase)
    check = CheckSession(replace(visit, query=address.query()), lessons)
    return Opened("check", check, lambda: check.progress)


def _duel(item: Item, visit: Visit) -> Opened:
    """Finishing counts, not winning: the strongest player cannot be beaten."""
    against: Opponent = ("friend", "easy", "medium", "exact")[item.level]
    linked: dict[str, Any] = visit.address.settings()
    table = DuelSession(
        Duel(item.name),
        against=against,
        show_sum=linked.get("show_sum"),
        face=linked.get("face"),
        controls="play",
        remember=True,
        visit=visit,
    )
    return Opened("duel", table, lambda: (int(table.duel.is_over), 1))
