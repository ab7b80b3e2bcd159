import csv
import io
import sqlite3
import time
from contextlib import closing

import pytest

from fifteens_widget.classroom import database, sink
from fifteens_widget.classroom.export import to_csv
from fifteens_widget.classroom.names import digits_of, tidy_name
from fifteens_widget.classroom.records import Records
from fifteens_widget.classroom.summary import QUIET_AFTER_SECONDS, summarise
from fifteens_widget.hosting import HostingError
from fifteens_widget.teaching import LESSONS, SLIPS
from tests.harness import ROOT

LESSON = "02-pairs-to-fifteen"
SLIP = next(iter(SLIPS))
STEP = {"type": "step", "lesson": LESSON, "step": 2, "steps": 8, "title": "Fill the gap"}
RIGHT = {
    "type": "attempt",
    "lesson": LESSON,
    "step": 2,
    "skill": "missing-part",
    "level": 1,
    "question": "9 + □ = 15",
    "answer": "6",
    "right": True,
    "help": 0,
    "fact": [9, 6],
}
WRONG = RIGHT | {"answer": "24", "right": False, "slip": SLIP}


def join(records, name, *events, group=None):
    pupil, _ = records.add_pupil(group or records.open_class(), name)
    for event in events:
        sink.record(records.path, pupil.id, event)
    return pupil


def view(records, *here, since=0):
    whereabouts = {pupil.id: f"{LESSON}.ipynb" for pupil in here}
    return summarise(records.path, records.open_class().id, since, whereabouts)


def rows(records, sheet="answers"):
    content = to_csv(records.path, records.open_class().id, sheet)
    assert content.startswith(b"\xef\xbb\xbf")
    assert content.endswith(b"\r\n")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_namesakes_stay_apart(records):
    names = [join(records, name).name for name in ("Sam", " sam ", "Sam (2)", "Sam")]
    assert names == ["Sam", "sam (2)", "Sam (2) (2)", "Sam (3)"]


def test_names_and_codes_are_read_as_typed():
    assert tidy_name("  Zoe\u0308\n\u202eB\0 ") == "Zoë B"
    assert digits_of("١٢٣ - \uff14\uff15\uff16") == "123456"


def test_a_pupil_is_known_by_their_token_in_their_own_class_only(records):
    first, second = records.open_class("Oak"), records.open_class("Ash")
    pupil, token = records.add_pupil(first, "Ada")
    assert records.pupil_with(first, token) == pupil
    assert records.pupil_with(second, token) is None
    assert records.open_class(" OAK ") == first
    assert records.open_class() == first


@pytest.mark.parametrize(
    ("events", "state"),
    [
        ([STEP, WRONG, WRONG], "working"),
        ([STEP, WRONG, WRONG, WRONG], "stuck"),
        ([STEP, WRONG | {"help": 3}], "stuck"),
        ([STEP, WRONG, WRONG, WRONG, RIGHT], "working"),
        ([STEP, WRONG, WRONG, WRONG, STEP | {"step": 1}], "working"),
        ([STEP | {"step": 8}], "finished"),
    ],
)
def test_who_is_stuck(records, events, state):
    pupil = join(records, "Ada", *events)
    assert view(records, pupil)["pupils"][0]["state"] == state
    assert view(records)["pupils"][0]["state"] == "away"


def test_a_long_silence_is_noticed(records, monkeypatch):
    pupil = join(records, "Ada", STEP)
    later = time.time() + QUIET_AFTER_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert view(records, pupil)["pupils"][0]["state"] == "quiet"


def test_slips_and_facts_are_counted_for_one_class_and_period(records):
    join(records, "Other", WRONG, group=records.open_class("Ash"))
    records.open_class("Oak")
    join(records, "Ada", WRONG, WRONG, RIGHT)
    join(records, "Ben", WRONG, RIGHT | {"fact": None})
    summary = view(records)
    assert summary["facts"] == [{"first": 9, "second": 6, "tried": 4, "wrong": 3}]
    assert [(s["tried"], s["wrong"]) for s in summary["skills"]] == [(5, 3)]
    assert [(s["label"], s["times"], s["pupils"]) for s in summary["slips"]] == [
        (SLIPS[SLIP], 3, 2)
    ]
    assert view(records, since=time.time() + 1)["facts"] == []


def test_games_are_pooled_and_a_deal_counts_once(records):
    game = {"type": "game", "game": "nines", "deal": "47", "won": False}
    results = {"type": "results", "game": "nines", "strategy": "random", "wins": 5, "games": 100}
    join(records, "Ada", game, game | {"won": True}, game, results)
    ben = join(records, "Ben", game)
    assert sink.record(records.path, ben.id, results) == {"wins": 10, "games": 200}
    pool = view(records)["pool"]
    assert [(row["wins"], row["games"], row["pupils"]) for row in pool] == [(1, 2, 2), (10, 200, 2)]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *[(name, name) for name in ("<b>Zoë</b>", "李明", 'A,"B";C', "Anne-Marie")],
        *[(name, f"'{name}") for name in ("=1+1", "+1", "-1", "@A1", "007", "1-2", "1e5")],
    ],
)
def test_a_name_stays_text_in_the_csv(records, name, cell):
    join(records, name, WRONG)
    (row,) = rows(records)
    assert (row["Pupil"], row["Question"], row["Answer"]) == (cell, "9 + □ = 15", "24")


def test_a_long_deal_number_is_not_rounded(records):
    join(records, "Ada", {"type": "game", "game": "nines", "deal": "9" * 20, "won": True})
    assert rows(records, "games")[0]["Deal"] == "'" + "9" * 20


@pytest.mark.parametrize("whole_class", [False, True])
def test_deleting_leaves_nothing_on_the_disk(records, whole_class):
    join(records, "Ben", RIGHT, group=records.open_class("Ash"))
    group = records.open_class("Oak")
    pupil = join(records, "Xanthippe", STEP, WRONG | {"answer": "eleventy"})
    records.delete_class(group.id) if whole_class else records.delete_pupil(pupil.id)
    on_disk = b"".join(file.read_bytes() for file in records.path.parent.iterdir())
    assert b"Ben" in on_disk
    assert b"Xanthippe" not in on_disk
    assert b"eleventy" not in on_disk
    with pytest.raises(sqlite3.IntegrityError):
        sink.record(records.path, pupil.id, RIGHT)


def test_the_frozen_sample_still_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / "sample.sqlite")) as sample:
        sample.executescript((ROOT / "tests/samples/class-records-1.sql").read_text("utf-8"))
    with closing(Records(tmp_path / "sample.sqlite")) as records:
        assert records.open_class().name == "Oak"
        assert [(row["Pupil"], row["Answer"], row["Right"]) for row in rows(records)] == [
            ("Zoë", "24", "0"),
            ("Zoë", "6", "1"),
            ("Zoë (2)", "6", "1"),
        ]
        assert [row["Wins"] for row in rows(records, "games")] == ["1", "5"]
        join(records, "Ada", STEP, RIGHT)
        assert view(records)["facts"] == [{"first": 9, "second": 6, "tried": 4, "wrong": 1}]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (f"PRAGMA user_version = {database.VERSION + 1}", "newer Fifteens"),
        ("PRAGMA application_id = 7", "another program"),
        (None, "not a database"),
    ],
)
def test_a_file_that_is_not_ours_to_change_is_left_alone(tmp_path, change, words):
    path = tmp_path / "records.sqlite"
    if change:
        with closing(database.prepare(path)) as opened:
            opened.execute(change)
    else:
        path.write_text("Pupil,Mark\n" * 50)
    before = path.read_bytes()
    with pytest.raises(HostingError, match=words):
        Records(path)
    assert path.read_bytes() == before


def test_a_game_of_chosen_cards_is_not_pooled(records):
    join(records, "Ada", {"type": "game", "game": "own-27a3", "deal": None, "won": True})
    assert view(records)["pool"] == rows(records, "games") == []


def test_a_pupil_in_lesson_9_is_not_shown_in_their_last_lesson(records):
    pupil = join(records, "Ada", STEP | {"step": 8})
    summary = summarise(records.path, records.open_class().id, 0, {pupil.id: LESSONS[8].notebook})
    (shown,) = summary["pupils"]
    assert (shown["place"], shown["step"], shown["state"]) == ("9. Code a player", None, "working")
