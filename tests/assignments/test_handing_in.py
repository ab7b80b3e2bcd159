"""From a child's link, file or QR codes to the teacher's table."""

import csv
import io
import json
import re
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote, unquote

import pytest
import zxingcpp
from PIL import Image, ImageDraw

from fifteens_widget.pictures.qr_code import qr_code
from fifteens_widget.teaching.assignments import browser_tray, hand_in
from fifteens_widget.teaching.assignments.codes import read_code, write_code
from tests.assignments.tabs import SUMS, Child, Teacher

SAMPLES = Path(__file__).parents[1] / "samples"
ADDED = "1 hand-in added."


@pytest.fixture(scope="module")
def ana():
    return Child().open(0).answer("-+?+").link("Ana")


def rows_of(text):
    return [*csv.DictReader(io.StringIO(text.removeprefix("\ufeff")))]


def scanned(link):
    """What another library's reader makes of the picture."""
    svg = unquote(qr_code(link))
    size = int(re.search(r"viewBox='0 0 (\d+)", svg)[1])
    image = Image.new("L", (size, size), 255)
    for x, y, strokes in re.findall(r"M(\d+) (\d+)\.5([^M']*)", svg):
        x = int(x)
        for pen, length in re.findall(r"([hm])(\d+)", strokes):
            if pen == "h":
                ImageDraw.Draw(image).line((x, int(y), x + int(length) - 1, int(y)), 0)
            x += int(length)
    return zxingcpp.read_barcode(image.resize((3 * size, 3 * size), 0)).text


def test_the_frozen_hand_in_and_documents_open():
    teacher = Teacher()
    assert teacher.take((SAMPLES / "hand-in-v1.txt").read_text()) == [ADDED]
    storage = json.loads((SAMPLES / "assignments-stored-v1.json").read_bytes())
    kept, child = Teacher(storage), Child(storage=storage)
    assert teacher.scores == kept.scores == {"Zoë": (2, 3)}
    assert kept.session.editor.assignment == SUMS
    assert (child.shown["name"], child.standings) == ("Zoë", [(2, 3), (0, 1)])
    assert len(child.open(1).part.game.moves) == 1


def test_each_answer_arrives_with_its_slip_help_and_time(ana):
    teacher = Teacher()
    teacher.take(ana)
    answers = rows_of(teacher.ask("csv", of="answers"))
    assert [(row["Right"], row["Help used"]) for row in answers] == [
        *(("0", "0"), ("1", "0"), ("1", "1"))
    ]
    assert int(answers[0]["Answer"]) == int(answers[1]["Answer"]) + 1
    assert answers[0]["Slip"] == teacher.book["report"]["slips"][0]["label"] != ""
    assert answers[0]["Time"] < answers[1]["Time"] < answers[2]["Time"]
    sums, game = rows_of(teacher.ask("csv", of="table"))
    assert [sums[name] for name in ("Done", "Out of", "Answers", "Right")] == [*"2332"]
    assert int(sums["Seconds"]) > 0 == int(game["Seconds"])
    teacher.ask("show", child=teacher.book["rows"][0]["key"])
    assert len(teacher.book["child_report"]["answers"]) == 3


def test_twice_counts_once_and_the_later_stands_in_either_order():
    child = Child().open(0)
    earlier = child.answer("+").link("Ana")
    child = Child(storage=child.storage, start=1000)  # Her tablet's clock has gone back.
    later = child.open(0).answer("-+").link("Anna")
    teacher, other = Teacher(), Teacher()
    assert teacher.take(earlier, earlier) == [ADDED, "1 hand-in was here already."]
    assert teacher.take(later) == ["1 hand-in replaced an earlier one."]
    other.take(later, earlier)
    assert teacher.scores == other.scores == {"Anna": (2, 3)}


def test_namesakes_and_assignments_are_kept_apart(ana):
    teacher = Teacher()
    teacher.take(ana, Child().open(0).link("ana"))
    assert {name.lower() for name in teacher.scores} == {"ana", "ana (2)"}
    teacher.take(Child(replace(SUMS, title="Week 4")).open(0).link("Ben"))
    assert [*teacher.scores] == ["Ben"]
    teacher.ask("choose", assignment=SUMS.id)
    assert len(teacher.scores) == 2


@pytest.mark.parametrize(
    "mangle",
    [
        lambda link: f"Here it is: {link}. Thanks, Ana's dad",
        lambda link: "\r\n> ".join(re.findall(".{1,36}", link)) + "\nSent from my phone",
        lambda link: link.replace("#", "?utm_source=x#") + "&fbclid=1?x=2",
        lambda link: f"https://mail.example/safe?url={quote(link, safe='')}&data=05",
        lambda link: f"\ufeff<{link.upper()}>",
    ],
)
def test_a_hand_in_survives_mail_and_chat(ana, mangle):
    assert Teacher().take(mangle(ana)) == [ADDED]


def test_a_bad_link_is_named_and_changes_nothing(ana):
    teacher = Teacher()
    teacher.take(ana)
    stored = dict(teacher.storage)
    for text, cause in {
        ana[:-20]: "damaged",
        ana[:200] + ana[201:]: "damaged",
        ana.replace("=1", "=2"): "newer",
        "#handin=" + write_code("a" * 10**6): "too big",
        "a" * 1_000_001: "too big",
        "#handin=1" * 201: "200 hand-ins",
        f"?{SUMS.address().query()}": "is an assignment",
        "%PDF-1.7": "no hand-in",
    }.items():
        (said,) = teacher.take(text)
        assert cause in said
    assert teacher.storage == stored


def test_one_bad_link_among_several_does_not_hold_up_the_rest(ana):
    teacher = Teacher()
    assert teacher.take(f"{ana[:-30]}\n{ana}")[0] == ADDED
    assert teacher.shown["parts"]["hand-ins"]["remarks"][1]["about"] == "Link 1"


def test_no_forged_value_breaks_the_page(ana):
    data = read_code(ana.partition("handin=")[2], 10**6)
    event = data["events"][0][2]
    places = [(name,) for name in data] + [("events", 0, 2, name) for name in event]
    places += [("events", 0, 0), ("events", 0, 1), ("standings", 0, 2), ("assignment", "seed")]
    for *path, last in places:
        for value in (None, -(10**30), "\t", [], [[]], [1, 2, 3], {"seed": 1}):
            holder = forged = deepcopy(data)
            for step in path:
                holder = holder[step]
            holder[last] = value
            teacher = Teacher()
            assert teacher.take("#handin=" + write_code(forged))
            if teacher.book:
                teacher.ask("show", child=teacher.book["rows"][0]["key"])
                assert teacher.ask("csv", of="answers")


@pytest.mark.parametrize("name", ["=1+1", "<b>O’Neil</b>", 'Li, "Na"', "مريم", "007"])
def test_a_name_stays_text(name):
    teacher = Teacher()
    teacher.take(Child().open(0).answer("+").link(f" {name}\n"))
    assert [*teacher.scores] == [name]
    for of in ("answers", "table"):
        assert rows_of(teacher.ask("csv", of=of))[0]["Pupil"] == "'" * (name[0] in "=0") + name


def test_a_short_hand_in_is_one_qr_code(ana):
    assert len(Child().open(0).answer("-+++").hand_in("Ana")["pieces"]) == 1
    assert Teacher().take(scanned(ana)) == [ADDED]
    assert qr_code("x" * 3000) is None


def test_a_long_one_is_scanned_in_pieces_in_any_order_each_in_a_new_tab(monkeypatch):
    monkeypatch.setattr(hand_in, "_LONGEST_PIECE", 200)
    pieces = Child().open(0).answer("-+" * 3).hand_in("Ana")["pieces"]
    assert len(pieces) > 2
    storage = {}
    for piece in [pieces[-1], *reversed(pieces[1:])]:
        assert Teacher(storage).take(f"#{piece}") == [f"Now scan QR code 1 of {len(pieces)}."]
    assert Teacher(storage).take(f"#{pieces[0]}") == [ADDED]
    assert Teacher(storage).scores == {"Ana": (3, 6)}


def test_two_tabs_merge_and_a_removal_holds_in_both(ana):
    first = Teacher()
    second = Teacher(first.storage)
    second.is_deaf = True
    first.take(ana)
    second.take(Child().open(0).link("Ben"))
    second.is_deaf = False
    assert [*second.catch_up().scores] == [*first.catch_up().scores] == ["Ana", "Ben"]
    first.ask("remove", children=[first.book["rows"][0]["key"]])
    assert [*second.catch_up().scores] == [*Teacher(first.storage).scores] == ["Ben"]
    assert second.take(ana) == [ADDED]


def test_a_full_tray_says_so_and_keeps_what_it_has(ana, monkeypatch):
    monkeypatch.setattr(browser_tray, "MOST_KEPT", 1)
    teacher = Teacher()
    assert "no room" in teacher.take(ana, Child().open(0).link("Ben"))[1]
    assert [*teacher.scores] == ["Ana"]
