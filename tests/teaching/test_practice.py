"""Practice rounds, through the commands and snapshots that the page uses."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis.strategies import integers

from fifteens_widget import Grid, Rules, Total
from fifteens_widget.engine import GAMES
from fifteens_widget.teaching import SKILLS
from fifteens_widget.teaching.practice import PracticeSession, Progress
from fifteens_widget.teaching.practice.progress import MOST_FACTS, MOST_GAMES
from fifteens_widget.teaching.practice.topics import TOPICS
from tests.harness import ROOT
from tests.random_rules import rule_sets, seeded
from tests.site.answering import missing_number

SAMPLE = json.loads((ROOT / "tests/samples/practice-v1.json").read_text(encoding="utf-8"))
TWELVES = Rules(layout=Grid(3, 3), ranks=range(3, 10), direct=[Total(12, range(3, 10), size=2)])


class Pupil:
    def __init__(self, subject=None, *, stored=None, rules=None, seed=1):
        self.session = PracticeSession(lambda query: rules, Random(seed))
        self.send("arrive", stored=stored)
        if subject:
            self.send("start", id=subject)

    def send(self, do, **details):
        self.seen = json.loads(json.dumps(self.session.handle({"do": do, **details})))

    @property
    def round(self):
        return self.seen["round"]

    @property
    def fact(self):
        return sorted(self.session.round.task.fact or ())

    def answer(self, off_by=0):
        entry = self.round["task"]["entry"]
        self.send("check", answer=missing_number(entry["before"], entry["after"]) + off_by)

    def go_on(self, do="next"):
        self.send(do, key=self.round["task"]["key"])

    def work(self, pattern):
        """One task for each letter: r is right first time, and w is wrong before it is right."""
        for letter in pattern:
            if letter == "w":
                self.answer(off_by=1)
            self.answer()
            self.go_on()


def test_every_skill_is_in_one_topic():
    assert sorted(skill for topic in TOPICS for skill in topic.skills) == sorted(SKILLS)


def test_three_in_a_row_win_a_star_and_step_up():
    pupil = Pupil("missing-part")
    pupil.work("rr")
    assert (pupil.round["level"], pupil.round["stars"]) == (1, 0)
    pupil.work("r")
    assert (pupil.round["level"], pupil.round["stars"]) == (2, 1)
    assert pupil.session.round.task.level == 2
    pupil.work("rrr")
    assert pupil.round["task"] is None
    assert pupil.round["marks"] == ["first time"] * 6
    assert (pupil.round["level"], pupil.round["stars"], pupil.round["stars_won"]) == (3, 2, 2)


def test_two_misses_in_a_row_step_down_and_keep_the_star():
    pupil = Pupil("missing-part")
    pupil.work("rrrw")
    assert pupil.round["level"] == 2
    pupil.work("w")
    assert (pupil.round["level"], pupil.round["stars"]) == (1, 1)


def test_a_question_as_help_is_free_but_a_picture_is_not():
    pupil = Pupil("missing-part")
    for presses in (1, 2):
        for _ in range(presses):
            pupil.send("help")
        pupil.work("r")
    assert pupil.round["marks"] == ["first time", "got there"]
    assert len(pupil.seen["progress"]["facts"]) == 1


@pytest.mark.parametrize("seed", range(5))
def test_a_missed_fact_returns_in_this_round_and_the_next(seed):
    pupil = Pupil("predict-total", seed=seed)
    missed = pupil.fact
    pupil.work("wr")
    assert (pupil.round["is_return"], pupil.fact) == (True, missed)
    pupil.work("rrrr")
    assert len(pupil.round["missed"]) == 1

    later = Pupil("missing-part", stored=pupil.seen["progress"])
    assert [sorted(fact["parts"]) for fact in later.seen["progress"]["facts"]] == [missed]
    asked = []
    for _ in range(3):
        asked.append(later.fact)
        later.work("r")
    assert missed in asked
    assert later.seen["progress"]["facts"] == []


def test_a_round_of_tricky_sums_asks_each_one():
    pupil = Pupil("facts", stored=SAMPLE)
    for fact in ([7, 8], [4, 5]):
        assert pupil.fact == fact
        pupil.work("r")
    assert pupil.round["task"] is None
    assert pupil.seen["progress"]["facts"] == [{"parts": [8, 7], "owed": 1}]


def test_choosing_a_level_changes_the_task_and_wins_nothing():
    pupil = Pupil("missing-part")
    pupil.send("level", id=3)
    assert pupil.session.round.task.level == 3
    assert (pupil.round["marks"], pupil.round["stars"]) == ([], 0)


def test_a_repeated_next_moves_on_once():
    pupil = Pupil("missing-part")
    pupil.answer()
    key = pupil.round["task"]["key"]
    for do in ("next", "next", "skip"):
        pupil.send(do, key=key)
    assert (pupil.round["place"], pupil.round["marks"]) == (1, ["first time"])


@pytest.mark.parametrize("rules", [*GAMES.values(), TWELVES], ids=lambda rules: rules.title)
def test_everything_on_the_menu_makes_a_whole_round(rules):
    assert skip_through_the_menu(rules, level=2) > 10


@settings(seeded, max_examples=15)
@given(rule_sets(), integers(1, 3))
def test_so_it_does_in_any_game_that_a_teacher_makes(rules, level):
    assert skip_through_the_menu(rules, level) > 0


def skip_through_the_menu(rules, level):
    """Returns how many skills it offers."""
    facts = [{"parts": parts, "owed": 2} for parts in ([25, 25], [1, 1], [6, 9], [14, 2])]
    pupil = Pupil(stored={"version": 1, "games": [], "facts": facts}, rules=rules)
    skills = [skill["id"] for topic in pupil.seen["menu"]["topics"] for skill in topic["skills"]]
    for subject in [*skills, "mixed", "facts"]:
        pupil.send("start", id=subject)
        pupil.send("level", id=level)
        while pupil.round["task"]:
            pupil.go_on("skip")
        assert pupil.round["subject"] == subject
        assert pupil.round["marks"] == ["skipped"] * pupil.round["length"]
    return len(skills)


def test_the_address_chooses_the_total_or_else_the_last_round_does():
    assert Pupil().seen["menu"]["game"] == "fifteens"
    assert Pupil(stored=SAMPLE).seen["menu"]["game"] == "nines"
    assert Pupil(stored=SAMPLE, rules=GAMES["pyramid"]).seen["menu"]["game"] == "thirteens"
    menu = Pupil(rules=TWELVES).seen["menu"]
    assert menu["games"][-1] == {"id": menu["game"], "total": 12, "title": "Make 12"}


def test_the_frozen_sample_reads_and_writes_back():
    pupil = Pupil("missing-part", stored=SAMPLE)
    assert pupil.seen["progress"] == SAMPLE
    assert (pupil.round["level"], pupil.round["stars"]) == (2, 1)


def test_another_tabs_progress_is_built_on():
    pupil = Pupil("missing-part")
    pupil.send("help", stored=SAMPLE)
    pupil.work("r")
    assert pupil.session.progress.games["nines"]["fill-frame"].stars == 3
    assert pupil.session.progress.games["fifteens"]["missing-part"].run == 1


@pytest.mark.parametrize(
    "change",
    [
        {"version": 2},
        {"version": True},
        {"games": {}},
        {"games": [{"id": "nines", "skills": {"story": {"level": 4, "stars": 0, "run": 0}}}]},
        {"facts": [{"parts": [9, 600], "owed": 1}]},
        {"facts": [{"parts": [9, "6"], "owed": 1}]},
        {"facts": [None]},
    ],
)
def test_damaged_progress_is_refused_and_practice_goes_on(change):
    pupil = Pupil(stored=SAMPLE | change)
    assert pupil.seen["is_refused"]
    pupil.send("start", id="missing-part")
    pupil.work("r")
    assert pupil.round["marks"] == ["first time"]


def test_progress_never_outgrows_what_can_be_read_back():
    progress = Progress()
    for number in range(1, 200):
        progress.standing(f"own-{number}", "story").miss()
        progress.miss_fact((number % 27, number % 13 + 1))
    assert (len(progress.games), len(progress.facts)) == (MOST_GAMES, MOST_FACTS)
    assert Progress.from_data(progress.to_data()) == progress


@pytest.mark.parametrize("subject", [None, "missing-part"])
def test_nonsense_changes_nothing(subject):
    session = Pupil(subject).session
    before = session.snapshot()
    commands = [{"do": "start", "id": "facts"}, {"do": "level", "id": 9}, {"do": "next"}]
    for command in [None, [], "start", *commands]:
        assert session.handle(command) == before
