import json
from pathlib import Path

import pytest

from fifteens_widget.protocol import Visit
from fifteens_widget.teaching import LESSONS
from fifteens_widget.teaching.checks import Check, CheckSession, can_be_checked
from fifteens_widget.teaching.lessons import LessonFile, lessons_in
from tests.harness import pseudo, write_notebook

CHECKED = [each for each in map(LessonFile.of, LESSONS) if can_be_checked(each)]
FOURTH = "check=04-how-many-more"
DOCUMENT = "check:04-how-many-more.before"


def opened(query=FOURTH, stored=None, sink=None, lessons=()):
    session = CheckSession(Visit(query, sink=sink), lessons)
    session.receive({"do": "stored", "documents": dict.fromkeys(session.documents(), stored)})
    return session


def give(session, do, **fields):
    return session.handle({"do": do, "to": ["task"], **fields})


def attempts(events):
    return [event for event in events if event["type"] == "attempt"]


def answer(session, task, *, rightly):
    """As a child would, from what is on show."""
    showing = session.snapshot()["parts"]["task"]
    items = [item for group in showing["groups"] for item in group["items"] if not item["off"]]
    if task.kind == "number":
        return give(session, "check", answer=task.short_answer if rightly else "99")
    if task.kind == "choice":
        right = task._asked.right
        options = zip(items, task._asked.options, strict=True)
        taps = [next(item for item, option in options if (option in right) == rightly)]
    elif task.kind == "counters":
        part = int(task.short_answer)
        taps = items[: part if rightly else part - 1 or 2]
    else:
        wanted, taps = list(task.solution()), []
        for item, card in zip(items, task.board, strict=True):
            if card.rank in wanted or not rightly:
                taps.append(item)
                wanted.remove(card.rank) if card.rank in wanted else None
    for item in taps:
        give(session, "tap", id=item["id"], on=True)
    return give(session, "check")


@pytest.mark.parametrize("lesson", CHECKED, ids=lambda lesson: lesson.id)
def test_before_and_after_ask_the_same_skills_and_right_answers_are_right(lesson):
    before, after = (Check(lesson, phase).tasks() for phase in ("before", "after"))
    assert [(t.skill, t.level) for t in before] == [(t.skill, t.level) for t in after]
    assert sum(a.gist() != b.gist() for a, b in zip(before, after, strict=True)) >= 6
    events = []
    session = opened(f"check={lesson.id}&phase=after", sink=events.append)
    for task in after:
        view = answer(session, task, rightly=True)
    assert [each["is_right"] for each in view["marked"]] == [True] * 8
    said = {(e["check"], e["phase"], e["lesson"], e["help"], e["right"]) for e in attempts(events)}
    assert (said, len(attempts(events))) == ({(lesson.id, "after", lesson.id, 0, True)}, 8)
    assert events[-1]["step"] == events[-1]["steps"] == 8


def test_nothing_is_marked_or_helped_until_the_end():
    events = []
    right, wrong = opened(), opened(sink=events.append)
    tasks = Check(LessonFile.of(next(each for each in LESSONS if each.number == 4))).tasks()
    for place, task in enumerate(tasks, 1):
        asked = wrong.snapshot()["parts"]["task"]
        assert {**give(wrong, "help")["parts"]["task"], "turn": 0} == {**asked, "turn": 0}
        views = answer(right, task, rightly=True), answer(wrong, task, rightly=False)
        assert [view["place"] for view in views] == [place, place]
        if place < 8:
            seen = [{**view["parts"]["task"], "key": 0, "turn": 0} for view in views]
            assert seen[0] == seen[1]
            assert views[1]["marked"] == []
    assert [event["right"] for event in attempts(events)] == [False] * 8
    assert views[1]["marked"][0]["answer"] == "99"


def test_a_second_tap_or_an_empty_answer_uses_up_no_question():
    session = opened()
    first = session.snapshot()
    assert give(session, "check", answer="")["place"] == 0
    for _ in range(2):
        give(session, "check", answer="3", key=first["parts"]["task"]["key"])
    assert session.handle({"do": "skip", "key": first["key"]})["place"] == 1
    give(session, "tap", id="0-0", on=True)
    items = give(session, "tap", id="0-1", on=True)["parts"]["task"]["groups"][0]["items"]
    assert [item["on"] for item in items] == [False, True, False]
    assert session.progress == (1, 8)


def test_a_reload_gives_no_second_try():
    events = []
    session = opened(sink=events.append)
    stored = session.handle({"do": "skip"})["documents"][DOCUMENT]["text"]
    assert opened(stored=stored, sink=events.append).progress == (1, 8)
    assert [(event["answer"], event["right"]) for event in attempts(events)] == [("?", False)]


def test_an_answer_that_is_not_saved_is_asked_again():
    def full_disk(event):
        raise OSError

    view = give(opened(sink=full_disk), "check", answer="3")
    assert (view["place"], view["parts"]["task"]["note"]["id"]) == (0, "not-saved")


def test_the_frozen_sample_opens_in_any_language():
    sample = (Path(__file__).parents[1] / "samples/check-v1.json").read_text()
    session = opened(f"{FOURTH}&lang={pseudo.TAG}", sample)
    assert session.progress == (3, 8)
    for _ in range(5):
        view = session.handle({"do": "skip"})
    assert [each["is_right"] for each in view["marked"]][:3] == [False, True, False]
    assert pseudo.english_in(view["title"], view["marked"][1]["answer"]) == []


@pytest.mark.parametrize("text", ["{", "[]", json.dumps({"version": 2, "answers": []})])
def test_damaged_or_newer_answers_are_set_aside(text):
    assert opened(stored=text).snapshot()["documents"][DOCUMENT]["is_unreadable"]


@pytest.mark.parametrize("query", ["", "check=8", "check=x", "check=1&phase=x", "check=1&series=-"])
def test_a_bad_address_is_explained(query):
    assert "no check" in opened(query).snapshot()["trouble"]


def test_a_teachers_own_lesson_is_checked_on_its_own_tasks(tmp_path):
    code = 'from fifteens_widget.kit import Lesson\nlesson = Lesson("Mine")\nlesson.task("story")'
    write_notebook(tmp_path / "mine.ipynb", code)
    events = []
    opened("check=mine&series=2", None, events.append, lessons_in(tmp_path)).receive({"do": "skip"})
    assert [(each["skill"], each["check"]) for each in attempts(events)] == [("story", "mine.2")]
