"""What the lessons for ages 5 to 8 ask of a child's reading, and the tasks that they brought."""

import re
from random import Random

import pytest

from fifteens_widget import FifteensError
from fifteens_widget.kit import TWENTIES, Difference, Sum
from fifteens_widget.pictures.sums import Bond
from fifteens_widget.protocol import Visit
from fifteens_widget.teaching import LESSONS, TaskSession, make_task, recalled, task_for_fact
from fifteens_widget.teaching.lessons import CourseSession, LessonFile, Plan, load_lesson
from fifteens_widget.teaching.lessons.lesson_progress import document_for
from tests import pupil
from tests.teaching.lesson_tabs import Tab

YOUNG = [info for info in LESSONS if info.number in (1, 2, 3, 4, 10, 11, 12)]
MOST_WORDS = 12


def replies_of(step):
    """To every small number, to taps at random, to each rung of help, and to the right answer."""
    rng, task = Random(step.id), step.make()

    def after(command):
        task.handle(command)
        return [task.note] if task.note else []

    for _ in range(40):
        task = step.make() if task.done else task
        groups = task.controls().get("groups", [])
        taps = [pupil.tap(item, not item.get("on")) for each in groups for item in each["items"]]
        yield from after(rng.choice([*taps, pupil.CHECK, pupil.CHECK]))
    for answer in range(32) if task.kind == "number" else ():
        task = step.make()
        yield from after({"do": "check", "answer": str(answer)})
    task = step.make()
    for _ in range(4):
        yield from after(pupil.HELP)
    while not task.done:
        for command in pupil.right_commands(task):
            yield from after(command)


@pytest.mark.slow
@pytest.mark.parametrize("info", YOUNG, ids=lambda info: info.id)
def test_every_reply_is_one_short_sentence_and_every_choice_a_picture_or_a_number(info):
    steps = load_lesson(pupil.NOTEBOOKS / info.notebook).steps
    for step in (step for step in steps if step.sample.kind not in ("play", "example")):
        for item in (item for group in step.sample.snapshot()["groups"] for item in group["items"]):
            assert "svg" in item or not re.search(r"[a-z]", item.get("text", "")), item
        for note in set(replies_of(step)):
            assert not re.search(r"[.!?]\s", note.text), note
            assert len(re.findall(r"[^\W\d]+", note.text)) <= MOST_WORDS, note
            step.sample.note = note
            assert note.tone in ("right", "help") or step.sample.snapshot()["note"]["sign"], note


def test_a_bond_shows_what_is_known_and_asks_for_the_rest():
    def bond(*parts, **options):
        (panel,) = Sum(*parts, views="bond", **options).panels()
        return panel

    assert bond(target=9) == Bond(9, (None, None))
    assert bond(6, target=9) == Bond(9, (6, None))
    assert bond(6, 3, target=9) == bond(6, 3) == Bond(9, (6, 3))
    assert bond(6, 5, target=9, show_total=False) == Bond(None, (6, 5))
    assert "A number bond: 9 is 6 and how many." in bond(6, target=9).svg()


def test_a_difference_keeps_its_answer_back_and_is_never_negative():
    for up in (False, True):
        drawn = Difference(35, 9, show_answer=False, up=up).svg()
        assert "26" not in re.sub(r"<[^>]*>", " ", drawn)
    with pytest.raises(FifteensError, match="15 cannot be taken from 9"):
        Difference(9, 15)


@pytest.mark.parametrize(
    "orders", ["9 6 15, 6 9 15, 15 9 6, 15 6 9", "6 9 15, 9 6 15, 15 6 9, 15 9 6"]
)
def test_four_facts_are_taken_in_either_order_and_a_repeat_is_no_mistake(orders):
    task = make_task("fact-family", fact=(9, 6))
    first, *others = orders.split(", ")
    for order in [first, first, *others]:
        for card in pupil.Screen(task).cards(map(int, order.split())):
            task.handle(pupil.tap(card))
    assert (task.done, [attempt.right for attempt in task.attempts]) == (True, [True] * 4)


def test_number_cards_are_never_shown_or_recorded_as_court_cards():
    lesson, events = Plan("Mine", TWENTIES), []
    lesson.explore("Make 20.", "12 8 11 9")
    lesson.example(13, 7)
    lesson.clear("Make 20.", "12 8 11 9")
    lesson.task("missing-part", fact=(12, 8))
    lesson.task("predict-total", fact=(11, 9))
    lesson.task("fact-family", fact=(4, 8))
    for step in lesson.steps:
        session = TaskSession(step.make(), visit=Visit(sink=events.append))
        shown = f"{session.snapshot()} {pupil.finish(session, TWENTIES)}"
        assert not re.search("jack|queen|king of", shown), step
    assert recalled(events[0]["source"], "", "")[0] == "Make 20. Cards: 12 8 11 9."
    assert "queen" in make_task("missing-part", fact=(12, 1), rules="thirteens").picture()


def test_a_missed_fact_is_still_asked_as_an_addition():
    skills = {task_for_fact((4, 6), seed).skill for seed in range(40)}
    assert skills == {"fill-frame", "missing-part", "predict-total", "how-many-more", "balance"}


def test_the_course_is_grouped_by_age_and_suggests_where_to_start():
    course = CourseSession([LessonFile.of(info) for info in LESSONS], Visit())

    def suggested(storage):
        tiles = course.handle({"do": "stored", "documents": storage})["lessons"]
        return {tile["number"]: tile["suggestion"] for tile in tiles if tile["suggestion"]}

    groups = course.describe()["groups"]
    assert [group["ages"] for group in groups] == ["5–8", "7–12", "11+"]
    assert [LESSONS[place].number for place in groups[0]["places"]] == [10, 1, 2, 3, 11, 12]
    assert suggested({}) == dict.fromkeys([10, 4, 8], "Start here")
    tab = Tab(plan := load_lesson(pupil.NOTEBOOKS / LESSONS[2].notebook), {})
    for index in range(len(plan.steps)):
        tab.finish()
        tab.go(index + 1)
        stored = {document_for(plan.id): tab.storage[document_for(plan.id)]}
        if index == 0:
            assert suggested(stored) == {3: "Carry on"}
    assert suggested(stored) == {11: "Start here"}
