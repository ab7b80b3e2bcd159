"""Every generator, at every level, on the built-in games and on a teacher's own."""

import json
from xml.dom.minidom import parseString

import pytest

from fifteens_widget import FifteensError, Grid, Rules, Total
from fifteens_widget.engine import GAMES
from fifteens_widget.teaching import (
    LEVELS,
    SKILLS,
    TaskSession,
    make_task,
    skills_for,
    task_for_fact,
)
from tests import pupil

LOW = range(1, 10)
OWN_GAMES = [
    Rules(title="Make 12", layout=Grid(3, 3), pile=[Total(12, LOW)], ranks=LOW),
    Rules(title="Three make 20", pile=[Total(20, LOW, size=3)], ranks=LOW),
    Rules(title="Make 5", direct=[Total(5, range(1, 5), size=2)], ranks=range(1, 5)),
    Rules(title="Make 30", pile=[Total(30, range(5, 14), size=(3, 4))], ranks=range(5, 14)),
]


def exercise(task):
    """Climb all the help, go wrong once, and then finish."""
    session = TaskSession(task)
    for ink in (True, False):
        parseString(task.picture(ink=ink))
    assert task.worked
    assert "Tap" not in task.printed_prompt
    for _ in range(4):
        assert session.handle({"do": "help"})["note"]["tone"] == "help"
    for command in (wrong := pupil.wrong_commands(task)):
        session.handle(command)
    assert [attempt.right for attempt in task.attempts] == [False] * bool(wrong)
    snapshot = json.loads(json.dumps(pupil.finish(session)))
    assert snapshot["note"]["tone"] == "right"
    assert task.attempts[-1].right
    assert (task.attempts[-1].skill, task.attempts[-1].level) == (task.skill, task.level)


@pytest.mark.parametrize("skill", SKILLS)
def test_every_task_of_fifteens_can_be_finished(skill):
    for level in LEVELS:
        for seed in range(8):
            exercise(make_task(skill, level, seed))


@pytest.mark.parametrize("rules", [*GAMES.values(), *OWN_GAMES], ids=lambda rules: rules.title)
def test_tasks_work_unchanged_on_other_rules(rules):
    for skill in skills_for(rules):
        for level in LEVELS:
            exercise(make_task(skill.id, level, seed=level, rules=rules))


def test_a_teachers_game_has_every_skill_but_the_high_set():
    assert set(SKILLS) - {skill.id for skill in skills_for(OWN_GAMES[0])} == {"high-set"}
    assert make_task("make-total", rules=OWN_GAMES[0]).prompt == "Tap cards that make 12."


@pytest.mark.parametrize("skill", SKILLS)
def test_a_seed_always_gives_the_same_task(skill):
    assert make_task(skill, 2, 7).snapshot() == make_task(skill, 2, 7).snapshot()


@pytest.mark.parametrize("skill", sorted(set(SKILLS) - {"every-pair"}))
def test_another_one_is_a_different_task(skill):
    session = TaskSession(first := make_task(skill))
    pupil.finish(session)
    assert session.handle({"do": "another"})["done"] is False
    assert session.task.identity() + session.task.prompt != first.identity() + first.prompt


def test_a_missed_fact_can_be_asked_again():
    for first in range(1, 14):
        for second in range(1, 14):
            task = task_for_fact((first, second), seed=first * second, level=first % 3 + 1)
            pupil.finish(TaskSession(task))
            assert task.attempts[-1].fact == (first, second)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"skill": "mising-part"}, "Did you mean “missing-part”"),
        ({"skill": "story", "level": 4}, "A level is 1, 2 or 3"),
        ({"skill": "story", "seed": "x"}, "A seed is a whole number"),
        ({"skill": "story", "fact": (9, 6)}, "cannot be asked about 9 \\+ 6"),
        ({"skill": "missing-part", "fact": (9, 600)}, "A fact is two whole numbers"),
        ({"skill": "rescue-pile", "rules": "nines"}, "Nines has no “rescue-pile” tasks"),
    ],
)
def test_a_bad_request_names_its_cause(arguments, message):
    with pytest.raises(FifteensError, match=message):
        make_task(**arguments)


def test_a_short_answer_is_given_only_where_there_is_just_one():
    tasks = [make_task(skill, fact=(9, 6)) for skill in ("missing-part", "fill-frame")]
    assert [task.short_answer for task in [*tasks, make_task("make-total")]] == ["6", "6", ""]
    assert make_task("sort-pile").short_answer in ("Alive", "Clears", "Dead")


@pytest.mark.parametrize(
    ("skill", "level", "seed", "question"),
    [
        ("how-many-more", 2, 2, "How many more to make 15? The pile: 2 7."),
        ("compare-total", 1, 1, "Is this pile under 15, exactly 15, or over? Cards: 9 9."),
    ],
)
def test_a_record_names_the_cards_that_were_asked_about(skill, level, seed, question):
    pupil.finish(TaskSession(task := make_task(skill, level, seed)))
    assert task.attempts[0].question == question


def test_a_rescued_pile_is_no_longer_called_dead():
    session = TaskSession(make_task("rescue-pile", 1, seed=1))
    assert "is dead" in session.snapshot()["prompt"]
    assert "is alive" in session.handle(pupil.UNDO)["prompt"]
    assert pupil.finish(session)["prompt"] == "This pile clears."


@pytest.mark.parametrize("level", LEVELS)
def test_every_verdict_on_a_pile_comes_up_at_every_level(level):
    verdicts = {make_task("sort-pile", level, seed).short_answer for seed in range(30)}
    assert verdicts == {"Alive", "Clears", "Dead"}
