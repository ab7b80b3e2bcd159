"""The records must give the reports that tests/teaching/test_reports.py works out on paper."""

import csv
import io
import random
from contextlib import closing
from datetime import datetime
from itertools import count

import openpyxl
import pytest

from fifteens_widget.analysis import solve
from fifteens_widget.classroom.records import bulk
from fifteens_widget.classroom.records.logbook import Logbook, write_event
from fifteens_widget.classroom.teacher import spreadsheets
from fifteens_widget.classroom.teacher.desk import Desk
from fifteens_widget.classroom.teacher.reports_tab import ReportsTab, class_work, count_changes
from fifteens_widget.classroom.teacher.sending import assignment_at
from fifteens_widget.hosting.notebooks import bundled_notebooks
from fifteens_widget.protocol import Visit
from fifteens_widget.table import TableSession
from fifteens_widget.table.results import report_if_over
from fifteens_widget.teaching.reports import EVER, Handed, Period, class_report, pupil_report
from fifteens_widget.teaching.reports.counting import Count
from tests.worked_class import ANSWERS, FORTNIGHT, check, questions


@pytest.fixture
def room(empty_room):
    return empty_room


def enter(room, pupil, events):
    with room.records.writing() as database:
        for event in events:
            write_event(database, pupil.id, event, event["at"])
    assert count_changes(room, 60)
    return pupil


def join(room, name, events=()):
    return enter(room, room.records.add_pupil(room.group, name), events)


@pytest.fixture
def pupils(room):
    return [join(room, *each) for each in ANSWERS.items()]


@pytest.fixture
def tab(room):
    return ReportsTab(Desk(Visit(), room, bundled_notebooks()))


def test_the_records_report_what_the_same_answers_handed_in_do(room, pupils):
    ids = count(1)
    handed = [
        Handed(
            each.id, each.name, [answer | {"attempt": next(ids)} for answer in ANSWERS[each.name]]
        )
        for each in pupils
    ]
    with class_work(room) as works:
        for period in (
            FORTNIGHT,
            EVER,
            *(Period(FORTNIGHT.first + n, FORTNIGHT.first + 8) for n in range(9)),
        ):
            assert class_report(works, period) == class_report(handed, period)
            assert [pupil_report(w, period) for w in works] == [
                pupil_report(w, period) for w in handed
            ]


def test_totals_follow_late_arrivals_deletions_and_merges(room):
    chance, records = random.Random(15), room.records
    ada, ben = join(room, "Ada"), join(room, "Ben")
    for _ in range(25):
        outcomes = chance.choices("RHWM", k=3)
        answers = questions(chance.randrange(8), chance.choice(["story", "balance"]), outcomes)
        enter(room, chance.choice([ada, ben]), answers)
        doomed = chance.choice(records.read("SELECT at FROM attempts"))["at"]
        records.write("DELETE FROM attempts WHERE at BETWEEN ? AND ?", doomed, doomed + 15)
    bulk.move_work(records, ben.id, ada.id)
    assert not count_changes(room, -1)
    assert count_changes(room, 60)
    rows = records.read("SELECT * FROM attempts")
    assert len(rows) > 10
    with class_work(room) as (kept, gone):
        assert gone.totals("skill", EVER) == {}
        for first in range(FORTNIGHT.first, FORTNIGHT.first + 8):
            for last in range(first, first + 8):
                within = [
                    r for r in rows if first <= datetime.fromtimestamp(r["at"]).toordinal() <= last
                ]
                assert kept.totals("skill", Period(first, last)) == added_up(within)


def test_a_check_sat_under_two_names_is_scored_on_its_first_answers(room):
    again = [answer | {"at": answer["at"] + 600} for answer in check(0, "before", "WWR")]
    kept, gone = join(room, "Sam", again), join(room, "Sammy", check(0, "before", "RRW"))
    bulk.move_work(room.records, gone.id, kept.id)
    assert count_changes(room, 60)
    with class_work(room) as works:
        (change,) = class_report(works)["checks"]
    assert [each["before"] for each in change["pupils"]] == [{"right": 2, "questions": 3}]


def added_up(rows):
    def tally(rows):
        asked = [(datetime.fromtimestamp(row["at"]).day, row["question_id"]) for row in rows]
        spoilt = {
            q for q, row in zip(asked, rows, strict=True) if row["help"] or not row["is_right"]
        }
        right, helped = (sum(bool(row[name]) for row in rows) for name in ("is_right", "help"))
        return Count(len(rows), right, helped, len(set(asked)), len(set(asked) - spoilt))

    return {row["skill"]: tally([r for r in rows if r["skill"] == row["skill"]]) for row in rows}


def test_erasing_a_pupil_leaves_no_total_of_theirs_and_all_of_the_others(room, pupils):
    with class_work(room) as works:
        before = pupil_report(works[1])
    bulk.erase_work(room.records, [pupils[0].id])
    assert count_changes(room, 60)
    for table in ("attempts", "topics", "stale"):
        assert room.records.read(f"SELECT * FROM {table} WHERE pupil_id = ?", pupils[0].id) == []
    assert (
        room.records.read("SELECT * FROM tallies WHERE topic_id NOT IN (SELECT id FROM topics)")
        == []
    )
    with class_work(room) as works:
        assert pupil_report(works[1]) == before


def test_the_tab_keeps_its_dates_from_the_class_to_a_pupil_and_back(room, pupils, tab):
    assert tab.snapshot()["whole_class"]["skills"] == []
    view = tab.handle({"do": "dates", "first": "2020-03-03", "last": "2020-03-05"})
    assert [row["tried"] for row in view["whole_class"]["pupils"]] == [5, 2, 8, 0]
    assert tab.handle({"do": "open", "pupil": pupils[0].id})["pupil"]["tried"] == 5
    assert tab.handle({"do": "period", "period": "all"})["pupil"]["tried"] == 16
    stranger = room.records.add_pupil(room.records.add_class("Ash"), "Eve")
    assert tab.handle({"do": "open", "pupil": stranger.id})["pupil"] is None


def test_a_suggested_group_is_made_and_sent_its_task_in_one_tap(room, pupils, tab):
    ada, ben, *_ = pupils
    view = tab.handle({"do": "dates", "first": "2020-03-02", "last": "2020-03-15"})
    assert view["were_sent"] == [False, False]
    tab.handle({"do": "send", "pupils": [ada.id], "skill": "story"})
    for _ in range(2):
        view = tab.handle({"do": "send", "pupils": [ben.id], "skill": "missing-part"})
    (group,) = room.groups.all()
    assert (group.name, group.members) == ("Find the hidden part", (ben.id,))
    (item,) = assignment_at(group.call.address).items
    assert (item.name, item.level, view["were_sent"]) == ("missing-part", 1, [True, False])


@pytest.fixture
def table_at(room, tab):
    pupil = join(room, "Ada")
    tab.handle({"do": "open", "pupil": pupil.id})

    def open_table(query):
        table = TableSession.for_page(Visit(query, sink=lambda event: logbook.add(pupil.id, event)))
        table.watch(lambda: report_if_over(table))
        return table

    with closing(Logbook(room.records.path)) as logbook:
        yield open_table


def pile(table, *cards):
    for card in cards:
        table.handle({"do": "pile", "card": card})


@pytest.mark.parametrize("guard", [0, 1])
def test_play_is_evidence_and_undoing_adds_none(table_at, tab, guard):
    table = table_at(f"deal=1&guard={guard}")
    board = {card.id for card in table.game.board}
    assert board >= {"9H", "7H", "5D", "KC"}
    for cards in (["9H", "7H"], ["9H", "7H"], ["5D", "KC"]):
        pile(table, *cards)
        table.handle({"do": "restart"})
    for _ in range(2):
        table.handle({"do": "hint"})
        table.handle({"do": "hint"})
        hint = table.game.hint()
        if hint.moves[0].kind == "remove":
            table.handle({"do": "remove", "cards": [card.id for card in hint.cards]})
        else:
            pile(table, *(card.id for card in hint.cards))
        table.handle({"do": "restart"})
    play = tab.snapshot()["pupil"]["play"]
    assert play == {"games": 0, "won": 0, "sets": 1, "overshoots": 1, "mixed": 1, "hints": 1}


def test_a_page_closed_on_a_stuck_pile_is_a_game_lost(table_at, tab):
    def score():
        play = tab.snapshot()["pupil"]["play"]
        return play["won"], play["games"]

    pile(table := table_at("deal=1"), "9H", "7H")
    assert score() == (0, 1)
    table.handle({"do": "restart"})
    assert score() == (0, 0)
    for move in solve(table.game).moves:
        table.game.play(move)
    pile(again := table_at("deal=1"), "9H", "7H")
    again.handle({"do": "undo"})
    assert score() == (1, 1)


def test_the_workbook_holds_what_the_csv_does_as_text_numbers_and_times(room, pupils, monkeypatch):
    join(room, "=1+1", questions(1, "story", "R", answer="007"))
    monkeypatch.setattr(spreadsheets, "ROWS_IN_A_SHEET", 20)
    monkeypatch.setattr("fifteens_widget.classroom.records.recorded._PAGE", 3)
    with class_work(room) as works:
        sheets = spreadsheets.Sheets(works, FORTNIGHT, str)
        book = openpyxl.load_workbook(io.BytesIO(b"".join(spreadsheets.as_workbook(sheets))))
        text = b"".join(spreadsheets.as_csv(sheets, "answers")).decode("utf-8-sig")
    assert book.sheetnames == ["Skills", "Answers", "Answers 2", "Games", "Play"]
    assert [*book["Skills"].values][1] == ("Ada", "Find the hidden part", "Secure", 5, 4, 6, 5)
    answers = [*book["Answers"].values, *[*book["Answers 2"].values][1:]]
    assert len(answers) == 1 + 16 + 11 + 8 + 1
    assert [row[1] for row in answers[1:]] == sorted(row[1] for row in answers[1:])
    assert answers[1][1] == datetime(2020, 3, 2, 9)
    written = [[cell.lstrip("'") for cell in row] for row in csv.reader(io.StringIO(text))]
    assert [["" if cell is None else str(cell) for cell in row] for row in answers] == written
    assert "f" not in {cell.data_type for sheet in book for row in sheet for cell in row}
