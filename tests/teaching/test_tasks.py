"""Every generator, at every level, on the built-in games and on a teacher's own."""

import json
import re
from itertools import combinations, product
from pathlib import Path
from random import Random
from xml.etree.ElementTree import fromstring

import pytest

from fifteens_widget import FifteensError, Grid, Rules, SameRank, Total
from fifteens_widget.engine import GAMES
from fifteens_widget.protocol import Visit
from fifteens_widget.teaching import (
    LEVELS,
    SKILLS,
    SLIPS,
    TaskSession,
    make_task,
    recalled,
    skills_for,
    task_for_fact,
)
from fifteens_widget.teaching.tasks.bonds import ranks_of
from fifteens_widget.teaching.tasks.clearing import has_trap
from fifteens_widget.teaching.tasks.pair_games import FIVES, TWENTIES
from fifteens_widget.teaching.tasks.wording import written
from fifteens_widget.text import language, said, speaking
from tests import pupil
from tests.harness import pseudo

LOW = range(1, 10)
OWN_GAMES = [
    Rules(title="Make 12", layout=Grid(3, 3), pile=[Total(12, LOW)], ranks=LOW),
    Rules(title="Three make 20", pile=[Total(20, LOW, size=3)], ranks=LOW),
    Rules(title="Make 5", direct=[Total(5, range(1, 5), size=2)], ranks=range(1, 5)),
    Rules(title="Make 30", pile=[Total(30, range(5, 14), size=(3, 4))], ranks=range(5, 14)),
    Rules(title="Ten or twins", direct=[Total(10, LOW, size=2), SameRank(2, LOW)], ranks=LOW),
]
EVERY_GAME = pytest.mark.parametrize(
    "rules", [*GAMES.values(), FIVES, TWENTIES, *OWN_GAMES], ids=lambda rules: rules.title
)


def exercise(task, rules=None):
    """Climb all the help, go wrong once, and then finish."""
    session = TaskSession(task)
    fromstring(task.picture(ink=task.level == 1))
    assert task.worked
    assert "Tap" not in task.printed_prompt
    wrong = pupil.wrong_commands(task, rules)
    for _ in range(4):
        session.receive(pupil.HELP)
        assert task.note.tone == "help"
    for command in wrong:
        session.receive(command)
    assert [attempt.right for attempt in task.attempts] == [False] * bool(wrong)
    snapshot = json.loads(json.dumps(pupil.finish(session, rules)))
    assert snapshot["note"]["tone"] == "right"
    assert task.attempts[-1].right
    assert (task.attempts[-1].skill, task.attempts[-1].level) == (task.skill, task.level)


def at_random(shown, rng):
    """A command that one of the screen's controls would send."""
    screen = pupil.Screen(shown)
    taps = [pupil.tap(item, not item.get("on")) for item in screen.items]
    buttons = [{"do": do, "answer": str(rng.randint(0, 30))} for do in screen.buttons]
    return rng.choice(rng.choice([each for each in (taps, buttons) if each]))


@pytest.mark.parametrize("skill", SKILLS)
def test_every_task_of_fifteens_can_be_finished(skill):
    for level in LEVELS:
        for seed in range(3):
            exercise(make_task(skill, level, seed))


@EVERY_GAME
@pytest.mark.slow
def test_tasks_work_unchanged_on_other_rules(rules):
    for skill in skills_for(rules):
        for level in LEVELS if rules in OWN_GAMES else [len(rules.title + skill.id) % 3 + 1]:
            exercise(
                make_task(skill.id, level, seed=level, rules=rules),
                None if skill.id == "spot-ten" else rules,
            )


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
    assert session.task.gist() != first.gist()


@pytest.mark.slow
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
    assert make_task("sort-pile").short_answer in ("Alive", "Clears", "Stuck")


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


def test_a_rescued_pile_is_no_longer_called_stuck():
    session = TaskSession(make_task("rescue-pile", 1, seed=1))
    assert "is stuck" in session.snapshot()["prompt"]
    assert "is alive" in session.handle(pupil.UNDO)["prompt"]
    assert pupil.finish(session)["prompt"] == "This pile clears."


@pytest.mark.parametrize("level", LEVELS)
def test_every_verdict_on_a_pile_comes_up_at_every_level(level):
    verdicts = {make_task("sort-pile", level, seed).short_answer for seed in range(30)}
    assert verdicts == {"Alive", "Clears", "Stuck"}


@pytest.mark.slow
def test_a_skill_level_and_seed_give_the_numbers_that_they_first_gave():
    frozen = json.loads((Path(__file__).parents[1] / "samples/task-numbers-v1.json").read_bytes())
    for asked, numbers in frozen.items():
        game, skill, level, seed = asked.split(", ")
        task = make_task(skill, int(level), int(seed), rules=GAMES.get(game, OWN_GAMES[0]))
        shown = f"{task.prompt} {re.search('<title>(.*?)</title>', task.picture())[1]}"
        found = re.findall(r"\d+|\b(?:ace|jack|queen|king|what|empty)\b", shown)
        assert " ".join(found) == numbers, asked


@EVERY_GAME
def test_cards_are_accepted_exactly_when_they_meet_the_prompt(rules):
    sets = {*rules.pile_sets.values(), *rules.direct_sets.values()}
    rng = Random(rules.title)
    picking = {"make-pair", "make-total", "close-gap", "spot-ten"}
    for skill in sorted(picking & {skill.id for skill in skills_for(rules)}):
        for level in LEVELS:
            screen = pupil.Screen(make_task(skill, level, 2, rules=rules))
            for cards in (c for size in range(1, 5) for c in combinations(screen.items, size)):
                ranks = [*screen.row("The pile"), *map(pupil.rank_of, cards)]
                fits = sum(ranks) == screen.target
                fits &= "two cards" not in screen.prompt or len(ranks) == 2
                if not fits and tuple(sorted(ranks)) not in sets and rng.random() < 0.9:
                    continue
                task = make_task(skill, level, 2, rules=rules)
                for command in [*map(pupil.tap, rng.sample(cards, len(cards))), pupil.CHECK]:
                    task.handle(command)
                if fits and not task.done:  # Only a rule of the game can stand in the way.
                    assert tuple(sorted(ranks)) not in sets
                    assert (task.note.tone, task.attempts) == ("info", [])
                else:
                    assert task.done == fits, (screen.prompt, ranks)


@pytest.mark.parametrize("skill", SKILLS)
def test_random_taps_leave_a_task_that_can_be_finished_replayed_and_translated(skill):
    for seed in range(3):
        rng, events = Random(seed), []
        visit = Visit(f"lang={pseudo.TAG}", sink=events.append)
        session = TaskSession(make_task(skill, seed % 3 + 1, seed), another=False, visit=visit)
        for _ in range(10):
            if session.task.done:
                break
            shown = session.handle(at_random(session, rng))
            items = [item for group in shown["groups"] for item in group["items"]]
            words = [
                shown["prompt"],
                *(each["label"] for each in shown["buttons"] + shown["groups"]),
            ]
            words += [
                *(item["name"] for item in items),
                shown["note"]["text"] if shown["note"] else "",
            ]
            drawn = [*shown["pictures"], *(item.get("svg", "") for item in items)]
            assert not pseudo.english_in(*words, *(re.sub("<[^>]*>", " ", svg) for svg in drawn))
            assert not shown["note"] or shown["note"]["id"]
        told = len(events)
        twin = TaskSession(make_task(skill, seed % 3 + 1, seed), another=False, visit=visit)
        twin.replay(json.loads(json.dumps(session.history())))
        assert (twin.describe(), len(events)) == (session.describe(), told)
        assert not pseudo.english_in(pupil.finish(session)["note"]["text"])
        for event in json.loads(json.dumps(events)):
            again = recalled(event["source"], "", event["answer"])
            assert again == (event["question"], event["answer"])
            with speaking(language(pseudo.TAG)):
                assert not pseudo.english_in(*map(said, again))


@pytest.mark.parametrize("skill", SKILLS)
def test_right_to_left_no_direction_mark_gets_into_a_pictures_markup(skill):
    shown = json.dumps(TaskSession(make_task(skill, 2), visit=Visit("lang=ar")).snapshot())
    tags = re.findall(r"<[a-z][^<>]*>", shown)
    assert tags
    assert [tag for tag in tags if "\\u206" in tag] == []


@pytest.mark.parametrize("skill", SKILLS)
def test_what_is_printed_is_translated(skill):
    task = make_task(skill, 3)
    texts = [task.title, task.printed_prompt, task.instruction, task.worked, task.short_answer]
    with speaking(language(pseudo.TAG)):
        drawn = re.sub("<[^>]*>", " ", task.picture())
        assert not pseudo.english_in(drawn, *map(said, [*texts, *SLIPS.values()]))


@pytest.mark.parametrize(
    "skill", ["make-total", "close-gap", "high-set", "every-way", "endgame", "rescue-pile"]
)
def test_help_stars_and_names_only_a_card_that_can_be_tapped(skill):
    starred = 0
    for seed in range(12):
        rng, task = Random(seed), make_task(skill, seed % 3 + 1, seed)
        for command in [pupil.UNDO] * 2 + [pupil.HELP] * 3:
            task.handle(command)
        for _ in range(8):
            screen = pupil.Screen(task)
            if task.done or not screen.items:
                break
            lit = [item for item in screen.groups[0]["items"] if item["lit"]]
            assert not any(item["off"] or item["on"] for item in lit)
            if screen.note and (named := re.match(r"Use the (\w+) with", screen.note["text"])):
                starred += 1
                assert [written([pupil.rank_of(item)]) for item in lit] == [named[1]]
            task.handle(pupil.tap(rng.choice(lit if lit and rng.random() < 0.6 else screen.items)))
    assert starred


@pytest.mark.parametrize(
    ("total", "ranks", "size", "can_trap"),
    [
        (5, LOW, None, True),
        (5, range(1, 5), None, True),
        (6, LOW, None, True),
        (20, LOW, 3, True),
        (50, range(9, 14), None, True),
        (50, LOW, (1, 7), False),
    ],
)
def test_an_endgame_holds_a_trap_or_is_not_offered(total, ranks, size, can_trap):
    rules = Rules(title="Own", pile=[Total(total, ranks, size=size)], ranks=ranks)
    assert SKILLS["endgame"].fits(rules) == can_trap
    if not can_trap:
        with pytest.raises(FifteensError, match="no “endgame” tasks"):
            make_task("endgame", rules=rules)
        return
    for level in LEVELS:
        task = make_task("endgame", level, level, rules=rules)
        assert has_trap(task.bonds, ranks_of(task.board))
        assert task.bonds.split(ranks_of(task.board))


@pytest.mark.parametrize("skill", SKILLS)
def test_help_names_no_court_card_unless_one_is_on_show(skill):
    for level, seed in product(LEVELS, range(8)):
        session = TaskSession(make_task(skill, level, seed))
        for _ in range(4):
            seen = session.handle(pupil.HELP)
            told = (seen.pop("note") or {}).get("text", "")
            if re.search(r"\b[JQK]\b", told):
                assert re.search("jack|queen|king", json.dumps(seen), re.IGNORECASE), told
