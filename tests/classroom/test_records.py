import asyncio
import csv
import hashlib
import io
import os
import secrets
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from fifteens_widget.classroom.pupils.courier import carry
from fifteens_widget.classroom.pupils.intake import Intake
from fifteens_widget.classroom.records import database, upkeep
from fifteens_widget.classroom.records.logbook import Logbook
from fifteens_widget.classroom.records.names import digits_of, tidy_name
from fifteens_widget.classroom.records.register import Records
from fifteens_widget.classroom.room import Room
from fifteens_widget.classroom.teacher.labels import Library
from fifteens_widget.classroom.teacher.pooled_games import pooled_games
from fifteens_widget.classroom.teacher.pupil_cards import QUIET_AFTER_SECONDS, pupil_cards
from fifteens_widget.classroom.teacher.reports_tab import class_work, count_changes
from fifteens_widget.classroom.teacher.spreadsheets import Sheets, as_csv
from fifteens_widget.hosting import HostingError
from fifteens_widget.hosting.notebooks import bundled_notebooks
from fifteens_widget.protocol import Visit
from fifteens_widget.teaching import SLIPS, TaskSession, make_task
from fifteens_widget.teaching.reports import EVER, class_report
from fifteens_widget.teaching.reports.periods import between
from fifteens_widget.text import language, speaking, translated
from tests.harness import ROOT, pseudo

LESSON = "02-pairs-to-fifteen"
SLIP = next(iter(SLIPS))
WHERE = {"lesson": LESSON, "step": 2, "step_id": "gap"}
STEP = {"type": "step", **WHERE, "steps": 8, "title": "Fill the gap"}
END = STEP | {"step": 8, "step_id": "end"}
RIGHT = {
    "type": "attempt",
    **WHERE,
    "skill": "missing-part",
    "level": 1,
    "question": "9 + □ = 15",
    "question_id": "nine",
    "answer": "6",
    "right": True,
    "help": 0,
    "fact": [9, 6],
}
WRONG, *OTHERS = MISSES = [
    RIGHT | {"answer": answer, "answer_id": answer, "right": False, "slip": SLIP}
    for answer in ("24", "5", "7")
]
GAME = {"type": "game", "game": "nines", "deal": "47", "won": False}


@pytest.fixture
def room(empty_room):
    return empty_room


def report(room, pupil, *events):
    with closing(Logbook(room.records.path)) as logbook:
        return [logbook.add(pupil.id, event) for event in events]


def join(room, name, *events, group=None):
    pupil = room.records.add_pupil(group or room.group, name, secrets.token_hex())
    report(room, pupil, *events)
    return pupil


def sit(room, pupil, notebook=f"{LESSON}.ipynb", opened=0):
    seat = room.seat(pupil.id)
    seat.notebook, seat.opened = notebook, opened


def view(room, period=EVER):
    count_changes(room, 60)
    with class_work(room) as works:
        return class_report(works, period) | {"pool": pooled_games(works, period)}


def card(room):
    return pupil_cards(room, Library(bundled_notebooks()))[0]


def rows(room, sheet="answers", period=EVER):
    with class_work(room) as works:
        content = b"".join(as_csv(Sheets(works, period, Library(bundled_notebooks()).label), sheet))
    assert content.startswith(b"\xef\xbb\xbf")
    assert content.endswith(b"\r\n")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_namesakes_stay_apart(room):
    names = [join(room, name).name for name in ("Sam", " sam ", "Sam (2)", "Sam")]
    assert names == ["Sam", "sam (2)", "Sam (2) (2)", "Sam (3)"]


def test_a_name_is_tidied():
    assert tidy_name("  Zoe\u0308\n\u202eB\0 ") == "Zoë B"


@pytest.mark.parametrize(
    "typed", ["١٠٣ - \uff14\uff11\uff10", "lO3 4Io", "一\u3007三四一零", "¹⁰³④१०"]
)
def test_a_code_is_read_in_any_digits(typed):
    assert digits_of(typed) == "103410"


def test_a_pupil_is_known_by_their_token_in_their_own_class_only(records):
    first, second = records.open_class("Oak"), records.open_class("Ash")
    pupil = records.add_pupil(first, "Ada", token := "secret")
    assert records.pupil_with(first, token) == pupil
    assert records.pupil_with(second, token) is None
    assert records.open_class(" OAK ") == first
    assert records.open_class() == first


@pytest.mark.parametrize(
    ("events", "state"),
    [
        ([STEP, *OTHERS], "working"),
        ([STEP, *MISSES], "stuck"),
        ([STEP, WRONG, WRONG, WRONG], "working"),
        ([STEP, WRONG | {"help": 3}], "stuck"),
        ([STEP, *MISSES, RIGHT], "working"),
        ([STEP, *MISSES, STEP | {"step": 1}], "working"),
        ([END], "finished"),
    ],
)
def test_who_is_stuck(room, events, state):
    pupil = join(room, "Ada", *events)
    assert card(room)["state"] == "away"
    sit(room, pupil)
    assert card(room)["state"] == state


def test_a_repeated_slip_is_recorded_once(room):
    join(room, "Ada", WRONG, WRONG, WRONG | {"question_id": "another"}, RIGHT, RIGHT, WRONG)
    assert [row["Answer"] for row in rows(room)] == ["24", "24", "6", "6", "24"]


def test_a_repeated_slip_is_known_by_its_id_and_not_its_words(room):
    join(room, "Ada", WRONG, WRONG | {"answer": "reworded"}, WRONG | {"answer_id": "another"})
    assert [row["Answer"] for row in rows(room)] == ["24", "24"]


def test_done_stays_when_the_pupil_moves_on(room):
    pupil = join(room, "Ada", END, STEP)
    sit(room, pupil, "play.ipynb", opened=time.time() + 1)
    assert (card(room)["state"], card(room)["place"]) == ("finished", "The game")
    room.groups.send(f"/{LESSON}.ipynb")
    report(room, pupil, STEP | {"lesson": "03-the-pile"})
    assert (card(room)["state"], card(room)["finished"]) == ("finished", ["2. Pairs to fifteen"])
    room.groups.send("/03-the-pile.ipynb")
    assert card(room)["state"] == "working"


def test_practice_is_reported_on(room):
    pupil = join(room, "Ada", STEP)
    sit(room, pupil, "practice.ipynb", opened=time.time())
    report(room, pupil, *(miss | dict.fromkeys(WHERE) for miss in MISSES))
    shown = card(room)
    assert (shown["place"], shown["step"], shown["state"]) == ("Practice", None, "stuck")
    assert rows(room)[0]["Lesson"] == "Practice"


def test_a_long_silence_is_noticed(room, monkeypatch):
    sit(room, join(room, "Ada", STEP))
    later = time.time() + QUIET_AFTER_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert card(room)["state"] == "quiet"


def test_slips_and_facts_are_counted_for_one_class_and_period(room):
    join(room, "Other", WRONG, group=room.records.open_class("Ash"))
    join(room, "Ada", *OTHERS, RIGHT)
    join(room, "Ben", WRONG, RIGHT | {"fact": None})
    work = view(room)
    assert work["facts"] == [{"first": 9, "second": 6, "tried": 4, "wrong": 3}]
    assert [(s["tried"], s["wrong"]) for s in work["skills"]] == [(5, 3)]
    assert [(s["label"], s["times"], s["pupils"]) for s in work["slips"]] == [(SLIPS[SLIP], 3, 2)]
    long_ago = between("", "2020-01-01")
    assert view(room, long_ago)["facts"] == rows(room, period=long_ago) == []


def test_misreading_the_equals_sign_is_no_weak_fact(room):
    assert "equals-as-answer" in SLIPS
    join(room, "Ada", WRONG | {"slip": "equals-as-answer", "fact": [8, 4]})
    assert (view(room)["facts"], len(view(room)["slips"])) == ([], 1)


def test_a_recorded_choice_is_read_in_the_teachers_language(room):
    pupil = join(room, "Ada")
    visit = Visit(sink=lambda event: report(room, pupil, event))
    for option in range(3):
        task = make_task("compare-total", 1, 1)
        TaskSession(task, visit=visit).handle({"do": "tap", "id": f"0-{option}"})
    with speaking(language(pseudo.TAG)):
        work, written = translated(view(room)), rows(room)
    words = [row[name] for row in written for name in ("Skill", "Question", "Answer", "Slip")]
    assert len(written) == 3
    assert pseudo.english_in(*words, work["skills"][0]["label"]) == []


def test_games_are_pooled_and_a_deal_counts_once(room):
    results = {"type": "results", "game": "nines", "strategy": "random", "wins": 5, "games": 100}
    join(room, "Ada", GAME, GAME | {"won": True}, GAME, results)
    assert report(room, join(room, "Ben", GAME), results) == [{"wins": 10, "games": 200}]
    pool = view(room)["pool"]
    assert [(row["wins"], row["games"], row["pupils"]) for row in pool] == [(1, 2, 2), (10, 200, 2)]


def test_a_teachers_own_game_has_its_title(room):
    join(room, "Ada", GAME | {"game": "own-c441", "title": "Make 12"})
    assert view(room)["pool"][0]["game"] == rows(room, "games")[0]["Game"] == "Make 12"


def test_a_game_of_chosen_cards_is_not_pooled(room):
    join(room, "Ada", GAME | {"deal": None})
    assert view(room)["pool"] == rows(room, "games") == []


def test_a_pupil_in_lesson_9_is_not_shown_in_their_last_lesson(room):
    sit(room, join(room, "Ada", STEP), "09-code-a-player.ipynb", opened=time.time() + 1)
    shown = card(room)
    assert (shown["place"], shown["step"], shown["state"]) == ("9. Code a player", None, "working")


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *[(name, name) for name in ("<b>Zoë</b>", "李明", 'A,"B";C', "Anne-Marie")],
        *[(name, f"'{name}") for name in ("=1+1", "+1", "-1", "@A1", "007", "1-2", "1e5")],
    ],
)
def test_a_name_stays_text_in_the_csv(room, name, cell):
    join(room, name, WRONG)
    (row,) = rows(room)
    assert (row["Pupil"], row["Question"], row["Answer"]) == (cell, "9 + □ = 15", "24")


def test_a_long_deal_number_is_not_rounded(room):
    join(room, "Ada", {"type": "game", "game": "nines", "deal": "9" * 20, "won": True})
    assert rows(room, "games")[0]["Deal"] == "'" + "9" * 20


@pytest.mark.parametrize("whole_class", [False, True])
def test_deleting_leaves_nothing_on_the_disk(room, records, whole_class):
    join(room, "Ben", RIGHT, group=records.open_class("Ash"))
    pupil = records.add_pupil(room.group, "Xanthippe", "hers")
    report(room, pupil, STEP, WRONG | {"answer": "eleventy"})
    upkeep.delete_class(records, room.group) if whole_class else upkeep.delete_pupil(
        records, pupil.id
    )
    on_disk = b"".join(file.read_bytes() for file in records.path.parent.iterdir())
    assert b"Ben" in on_disk
    assert b"Xanthippe" not in on_disk
    assert b"eleventy" not in on_disk
    assert records.deleted_keys() == [pupil.key]
    with pytest.raises(sqlite3.IntegrityError):
        report(room, pupil, RIGHT)


def with_intake(room, work):
    async def run():
        async with (intake := Intake(room)).listening():
            await asyncio.to_thread(work, intake)

    with ThreadPoolExecutor(1) as thread:  # After a browser test, this one has a running loop.
        thread.submit(asyncio.run, run()).result()


def answered(intake, ticket):
    task = make_task("missing-part", fact=(9, 6))
    visit = Visit(sink=lambda event: carry(intake.port, ticket, event | {"pupil_id": 2}))
    TaskSession(task, visit=visit).handle({"do": "check", "answer": "6"})
    return task.done


def test_only_a_pupils_latest_ticket_writes_and_only_as_them(room):
    ada, _ = join(room, "Ada"), join(room, "Ben")

    def work(intake):
        old, new = intake.ticket_for(ada.id), intake.ticket_for(ada.id)
        assert [answered(intake, ticket) for ticket in (old, "", [], new)] == [0, 0, 0, 1]

    with_intake(room, work)
    assert [row["Pupil"] for row in rows(room)] == ["Ada"]


def test_a_failed_write_leaves_the_answer_unmarked_and_tells_the_teacher(room):
    ada = join(room, "Ada")

    def work(intake):
        ticket = intake.ticket_for(ada.id)
        for can_write in (False, True):
            intake._logbook._database.execute(f"PRAGMA query_only = {not can_write}")
            assert answered(intake, ticket) == room.is_saving == can_write
            assert len(rows(room)) == can_write

    with_intake(room, work)


def sample(folder, version):
    path = folder / f"{version}.sqlite"
    with closing(sqlite3.connect(path)) as made:
        made.executescript((ROOT / f"tests/samples/class-records-{version}.sql").read_text("utf-8"))
    return path


def contents(path):
    with closing(database.connect(path)) as opened:
        tables = [
            name
            for (name,) in opened.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]
        return {name: [*map(dict, opened.execute(f"SELECT * FROM {name}"))] for name in tables}


@pytest.mark.parametrize("version", range(1, database.VERSION + 1))
def test_each_frozen_sample_opens_whole(tmp_path, version):
    before = contents(path := sample(tmp_path, version))
    with closing(Records(path)) as records:
        for table, old_rows in before.items():
            for old, new in zip(old_rows, contents(path)[table], strict=True):
                assert old.items() <= new.items()
        room = Room(records, records.open_class(), 35)
        assert room.group.name == "Oak"
        assert [
            (row["Pupil"], row["Question"], row["Answer"], row["Right"]) for row in rows(room)
        ] == [
            ("Zoë", "9 + □ = 15", "24", "0"),
            ("Zoë", "9 + □ = 15", "6", "1"),
            ("Zoë (2)", "9 + □ = 15", "6", "1"),
        ]
        assert ",".join(rows(room)[0]) == (
            "Pupil,Time,Lesson,Step,Skill,Level,Question,Answer,Right,Slip,Help used,"
            "First addend,Second addend"
        )
        assert ",".join(rows(room, "games")[0]) == "Pupil,Time,Game,Deal,Strategy,Wins,Games"
        assert [row["Wins"] for row in rows(room, "games")] == ["1", "5"]
        join(room, "Ada", STEP, RIGHT, GAME)
        assert view(room)["facts"] == [{"first": 9, "second": 6, "tried": 4, "wrong": 1}]


@pytest.mark.parametrize("version", range(1, database.VERSION + 1))
def test_an_opened_sample_is_laid_out_like_a_new_file(tmp_path, version):
    def layout(path):
        with closing(database.prepare(path)) as opened:
            names = sorted(name for (name,) in opened.execute("SELECT name FROM sqlite_master"))
            return {n: [*map(tuple, opened.execute(f"PRAGMA table_info({n})"))] for n in names}

    assert layout(sample(tmp_path, version)) == layout(tmp_path / "new.sqlite")


def test_a_released_cookie_still_names_its_pupil_and_their_storage(tmp_path):
    digest = hashlib.sha256(b"released-cookie").hexdigest()
    with database.transaction(path := sample(tmp_path, 1)) as old:
        old.execute("UPDATE pupils SET token_hash = ? WHERE id = 2", [digest])
    with closing(Records(path)) as records:
        pupil = records.pupil_with(records.open_class(), "released-cookie")
    assert (pupil.name, pupil.key) == ("Zoë (2)", digest[:12])


def test_an_upgrade_that_fails_changes_nothing(tmp_path):
    with database.transaction(path := sample(tmp_path, 1)) as old:
        old.execute("CREATE TABLE deleted (in_the_way)")
    before = path.read_bytes()
    with pytest.raises(HostingError, match="has not been changed"):
        Records(path)
    assert path.read_bytes() == before


@pytest.mark.skipif(os.name == "nt", reason="There, the path would name a real computer.")
def test_records_open_on_a_windows_network_path(tmp_path):
    with closing(Records(tmp_path / "50% of #1?.sqlite")) as records:
        network_path = PureWindowsPath(f"/{records.path}")
        assert network_path.drive.startswith("\\\\")
        with closing(database.connect(network_path)) as opened:
            assert opened.execute("PRAGMA user_version").fetchone()[0] == database.VERSION
            assert opened.execute("PRAGMA fullfsync").fetchone()[0] == 1


def test_one_server_at_a_time_has_the_records(records):
    with database.sole_use(records.path), pytest.raises(HostingError, match="Another"):
        database.sole_use(records.path).__enter__()
    with database.sole_use(records.path):
        assert records.open_class()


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
