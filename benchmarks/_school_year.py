"""Records of a class that has worked on every school day of a year, up to today."""

import random
import sqlite3
import time
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

from fifteens_widget.classroom.records.bulk import catch_up
from fifteens_widget.classroom.records.logbook import write_event
from fifteens_widget.classroom.records.register import Records
from fifteens_widget.teaching import LESSONS, SKILLS, SLIPS, make_task

PUPILS = 30
_SKILLS_A_DAY = 6


def write_year(path: Path, days: int, answers: int) -> None:
    """One pupil's work is written and counted as usual, then copied to the others, interleaved."""
    chance, now = random.Random(15), time.time()
    with closing(Records(path)) as records:
        group = records.open_class("Oak")
        first, *_ = records.add_pupils(group, [f"Child {n}" for n in range(PUPILS + 1)])
        with records.writing() as database:
            for day in reversed(range(days)):
                events = _day_of_work(chance, day, answers)
                for number, event in enumerate(events):
                    at = now - 86400 * (day * 7 // 5) - 600 + 500 * number / len(events)
                    write_event(database, first.id, event, at)
        catch_up(records, group.id)
        with records.writing() as database:
            _copy(database, first.id)


def _day_of_work(chance: random.Random, day: int, answers: int) -> list[dict[str, Any]]:
    skills = chance.sample(sorted(SKILLS), _SKILLS_A_DAY)
    events = [_answer(chance, chance.choice(skills)) for _ in range(answers)]
    if day % 10 < 2:
        for event in events[:8]:
            event |= {"check": LESSONS[day // 10 % 7].id, "phase": ("after", "before")[day % 10]}
    for game in range(answers // 30):
        deal = {"game": "fifteens", "deal": str(1 + 100 * day + game)}
        whats = chance.choices(("set", "over", "mixed", "hint"), (12, 1, 1, 1), k=15)
        events += [{"type": "play", **deal, "what": what} for what in whats]
        events.append({"type": "game", **deal, "won": chance.random() < 0.7})
    return events


def _answer(chance: random.Random, skill: str) -> dict[str, Any]:
    """Each skill has two slips, and every answer is about one of the facts to 10 + 10."""
    is_right, slips = chance.random() < 0.8, random.Random(skill).sample(sorted(SLIPS), 2)
    return _question(skill, chance.randrange(3)) | {
        "question_id": chance.randbytes(6).hex(),
        "answer": str(chance.randrange(20)),
        "right": is_right,
        "slip": None if is_right else chance.choice([None, *slips]),
        "help": int(chance.random() < 0.05),
        "fact": [chance.randint(1, 10), chance.randint(1, 10)],
    }


@cache
def _question(skill: str, seed: int) -> dict[str, Any]:
    lesson = next((each for each in LESSONS if skill in each.skills), LESSONS[2])
    task = make_task(skill, 1, seed, rules=lesson.rules)
    asked = {"skill": skill, "level": 1, "question": task.question, "source": task.source}
    return {"type": "attempt", "lesson": lesson.id, "step": 3, **asked}


def _copy(database: sqlite3.Connection, first: int) -> None:
    """The totals are copied too, so the triggers that ask for a recount are set aside."""
    database.execute("PRAGMA cache_size = -200000")
    query = "SELECT name, sql FROM sqlite_master WHERE type = 'trigger' AND sql LIKE '%changing V%'"
    triggers = database.execute(query).fetchall()
    for name, _ in triggers:
        database.execute(f"DROP TRIGGER {name}")
    for table in ("attempts", "games", "plays", "topics"):
        columns = [row["name"] for row in database.execute(f"PRAGMA table_info({table})")]
        names = [name for name in columns if name not in ("id", "pupil_id")]
        database.execute(
            f"INSERT INTO {table} (pupil_id, {', '.join(names)}) "
            f"SELECT pupils.id, {', '.join(f'model.{name}' for name in names)} "
            f"FROM {table} AS model CROSS JOIN pupils "
            "WHERE model.pupil_id = ?1 AND pupils.id != ?1",
            [first],
        )
    database.execute(
        "INSERT INTO tallies SELECT copy.id, day, tried, correct, helped, questions, unaided "
        "FROM topics AS copy JOIN topics AS model USING (kind, name) "
        "JOIN tallies ON topic_id = model.id WHERE model.pupil_id = ?1 AND copy.pupil_id != ?1",
        [first],
    )
    database.execute("DELETE FROM pupils WHERE id = ?", [first])
    for _, statement in triggers:
        database.execute(statement)
