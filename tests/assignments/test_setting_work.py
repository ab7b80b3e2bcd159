"""An assignment's link, and the form that makes one."""

from pathlib import Path

import pytest

from fifteens_widget import Rules, Total
from fifteens_widget.hosting.notebooks import bundled_notebooks
from fifteens_widget.protocol import Address, Visit
from fifteens_widget.teaching import SKILLS
from fifteens_widget.teaching.assignments import Assignment, AssignmentSession, Item
from fifteens_widget.teaching.assignments.codes import write_code
from fifteens_widget.teaching.lessons import lessons_in
from fifteens_widget.teaching.tasks.bonds import rules_named
from tests.assignments.tabs import SUMS, Child, Teacher
from tests.harness import pseudo

SAMPLES = Path(__file__).parents[1] / "samples"
EVERYTHING = Assignment(
    "Тиждень 3 «sums» & <more>",
    (
        Item("check", "03-the-pile"),
        Item("lesson", "03-the-pile"),
        Item("skill", "missing-part", 2, 3, "nines"),
        Item("game", "fifteens", deal="47"),
        Item("duel", "three-to-fifteen", 0),
    ),
    4711,
    *(True, True, True, True, "fr"),
)


@pytest.fixture(scope="module")
def lessons():
    return lessons_in(bundled_notebooks())


def test_the_frozen_link_opens():
    opened = Assignment.from_link((SAMPLES / "assignment-v1.link").read_text())
    assert (opened, opened.id) == (EVERYTHING, "73a520762b47")


@pytest.mark.parametrize(
    "form",
    [
        "assignment={0}{1}.",
        "assignment={0}%0D%0A{1})",
        "assignment={0}%0A%3E+{1}",
        "utm_source=mail&assignment={0}{1}&fbclid=x",
        "assignment={0}{1}?utm_source=chat",
    ],
)
def test_a_link_survives_mail_and_chat(form):
    for link in (SUMS.link, SUMS.link.upper()):
        session = AssignmentSession(visit=Visit(form.format(link[:30], link[30:])))
        assert (session.assignment, session.problem) == (SUMS, None)


def test_no_cut_or_mistyped_link_opens_as_another_assignment():
    link = EVERYTHING.link
    cut = [link[:end] for end in range(len(link))]
    mistyped = [link[:at] + "x" + link[at + 1 :] for at in range(len(link))]
    for damaged in cut + mistyped:
        session = AssignmentSession(visit=Visit(f"assignment={damaged}"))
        assert session.assignment == EVERYTHING or "damaged" in session.problem


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("2" + SUMS.link[1:], "newer release"),
        (write_code({"title": "a" * 10**6, "items": []}), "too big"),
        ("1" + "a" * 5000, "4,000 characters"),
        (write_code([]), "damaged"),
        (write_code({"items": [{"kind": "essay", "name": "x"}]}), "damaged"),
        (write_code({"items": [{"kind": "skill", "name": "story", "count": 10**6}]}), "damaged"),
        (write_code({"items": [{"kind": "skill", "name": "story"}] * 13}), "full"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_link_says_why_and_stores_nothing(link, cause):
    shown = AssignmentSession(visit=Visit(f"assignment={link}")).snapshot()
    assert cause in shown["problem"]
    assert shown["rows"] == []
    assert not any(each["text"] for each in shown["documents"].values())


def test_every_kind_of_item_can_be_added_and_opened(lessons):
    teacher = Teacher(lessons=lessons)
    for kind, _ in teacher.edit("title", value="  All  five ")["kinds"]:
        teacher.edit("add", kind=kind)
    assignment = Assignment.from_link(Address.parse(teacher.shown["query"]).assignment)
    child = Child(assignment, lessons=lessons)
    views = [next(iter(child.open(item).shown["parts"])) for item in range(5)]
    assert views == ["lesson 0", "lesson 1", "check 2", "table 3", "duel 4"]
    assert child.shown["title"] == "All five"


def test_each_skill_is_offered_with_a_total_that_it_fits():
    teacher = Teacher()
    teacher.edit("add", kind="skill")
    teacher.edit("change", item=0, field="game", value="nines")
    for skill in SKILLS:
        teacher.edit("change", item=0, field="name", value=skill)
        (item,) = teacher.session.editor.assignment.items
        assert item.name == skill
        assert SKILLS[skill].fits(rules_named(item.game))


def test_a_deal_is_typed_or_comes_with_its_game_in_a_link():
    teacher = Teacher()
    teacher.edit("add", kind="game")

    def typed(value):
        form = teacher.edit("change", item=0, field="deal", value=value)
        (item,) = teacher.session.editor.assignment.items
        return item.name, item.deal, form["problem"] or form["items"][0]["warning"]

    assert typed(" #31,999") == ("fifteens", "31999", None)
    assert typed("many")[1] == "31999"
    assert "whole number" in typed("many")[2]
    assert typed("http://a/?game=nines&deal=1") == ("nines", "1", "This deal cannot be won.")
    own = Rules(title="Twelves", ranks=range(1, 12), direct=Total(12, size=2))
    typed(f"http://a/?{Address().playing(own).query()}")
    child = Child(teacher.session.editor.assignment).open(0)
    assert (child.part.game.rules, child.shown["rows"][0]["title"]) == (own, "Twelves")


def test_the_draft_outlasts_a_reload_and_erasing_can_be_undone():
    teacher = Teacher()
    for kind in ("skill", "game"):
        teacher.edit("add", kind=kind)
    teacher.edit("up", item=1)
    made = teacher.session.editor.assignment
    assert [item.kind for item in made.items] == ["game", "skill"]
    for verb in ("remove", "new"):
        assert len(teacher.edit(verb, item=0)["items"]) < 2
        teacher.edit("undo")
    assert Teacher(teacher.storage).session.editor.assignment == made


def test_a_thirteenth_item_is_refused():
    teacher = Teacher()
    forms = [teacher.edit("add", kind="game") for _ in range(13)]
    assert (len(forms[-1]["items"]), forms[-2]["problem"]) == (12, None)
    assert "full" in forms[-1]["problem"]


def test_the_slip_is_in_the_assignments_language_whatever_the_teachers():
    teacher = Teacher()
    teacher.edit("add", kind="skill")
    slip = teacher.send({"do": "slip", "link": "https://a.example/", "tag": pseudo.TAG})
    assert pseudo.english_in(slip["title"], slip["how"], *slip["items"][0]) == []
    assert teacher.shown["parts"]["editor"]["items"][0]["fields"][0]["label"] == "Skill"
