"""Renaming, merging, moving and deleting a pupil, her documents, and backups."""

import sqlite3
import threading
import time
from contextlib import closing

import pypdfium2
import pytest
import zxingcpp

from fifteens_widget.classroom.pupils.card_photos import card_in
from fifteens_widget.classroom.records import backups, database, kept_documents, signing_in, upkeep
from fifteens_widget.classroom.records.logbook import Logbook
from fifteens_widget.classroom.records.passwords import GUESSES, PASSWORDS, PICTURES
from fifteens_widget.classroom.teacher.desk import Desk
from fifteens_widget.classroom.teacher.pupils_tab import PupilsTab
from fifteens_widget.classroom.teacher.records_tab import RecordsTab
from fifteens_widget.hosting import HostingError
from fifteens_widget.printing.sign_in_cards import SignInCard, sign_in_cards_pdf
from fifteens_widget.protocol import Visit
from tests.classroom.test_records import END, GAME, RIGHT, STEP, contents, report, sample
from tests.harness import pseudo


@pytest.fixture
def tab(empty_room, tmp_path):
    return PupilsTab(Desk(Visit(), empty_room, tmp_path))


@pytest.fixture
def add(empty_room):
    return lambda name: empty_room.records.add_pupil(empty_room.group, name, f"{name}’s tablet")


def names(view):
    return [each["name"] for each in view["pupils"]]


def write(records, pupil, text, *replaces):
    change = {"name": "practice", "text": text, "replaces": [*replaces]}
    return kept_documents.keep(records, pupil.id, [change])[0]


def texts(records, pupil):
    return [each["text"] for each in kept_documents.documents_of(records, pupil.id)]


def test_a_list_is_seen_before_it_is_added_and_added_once(tab, add):
    add("Ada")
    tab.take_file("list", "list", b"Byron Ada\nOkri Ben")
    seen = tab.handle({"do": "swap"})
    assert names(seen) == ["Ada"]
    assert [tuple(each.values()) for each in seen["preview"]["people"]] == [
        ("Ada B", "Ada"),
        ("Ben", None),
    ]
    refused = tab.handle({"do": "add", "names": ["Ben", " "]})
    assert (names(refused), refused["preview"]) == (["Ada"], seen["preview"])
    for _ in range(2):
        assert names(tab.handle({"do": "add", "names": ["Ben"], "key": seen["key"]})) == [
            "Ada",
            "Ben",
        ]


@pytest.mark.parametrize(
    ("typed", "found"),
    [("sam", ["Sam", "Sam K"]), ("Sam Brown", ["Sam"]), ("ZOE", ["Zoë"]), ("Samira", [])],
)
def test_who_a_typed_name_could_be(empty_room, add, typed, found):
    for name in ("Sam", "Sam K", "Zoë"):
        add(name)
    assert [
        each.name for each in empty_room.records.pupils_called(empty_room.group, typed)
    ] == found


def test_a_renamed_and_moved_pupil_keeps_her_work_and_her_tablet(tab, add, empty_room, records):
    ada, ash = add("Aad"), records.add_class("Ash")
    records.add_pupil(ash, "Ada")
    report(empty_room, ada, RIGHT)
    tab.handle({"do": "edit", "pupil": ada.id, "name": "Ada", "lang": pseudo.TAG})
    assert names(tab.handle({"do": "move", "pupil": ada.id, "into": ash.id})) == []
    moved = records.pupil_with(ash, "Aad’s tablet")
    assert (moved.name, moved.key, moved.lang) == ("Ada (2)", ada.key, pseudo.TAG)
    assert [row["pupil_id"] for row in contents(records.path)["attempts"]] == [ada.id]
    assert "not in this class" in tab.handle({"do": "delete", "pupil": ada.id})["problem"]


def test_a_merge_keeps_the_best_of_both(tab, add, empty_room, records):
    gone, kept = add("Sam"), add("sam")
    records.write("CREATE TABLE added_later (who REFERENCES pupils ON DELETE CASCADE)")
    records.write("INSERT INTO added_later VALUES (?)", gone.id)
    report(empty_room, gone, RIGHT, END, GAME | {"won": True})
    report(empty_room, kept, RIGHT, STEP, GAME, GAME | {"deal": "48"})
    for pupil in (gone, kept):
        write(records, pupil, pupil.name)
    assert tab.handle({"do": "merge", "pupil": kept.id, "into": kept.id})["problem"]
    assert names(tab.handle({"do": "merge", "pupil": gone.id, "into": kept.id})) == ["sam"]
    held = contents(records.path)
    assert [row["pupil_id"] for row in held["attempts"]] == [kept.id] * 2
    assert sorted((row["deal"], row["wins"]) for row in held["games"]) == [("47", 1), ("48", 0)]
    assert [(row["step"], bool(row["finished"])) for row in held["progress"]] == [(2, True)]
    assert (held["added_later"], held["deleted"]) == ([{"who": kept.id}], [])
    assert texts(records, kept) == ["Sam", "sam (2)"]
    assert {*kept_documents.keys_of(records, kept.id)} == {gone.key, kept.key}
    assert records.pupil_with(empty_room.group, "Sam’s tablet").id == kept.id
    tab.handle({"do": "delete", "pupil": kept.id})
    assert {*records.deleted_keys()} == {gone.key, kept.key}


def test_every_table_about_a_pupil_or_class_goes_with_it(records):
    links = records.read(
        "SELECT m.name, f.on_delete FROM sqlite_master m, pragma_table_info(m.name) c "
        'LEFT JOIN pragma_foreign_key_list(m.name) f ON f."from" = c.name '
        "WHERE m.type = 'table' AND c.name IN ('pupil_id', 'class_id')"
    )
    assert len(links) > 8
    assert [table for table, on_delete in links if on_delete != "CASCADE"] == []


def test_others_write_on_while_a_deletion_waits_for_a_long_reader(add, records):
    ada, ben = add("Ada"), add("Ben")
    with closing(database.connect(records.path)) as export, closing(Logbook(records.path)) as book:
        export.execute("BEGIN").execute("SELECT * FROM pupils").fetchall()
        deleting = threading.Thread(target=upkeep.delete_pupil, args=(records, ada.id))
        deleting.start()
        while not records.deleted_keys():
            time.sleep(0.001)
        with records.turn:
            book.add(ben.id, RIGHT)
        export.rollback()
        deleting.join()
    assert b"Ada" not in b"".join(file.read_bytes() for file in records.path.parent.iterdir())


def test_wrong_pictures_lock_until_the_teacher_or_the_next_day_unlocks(tab, add, records):
    ada = add("Ada")
    right = signing_in.pass_of(records, ada.id).pictures

    def after_misses(count):
        assert not any(signing_in.try_pictures(records, ada.id, right[::-1]) for _ in range(count))
        return signing_in.try_pictures(records, ada.id, right)

    assert [after_misses(count) for count in (GUESSES - 1, 1, GUESSES)] == [True, True, False]
    assert tab.snapshot()["pupils"][0]["is_locked"]
    tab.handle({"do": "unlock", "pupil": ada.id})
    assert [after_misses(count) for count in (0, GUESSES)] == [True, False]
    records.write("UPDATE pupils SET missed = missed - 2 * 86400")
    assert after_misses(0)


def test_a_stored_password_keeps_its_meaning():
    assert (len(PASSWORDS), PASSWORDS[777]) == (1320, ("flower", "sun", "cat"))


def test_a_write_replaces_only_what_its_page_has_seen(add, records):
    ada, ben = add("Ada"), add("Ben")
    first = write(records, ada, "first")
    write(records, ada, "here", first)
    there = [write(records, ada, "there", first) for _ in range(2)][-1]
    write(records, ben, None, there)
    assert texts(records, ada) == ["here", "there"]
    with pytest.raises(kept_documents.TooMuchError):
        write(records, ada, "x" * kept_documents.MOST_BYTES, there)
    assert texts(records, ada) == ["here", "there"]


def test_a_mistyped_class_throws_nobody_out(empty_room, add, tmp_path):
    tab, ada = RecordsTab(Desk(Visit(), empty_room, tmp_path)), add("Ada")
    empty_room.seat(ada.id)
    assert tab.handle({"do": "open-class", "name": "Oka"})["problem"]
    assert tab.handle({"do": "add-class", "name": " oak"})["problem"]
    view = tab.handle({"do": "add-class", "name": "Oka"})
    assert [(each["name"], each["pupils"]) for each in view["classes"]] == [("Oak", 1), ("Oka", 0)]
    tab.handle({"do": "delete-class", "id": view["classes"][1]["id"]})
    view = tab.handle({"do": "rename-class", "name": "Oak 3"})
    assert (view["name"], view["seated"], len(view["classes"])) == ("Oak 3", 1, 1)


def test_a_backup_brings_every_table_back(add, empty_room, records, tmp_path):
    report(empty_room, ada := add("Ada"), RIGHT, STEP, GAME)
    write(records, ada, "stars")
    before = contents(records.path)
    backups.back_up(records, copy := tmp_path / "copy")
    upkeep.delete_class(records, empty_room.group)
    backups.restore(records, copy)
    assert contents(records.path) == before
    backups.restore(records, sample(tmp_path, 1))
    assert [each.name for each in records.pupils(records.open_class())] == ["Zoë", "Zoë (2)"]


@pytest.mark.parametrize(
    "harm", [0, 50, 30_000, "PRAGMA user_version = 99", "DROP TABLE games", "DELETE FROM classes"]
)
def test_a_bad_backup_changes_nothing(add, records, tmp_path, harm):
    add("Ada")
    backups.back_up(records, copy := tmp_path / "copy")
    if isinstance(harm, int):
        copy.write_bytes(copy.read_bytes()[:harm])
    else:
        with closing(sqlite3.connect(copy)) as opened:
            opened.executescript(harm)
    before = contents(records.path)
    with pytest.raises(HostingError, match="newer" if "99" in str(harm) else "not a whole backup"):
        backups.restore(records, copy)
    assert contents(records.path) == before


def test_printed_cards_can_be_read_and_an_unprintable_name_is_reported(tab, add):
    people = ["Zoë", "李明", *map(str, range(7))]
    links = [f"http://127.0.0.1:8015/join?card={number:024x}" for number in range(9)]
    cards = [SignInCard(people[n], links[n], PICTURES[n : n + 3]) for n in range(9)]
    full, last = pypdfium2.PdfDocument(sign_in_cards_pdf("Oak", cards, paper="letter"))
    assert "Zoë" in full.get_textpage().get_text_range()
    sheet, one = (page.render(scale=1.5).to_pil().convert("L") for page in (full, last))
    assert sorted(code.text for code in zxingcpp.read_barcodes(sheet)) == links[:8]
    assert [card_in(each.tobytes(), each.width) for each in (sheet, one)] == [None, f"{8:024x}"]
    for name in people[:2]:
        add(name)
    assert [each["is_printable"] for each in tab.snapshot()["pupils"]] == [True, False]
