"""A child's list: what is left, and that nothing she does is lost."""

from dataclasses import replace

from fifteens_widget import solve
from fifteens_widget.teaching.assignments import Assignment, Item
from fifteens_widget.teaching.lessons import lessons_in
from tests.assignments.tabs import SUMS, Child, Teacher
from tests.harness import write_notebook

PLAYING = """
from fifteens_widget.kit import Lesson
lesson = Lesson("Mine")
lesson.play("Win.", "6 9")
"""


def scores(*links):
    teacher = Teacher()
    teacher.take(*links)
    return teacher.scores


def win(child):
    for move in solve(child.part.game).moves:
        child.part.game.play(move)
    child.open()


def test_the_list_shows_what_is_left_and_a_reload_carries_on():
    child = Child().open(0).answer("+-")
    assert child.standings == [(1, 3), (0, 0)]
    child = Child(storage=child.storage, start=1_800_000_000)
    assert child.standings == [(1, 3), (0, 0)]
    child.open(0).answer("++")
    win(child.open(1))
    child = Child(storage=child.storage)
    assert child.standings == [(3, 3), (1, 1)]
    assert child.open(1).part.game.status == "won"
    teacher = Teacher()
    teacher.take(child.link("Ana"))
    sums, game = teacher.book["rows"][0]["cells"]
    assert (sums["right"], sums["tried"], game["won"]) == (3, 4, True)


def test_every_child_gets_the_same_questions_and_they_differ():
    def asked(assignment):
        return [step.sample.question for step in Child(assignment).open(0).part.plan.steps]

    assert asked(SUMS) == asked(SUMS) != asked(replace(SUMS, seed=8))
    assert len({*asked(SUMS)}) == 3


def test_two_tabs_lose_nothing_even_when_one_is_behind():
    first = Child()
    second = Child(storage=first.storage, start=1_790_000_001)
    second.open(1).is_deaf = True
    first.open(0).answer("-+")
    win(second)
    second.is_deaf = False
    links = second.link("Ana"), first.link("Ana")
    assert first.standings == second.standings == [(1, 3), (1, 1)]
    assert links[0] == links[1]
    assert scores(*links) == {"Ana": (1, 2)}


def test_children_who_share_a_tablet_each_keep_their_own():
    child = Child().open(0).answer("++")
    ana = child.link("Ana")
    child.send({"do": "turn"})
    assert child.standings == [(0, 0), (0, 0)]
    ben = child.open(0).answer("-").link("Ben")
    child = Child(storage=child.storage)
    (other,) = child.shown["classmates"]
    child.send({"do": "turn", "desk": other["desk"]})
    assert (child.shown["name"], child.open(0).part.index) == ("Ana", 2)
    assert scores(ana, ben) == {"Ana": (2, 2), "Ben": (0, 1)}


def test_time_is_counted_but_not_a_long_pause():
    now = [0]
    child = Child()
    child.session._clock, child.session._counted_to = lambda: now[0], 0
    child.open(0)
    for now[0] in (10, 25, 5000):
        child.answer("?")
    child.open()
    now[0] = 5050
    assert child.open(0).session.works.current.standings[0]["seconds"] == 10 + 15 + 120


def test_the_settings_reach_a_game_and_a_lessons_game(tmp_path):
    write_notebook(tmp_path / "mine.ipynb", PLAYING)
    items = Item("game", "fifteens", deal="47"), Item("lesson", "mine")
    assignment = Assignment("", items, 1, True, True, True, True, "fr")
    child = Child(assignment, lessons=lessons_in(tmp_path))
    tables = child.open(0).part, child.open(1).part.parts()["task"].parts()["table"]
    for settings in (table.settings for table in tables):
        assert (settings.face, settings.show_sum, settings.guard) == ("numerals", False, True)
    page = child.shown["page"]
    assert (page["lang"]["group"], page["read_aloud"]["group"]) == ("fr", True)


def test_an_item_that_this_host_lacks_is_named_and_the_rest_work():
    child = Child(Assignment("", (Item("lesson", "hers"), Item("skill", "new"), *SUMS.items)))
    assert "hers" in child.open(0).shown["problem"]
    assert "new" in child.open(1).shown["problem"]
    assert child.open(2).answer("+").standings[2] == (1, 3)


def test_in_a_class_answers_go_to_the_records_and_nothing_is_handed_in():
    events = []
    child = Child(pupil="k", sink=events.append).open(0).answer("-+")
    assert [(each["type"], each["lesson"]) for each in events] == [("attempt", None)] * 2
    assert not child.shown["needs_handing_in"]
    assert child.session.works.current.events == []
    win(child.answer("++").open(1))
    steps = [(each["lesson"], each["step"]) for each in events if each["type"] == "step"]
    assert steps == [(f"assignment.{SUMS.id}", 2)]


def test_unreadable_work_is_set_aside_and_erased_work_stays_erased():
    child = Child().open(0).answer("+")
    assert Child(storage=dict.fromkeys(child.storage, "{")).set_aside == ["{"]
    child.storage.clear()
    assert child.catch_up().standings == [(0, 0), (0, 0)]
    assert child.storage == {}
