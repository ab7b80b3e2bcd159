"""Each expected figure is added up from `ANSWERS`, not taken from the code."""

import csv
import io

import pytest

from fifteens_widget.protocol import Visit
from fifteens_widget.teaching import SKILLS, SLIPS, TaskSession, make_task
from fifteens_widget.teaching.checks import CheckSession
from fifteens_widget.teaching.reports import (
    EVER,
    Handed,
    Period,
    answers_csv,
    class_report,
    pupil_report,
)
from fifteens_widget.teaching.reports.periods import between
from fifteens_widget.teaching.reports.small_groups import aim_for
from fifteens_widget.teaching.reports.standing import standing
from fifteens_widget.text import language, speaking, translated
from tests.harness import pseudo
from tests.worked_class import ANSWERS, FORTNIGHT, check, questions

WORKS = ADA, BEN, CAI, DEE = [Handed(n, *each) for n, each in enumerate(ANSWERS.items())]
REPORT = class_report(WORKS, FORTNIGHT)


def picked(rows, *names):
    return [row and tuple(row[name] for name in names) for row in rows]


def test_the_grid():
    assert picked(REPORT["skills"], "id", "tried", "wrong") == [
        ("missing-part", 6 + 7 + 6, 1 + 3),
        ("story", 4 + 4 + 2, 1 + 3),
        ("balance", 6, 3),
    ]
    assert picked(REPORT["pupils"], "name", "tried", "right", "helped") == [
        ("Ada", 16, 11, 0),
        ("Ben", 11, 5, 1),
        ("Cai", 8, 8, 0),
        ("Dee", 0, 0, 0),
    ]
    assert [
        picked(row["marks"], "standing", "unaided", "questions") for row in REPORT["pupils"]
    ] == [
        [("secure", 4, 5), ("not-enough", 3, 4), ("shaky", 2, 5)],
        [("shaky", 1, 5), ("not-enough", 1, 4), None],
        [("not-enough", 6, 6), ("not-enough", 2, 2), None],
        [None, None, None],
    ]


def test_common_slips_come_by_pupils_then_by_times():
    assert picked(REPORT["slips"], "label", "pupils", "times") == [
        (SLIPS["added-all"], 2, 3),
        (SLIPS["equals-as-answer"], 1, 3),
        (SLIPS["counted-start"], 1, 1),
    ]
    assert REPORT["slips"][0]["example"]["question"] == "missing-part 1.1"


def test_misreading_the_equals_sign_counts_against_no_fact():
    facts = picked(REPORT["facts"], "first", "second", "tried", "wrong")
    assert facts == [(7, 8, 2 + 6, 1), (8, 4, 3, 0), (9, 6, 6 + 5, 1 + 2)]


def test_a_checks_change_is_of_those_who_took_both():
    (change,) = REPORT["checks"]
    assert picked([change], "label", "day", "paired") == [("3. The pile", "2020-03-11", 2)]
    assert picked([change["before"], change["after"]], "right", "questions") == [(1, 4), (3, 4)]
    scores = [picked([each["before"], each["after"]], "right") for each in change["pupils"]]
    assert scores == [[(1,), (2,)], [(0,), (1,)], [(2,), None]]
    assert class_report(WORKS, between("2020-03-11", "2020-03-11"))["checks"] == [change]


def test_a_check_that_is_set_again_starts_afresh():
    work = Handed(
        1, "", check(0, "before", "WW") + check(1, "after", "RR") + check(9, "before", "RW")
    )
    (change,) = class_report([work])["checks"]
    assert change["pupils"] == [{"pupil": 1, "before": {"right": 1, "questions": 2}, "after": None}]


@pytest.mark.parametrize("lesson", ["01-pairs-to-nine", "05-the-high-set"])
def test_every_question_of_a_real_check_is_scored_and_can_be_read(lesson):
    events = []
    session = CheckSession(Visit(f"check={lesson}&series=2", sink=events.append))
    for _ in range(8):
        session.handle({"do": "skip"})
    at = ANSWERS["Ada"][0]["at"]
    work = Handed(1, "", [each | {"at": at} for each in events if each["type"] == "attempt"])
    with speaking(language(pseudo.TAG)):
        page = translated(pupil_report(work))
    (change,) = page["checks"]
    assert change["pupils"][0]["before"] == {"right": 0, "questions": 8}
    assert pseudo.english_in(change["label"], *(each["question"] for each in page["answers"])) == []


def test_a_range_of_dates_holds_both_its_ends():
    report = class_report(WORKS, between("2020-03-05", "2020-03-03"))
    assert picked(report["pupils"], "tried") == [(3 + 2,), (2,), (6 + 2,), (0,)]
    assert report["pupils"][0]["marks"][0] == {"standing": "secure", "questions": 2, "unaided": 1}
    assert between("", "soon") == between("0001-01-01", "9999-12-31") == EVER


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        ({0: "RRRR"}, "not-enough"),
        ({0: "RRRRRRRRRRRR"}, "not-enough"),
        ({0: "W", 1: "RRRRR"}, "not-enough"),
        ({0: "RRRR", 1: "R"}, "secure"),
        ({0: "RRR", 1: "RH"}, "secure"),
        ({0: "RRM", 1: "RH"}, "shaky"),
        ({0: "WWWWW"}, "shaky"),
        ({0: "WWWWWWWW", 1: "RRRRR", 2: "RRRRR"}, "secure"),
        ({0: "RRRRRRRR", 1: "WWRRR", 2: "WRRRR"}, "shaky"),
        ({-14: "RRRR", 13: "R"}, "secure"),
        ({-15: "RRRR", 13: "R"}, "not-enough"),
        ({0: "RRRR", 14: "R"}, "not-enough"),
    ],
)
def test_what_is_secure(days, expected):
    answers = [each for day, marks in days.items() for each in questions(day, "story", marks)]
    assert standing(Handed(1, "", answers), ("skill", "story"), FORTNIGHT.last) == expected


def test_a_pupils_page():
    page = pupil_report(ADA, FORTNIGHT, most_answers=2)
    assert picked([page], "tried", "right", "helped") == [(16, 11, 0)]
    assert picked(page["skills"], "id", "standing") == [
        ("missing-part", "secure"),
        ("story", "not-enough"),
        ("balance", "shaky"),
    ]
    assert picked(page["facts"], "first", "standing", "unaided", "questions") == [
        (8, "not-enough", 3, 3),
        (9, "secure", 4, 5),
    ]
    assert picked(page["slips"], "times") == [(3,), (1,)]
    examples = picked(page["slips"][0]["examples"], "question", "answer")
    assert examples == [(f"balance 8.{number}", "wrong") for number in (2, 1, 0)]
    weeks = picked(page["weeks"], "monday", "unaided", "questions")
    assert weeks == [("2020-03-02", 4 + 1, 5 + 2), ("2020-03-09", 2 + 2, 5 + 2)]
    assert picked(page["answers"], "question") == [("story 9.1",), ("story 9.0",)]


def test_a_page_says_how_a_skill_stood_four_weeks_before():
    days = {-20: "WWWWW", 0: "RRRRR", 1: "RRRRR"}
    work = Handed(1, "", [a for day, marks in days.items() for a in questions(day, "story", marks)])
    assert picked(pupil_report(work, FORTNIGHT)["skills"], "was", "standing") == [
        ("shaky", "secure")
    ]


def test_each_group_has_its_skill_level_and_slip():
    assert picked(REPORT["groups"], "pupils", "skill", "level", "slip") == [
        ([BEN.id], "missing-part", 1, SLIPS["added-all"]),
        ([ADA.id], "balance", 2, SLIPS["equals-as-answer"]),
    ]


def test_groups_are_small_and_nobody_is_in_two():
    def shaky(number):
        answers = questions(0, "balance", "WWWWW", level=1 + number % 2) * (number < 7)
        return Handed(number, "", answers + questions(0, "story", "WWWWW") * (number > 4))

    groups = class_report([*map(shaky, range(9))], FORTNIGHT)["groups"]
    assert picked(groups, "skill", "level", "pupils") == [
        ("balance", 1, [0, 2, 4]),
        ("balance", 1, [6, 1, 3, 5]),
        ("story", 2, [7, 8]),
    ]


def answered(skill, seed, command, **options):
    events = []
    task = make_task(skill, 1, seed, **options)
    TaskSession(task, visit=Visit(sink=events.append)).handle(command)
    return [event | {"at": questions(0, skill, "R")[0]["at"] + seed} for event in events]


def test_a_groups_sheet_starts_from_its_slips_in_its_own_game():
    def typed(skill, seed, answer):
        return answered(skill, seed, {"do": "check", "answer": answer}, rules="nines", fact=(6, 3))

    answers = typed("missing-part", 1, "15") + typed("missing-part", 2, "1")
    aim = aim_for(
        [Handed(1, "", answers + typed("how-many-more", 3, "15"))], "missing-part", FORTNIGHT.last
    )
    assert (aim.rules, aim.skills) == ("nines", ("missing-part", "how-many-more"))
    assert [task.source["seed"] for task in aim.missed] == [3, 1, 2]


def test_every_skill_and_slip_is_reported_with_no_list_of_our_own():
    answers = [a for skill in SKILLS for slip in SLIPS for a in questions(0, skill, "W", slip=slip)]
    page = pupil_report(Handed(1, "", answers + questions(0, "from-the-future", "R")))
    assert [each["id"] for each in page["skills"]] == [*SKILLS, "from-the-future"]
    assert {each["label"] for each in page["slips"]} == set(SLIPS.values())


def test_a_report_is_read_in_the_teachers_language():
    taps = ({"do": "tap", "id": f"0-{option}"} for option in range(3))
    work = Handed(1, "Ada", [event for tap in taps for event in answered("compare-total", 1, tap)])
    with speaking(language(pseudo.TAG)):
        page, rows = (
            translated(pupil_report(work)),
            [*csv.DictReader(io.StringIO(answers_csv([work])))],
        )
    words = [each[name] for each in page["answers"] for name in ("skill", "question", "answer")]
    words += [row[name] for row in rows for name in ("Lesson", "Question", "Answer")]
    assert len(words) == 18
    assert pseudo.english_in(*words) == []


def test_the_csv_has_each_answer_in_order_and_names_stay_text():
    lines = answers_csv([Handed(1, "=Ben", ANSWERS["Ben"]), DEE]).splitlines()
    assert len(lines) == 1 + 11
    assert lines[0].startswith('\ufeff"Pupil","Time"')
    assert lines[1] == (
        '"\'=Ben","2020-03-02 09:00:00","Practice","","Find the hidden part",2,'
        '"missing-part 0.0","wrong",0,"Adds the numbers in sight",0,9,6'
    )


def test_no_work_makes_an_empty_report():
    assert not any(class_report([], Period(FORTNIGHT.first, FORTNIGHT.first)).values())
    assert pupil_report(DEE)["weeks"] == []
