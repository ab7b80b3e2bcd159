"""Hand-ins in the class's records."""

import pytest
from playwright.sync_api import expect

from fifteens_widget.classroom.records.upkeep import delete_pupil
from fifteens_widget.classroom.teacher.desk import Desk
from fifteens_widget.classroom.teacher.hand_ins_tab import HandInsTab
from fifteens_widget.protocol import Visit
from tests.assignments.tabs import Child
from tests.harness.classroom import classroom


@pytest.fixture
def tab(empty_room, tmp_path):
    empty_room.records.add_pupils(empty_room.group, ["Zoë", "Sam K", "Sam P"])
    return HandInsTab(Desk(Visit(), empty_room, tmp_path))


def take(tab, *links):
    given = [{"name": "", "text": link} for link in links]
    return tab.handle({"do": "take", "to": ["hand-ins"], "given": given})


def answers(records):
    query = "SELECT name, count(*) FROM attempts JOIN pupils ON pupils.id = pupil_id GROUP BY name"
    return dict(map(tuple, records.read(query)))


def test_a_hand_in_counts_once_for_its_pupil_until_it_is_removed(tab, records):
    child = Child().open(0)
    earlier, later = child.answer("-+").link("zoe"), child.answer("+").link("zoe")
    take(tab, earlier, earlier)
    assert answers(records) == {"Zoë": 2}
    (row,) = take(tab, later, earlier)["parts"]["hand-ins"]["book"]["rows"]
    assert (row["name"], answers(records)) == ("Zoë", {"Zoë": 3})
    view = tab.handle({"do": "remove", "to": ["hand-ins"], "children": [row["key"]]})
    assert (view["parts"]["hand-ins"]["book"], answers(records)) == (None, {})


def test_the_teacher_says_whose_it_is_when_the_name_does_not(tab, records):
    sam = Child().open(0).answer("+")
    others = (Child().open(0).answer("+").link(name) for name in ("Zoë", "Zoë", "Kim"))
    unclaimed = take(tab, sam.link("Sam"), *others)["unclaimed"]
    assert [[each["label"] for each in one["likely"]] for one in unclaimed] == [
        *(["Sam K", "Sam P"], ["Zoë"], [])
    ]
    for one, pupil in zip(
        unclaimed, (unclaimed[0]["likely"][1]["value"], "nobody", "new"), strict=True
    ):
        tab.handle({"do": "claim", "hand_in": one["key"], "pupil": pupil})
    assert take(tab, sam.answer("+").link("Sam"))["unclaimed"] == []
    assert answers(records) == {"Zoë": 1, "Sam P": 2, "Kim": 1}


def test_deleting_a_pupil_deletes_her_hand_ins(tab, records, empty_room):
    take(tab, Child().open(0).answer("+").link("Zoë"))
    delete_pupil(records, records.pupils_called(empty_room.group, "Zoë")[0].id)
    assert records.read("SELECT * FROM hand_ins") == []
    assert tab.snapshot()["parts"]["hand-ins"]["book"] is None


def test_the_teacher_pastes_a_hand_in_and_says_whose_it_is(page, class_notebooks, tmp_path):
    link = Child().open(0).answer("-+").link("Kim")
    assert 200 * len(link) > 64 * 1024  # More than anyone else may send.
    with classroom(tmp_path / "own.sqlite", "--notebooks", class_notebooks, "--seats", "1") as room:
        page.goto(room.teacher_url)
        page.get_by_role("button", name="Hand-ins").click()
        page.get_by_label("Paste links").fill(f"{link}\n" * 200)
        page.get_by_role("button", name="Add", exact=True).click()
        asking = page.get_by_role("region", name="Whose work is this?")
        asking.get_by_role("combobox").select_option(label="A new pupil")
        asking.get_by_role("button", name="Save").click()
        expect(page.get_by_role("region", name="Handed in")).to_contain_text("Kim1 of 3 1 of 2")
        page.close()
        assert room.teacher().get("/teacher/answers.csv").body.count(b'"Kim"') == 2
