"""Practice rounds, through the commands and snapshots that the page uses."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis.strategies import integers

from fifteens_widget import Grid, Rules, Total
from fifteens_widget.engine import GAMES
from fifteens_widget.protocol import Address, Visit
from fifteens_widget.teaching import SKILLS
from fifteens_widget.teaching.practice import PracticeSession, Progress
from fifteens_widget.teaching.practice.achievement import MOST_FACTS, MOST_GAMES
from fifteens_widget.teaching.practice.topics import TOPICS
from tests.harness import ROOT, pseudo
from tests.random_rules import rule_sets, seeded
from tests.site.answering import missing_number


def sample(version):
    return json.loads((ROOT / f"tests/samples/practice-v{version}.json").read_bytes())


SAMPLE = sample(1)
TWELVES = Rules(layout=Grid(3, 3), ranks=range(3, 10), direct=[Total(12, range(3, 10), size=2)])


class Pupil:
    """One tab. `browser` is its localStorage, which other tabs may share."""

    def __init__(self, subject=None, *, stored=None, browser=None, rules=None, seed=1, **visit):
        self.browser = {"practice": stored and json.dumps(stored)} if browser is None else browser
        self.session = PracticeSession(Visit(**visit), rules, Random(seed))
        self.catch_up()
        if subject:
            self.open(subject)

    def send(self, do, **details):
        self.seen = json.loads(json.dumps(self.session.handle({"do": do, **details})))
        if text := self.seen["documents"]["practice"]["text"]:
            self.browser["practice"] = text

    def catch_up(self):
        self.send("stored", documents={"practice": self.browser.get("practice")})

    def open(self, subject=None, **details):
        self.send("open", **{"game": self.seen["game"], "subject": subject, **details})

    @property
    def task(self):
        return self.seen["parts"].get("task")

    @property
    def owed(self):
        return [sorted(fact) for fact in self.session.progress.facts]

    @property
    def round(self):
        return self.seen["round"]

    @property
    def fact(self):
        return sorted(self.session.round.task.fact or ())

    def answer(self, off_by=0):
        entry = self.task["entry"]
        number = missing_number(entry["before"], entry["after"]) + off_by
        self.send("check", to=["task"], answer=number)

    def go_on(self, do="next"):
        self.send(do, key=self.seen["key"])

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
    assert pupil.task is None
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
            pupil.send("help", to=["task"])
        pupil.work("r")
    assert pupil.round["marks"] == ["first time", "got there"]
    assert len(pupil.owed) == 1


@pytest.mark.parametrize("seed", range(5))
def test_a_missed_fact_returns_in_this_round_and_the_next(seed):
    pupil = Pupil("predict-total", seed=seed)
    missed = pupil.fact
    pupil.work("wr")
    assert (pupil.round["is_return"], pupil.fact) == (True, missed)
    pupil.work("rrrr")
    assert len(pupil.round["missed"]) == 1

    later = Pupil("missing-part", browser=pupil.browser)
    assert later.owed == [missed]
    asked = []
    for _ in range(3):
        asked.append(later.fact)
        later.work("r")
    assert missed in asked
    assert later.owed == []


def test_a_round_of_tricky_sums_asks_each_one():
    pupil = Pupil("facts", stored=SAMPLE)
    for fact in ([7, 8], [4, 5]):
        assert pupil.fact == fact
        pupil.work("r")
    assert pupil.task is None
    assert pupil.owed == [[7, 8]]


def test_choosing_a_level_changes_the_task_and_wins_nothing():
    pupil = Pupil("missing-part")
    pupil.send("level", level=3)
    assert pupil.session.round.task.level == 3
    assert (pupil.round["marks"], pupil.round["stars"]) == ([], 0)


def test_a_repeated_next_moves_on_once():
    pupil = Pupil("missing-part")
    pupil.answer()
    key = pupil.seen["key"]
    for do in ("next", "next", "skip"):
        pupil.send(do, key=key)
    assert (pupil.round["place"], pupil.round["marks"]) == (1, ["first time"])


@pytest.mark.parametrize("rules", [*GAMES.values(), TWELVES], ids=lambda rules: rules.title)
def test_everything_on_the_menu_makes_a_whole_round(rules):
    assert skip_through_the_menu(rules, level=2) > 10


@pytest.mark.slow
@settings(seeded, max_examples=8)
@given(rule_sets(), integers(1, 3))
def test_so_it_does_in_any_game_that_a_teacher_makes(rules, level):
    assert skip_through_the_menu(rules, level) > 0


def skip_through_the_menu(rules, level):
    """Returns how many skills it offers."""
    facts = [{"parts": parts, "owed": 2} for parts in ([25, 25], [1, 1], [6, 9], [14, 2])]
    pupil = Pupil(stored={"version": 1, "games": [], "facts": facts}, rules=rules)
    skills = [skill["id"] for topic in pupil.seen["menu"]["shelves"] for skill in topic["tiles"]]
    for subject in [*skills, "mixed", "facts"]:
        pupil.open(subject)
        pupil.send("level", level=level)
        while pupil.task:
            pupil.go_on("skip")
        assert pupil.round["subject"] == subject
        assert pupil.round["marks"] == ["skipped"] * pupil.round["length"]
    return len(skills)


def test_the_address_chooses_the_total_or_else_the_last_round_does():
    assert Pupil().seen["game"] == "fifteens"
    assert Pupil(stored=SAMPLE).seen["game"] == "nines"
    assert Pupil(stored=SAMPLE, query="Game=Pyramid").seen["game"] == "thirteens"
    seen = Pupil(query=Address().playing(TWELVES).query()).seen
    own = {"game": seen["game"], "total": 12, "title": "Make 12", "stars": 0}
    assert seen["menu"]["targets"][-1] == own
    assert "ninez" in Pupil(query="game=ninez").seen["problem"]


def test_released_progress_opens_whole_and_is_not_rewritten_until_it_changes():
    pupil = Pupil(stored=SAMPLE)
    assert json.loads(pupil.browser["practice"]) == SAMPLE
    assert pupil.seen["menu"]["facts"] == ["8 + 7", "5 + 4"]
    pupil.open("missing-part")
    assert (pupil.round["level"], pupil.round["stars"]) == (2, 1)
    written = json.loads(pupil.browser["practice"], object_hook=without_stamp)
    assert written == SAMPLE | {"version": 2, "rounds": written["rounds"]}


def without_stamp(entry):
    return {name: value for name, value in entry.items() if name != "stamp"}


def test_the_frozen_sample_of_version_2_carries_on():
    pupil = Pupil("missing-part", stored=sample(2))
    assert (pupil.round["marks"], pupil.round["stars"]) == (["first time", "got there"], 2)
    assert len(pupil.session.round.task.attempts) == 1


def test_the_star_count_covers_every_total():
    menu = Pupil(stored=SAMPLE).seen["menu"]
    assert menu["stars"] == 6
    stars = {target["total"]: target["stars"] for target in menu["targets"] if target["stars"]}
    assert stars == {9: 4, 15: 2}


@pytest.mark.parametrize("subject", ["missing-part", "predict-total"])
@pytest.mark.parametrize("pattern", ["", "r", "wr", "rrr", "rwrrr"])
def test_a_reload_comes_back_to_the_same_task_and_reports_nothing_again(subject, pattern):
    events = []
    pupil = Pupil(subject, sink=events.append)
    pupil.work(pattern)
    pupil.answer(off_by=1)
    pupil.send("type", to=["task"], answer="1")
    reported, stored = len(events), pupil.browser["practice"]
    later = Pupil(browser=pupil.browser, seed=2, sink=events.append)
    later.open(subject, as_left=True)
    assert later.round == pupil.round
    assert later.session.round.task.snapshot() == pupil.session.round.task.snapshot()
    assert (len(events), later.browser["practice"]) == (reported, stored)
    assert reported == len(pattern) + pattern.count("w") + 1


def test_a_round_that_was_left_carries_on_and_a_finished_one_starts_again():
    pupil = Pupil("missing-part")
    pupil.work("rr")
    pupil.open()
    tiles = [tile for shelf in pupil.seen["menu"]["shelves"] for tile in shelf["tiles"]]
    assert [tile["id"] for tile in tiles if tile["is_under_way"]] == ["missing-part"]
    pupil.open("missing-part")
    pupil.work("rrrr")
    pupil.open("missing-part", as_left=True)
    assert pupil.round["is_finished"]
    pupil.open("missing-part")
    assert pupil.round["marks"] == []


def test_two_tabs_that_write_unseen_by_each_other_lose_nothing():
    first = Pupil("missing-part")
    second = Pupil("predict-total", browser=first.browser)
    first.work("rrr")
    second.work("rrrw")
    for tab in (first, second, first):
        tab.catch_up()
    assert first.session.progress == second.session.progress
    later = Pupil(browser=first.browser)
    assert (later.seen["menu"]["stars"], later.owed) == (2, second.owed)
    assert first.seen["documents"]["practice"]["text"] is None


def test_an_older_tab_catches_up_in_the_same_round_and_brings_no_paid_fact_back():
    older = Pupil("facts", stored=SAMPLE)
    newer = Pupil("facts", browser=older.browser)
    newer.work("rr")
    older.catch_up()
    assert (older.round["marks"], older.owed) == (["first time"] * 2, [[7, 8]])


def test_a_reset_in_another_tab_is_obeyed():
    pupil = Pupil("missing-part", stored=SAMPLE)
    pupil.browser.clear()
    pupil.catch_up()
    assert (pupil.seen["menu"]["stars"], pupil.browser) == (0, {})


@pytest.mark.parametrize(
    "change",
    [
        {"version": 3},
        {"version": True},
        {"games": {}},
        {"games": [{"id": "nines", "skills": {"story": {"level": 4, "stars": 0, "run": 0}}}]},
        {"facts": [{"parts": [9, 600], "owed": 1}]},
        {"facts": [{"parts": [9, "6"], "owed": 1}]},
        {"facts": [None]},
        {"rounds": [{"game": "nines"}]},
    ],
)
def test_damaged_progress_is_set_aside_and_practice_goes_on(change):
    pupil = Pupil(stored=SAMPLE | change)
    assert pupil.seen["documents"]["practice"]["is_unreadable"]
    pupil.open("missing-part")
    pupil.work("r")
    assert pupil.round["marks"] == ["first time"]


def test_a_stored_round_whose_task_cannot_be_made_starts_again():
    stored = sample(2)
    stored["rounds"][0]["skill"] = "long-division"
    assert Pupil("missing-part", stored=stored).round["marks"] == []


def test_all_that_is_said_is_in_the_catalogue():
    pupil = Pupil(stored=SAMPLE, query=f"lang={pseudo.TAG}")
    menu = pupil.seen["menu"]
    tiles = [*menu["starters"], *(tile for shelf in menu["shelves"] for tile in shelf["tiles"])]
    titles = [shelf["title"] for shelf in menu["shelves"]]
    assert pseudo.english_in(*titles, *(tile["label"] for tile in tiles)) == []


def test_progress_never_outgrows_what_can_be_read_back():
    progress = Progress()
    for number in range(1, 200):
        progress.change(f"own-{number}", "story").miss()
        progress.miss_fact((number % 27, number % 13 + 1))
    assert (len(progress.games), len(progress.facts)) == (MOST_GAMES, MOST_FACTS)
    assert Progress.from_text(progress.to_text()) == progress


@pytest.mark.parametrize("subject", [None, "missing-part"])
def test_nonsense_changes_nothing(subject):
    session = Pupil(subject).session
    before = session.describe()
    for command in [None, [], "open", {"do": "open"}, {"do": "level", "level": 9}, {"do": "next"}]:
        session.receive(command)
        assert session.describe() == before
