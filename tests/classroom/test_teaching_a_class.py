"""Groups, sending, checks and the whiteboard, through the tabs' sessions."""

import time
from contextlib import closing

import pytest

from fifteens_widget.classroom.records import groups as groups_module
from fifteens_widget.classroom.records.logbook import Logbook
from fifteens_widget.classroom.records.register import Records
from fifteens_widget.classroom.room import Room
from fifteens_widget.classroom.teacher.board_tab import BoardTab
from fifteens_widget.classroom.teacher.desk import Desk
from fifteens_widget.classroom.teacher.groups_tab import GroupsTab
from fifteens_widget.classroom.teacher.live_tab import LiveTab
from fifteens_widget.classroom.teacher.sending import assignment_at, send_assignment
from fifteens_widget.classroom.teacher.teacher_session import TABS, TeacherSession
from fifteens_widget.hosting.notebooks import bundled_notebooks
from fifteens_widget.protocol import Visit
from fifteens_widget.teaching import TaskSession, make_task
from fifteens_widget.teaching.assignments import Assignment, Item
from fifteens_widget.teaching.checks import CheckSession
from tests.harness import pseudo

STORIES = Assignment("Stories", (Item("skill", "story"),))
PILE = "03-the-pile.ipynb"


@pytest.fixture
def room(empty_room):
    empty_room.records.add_pupils(empty_room.group, ["Ada Q", "Ben Q", "Cy Q"])
    return empty_room


def tab(kind, room, query=""):
    return kind(Desk(Visit(query), room, bundled_notebooks()))


def ids(room):
    return [pupil.id for pupil in room.records.pupils(room.group)]


def called(room):
    """Where each pupil's next page would take her."""
    calls = [room.unanswered_call(pupil, room.seat(pupil)) for pupil in ids(room)]
    return [call and call.address.partition("?")[0] for call in calls]


def answer_wrongly(room, pupil, task, answer="24"):
    with closing(Logbook(room.records.path)) as logbook:
        visit = Visit(sink=lambda event: logbook.add(pupil, event))
        TaskSession(task, visit=visit).receive({"do": "check", "answer": answer})


def test_each_group_has_its_own_assignment_after_a_restart(room):
    (ada, ben, cy), groups = ids(room), tab(GroupsTab, room)
    for name, pupil, kind in [("Red", ada, "lesson"), ("Blue", ben, "skill")]:
        red = groups.handle({"do": "save", "group": None, "name": name, "pupils": [pupil]})
        groups.receive({"do": "new", "to": ["editor"]})
        groups.receive({"do": "add", "kind": kind, "to": ["editor"]})
        said = groups.handle({"do": "send", "group": red["target"]})["answer"]["value"]
        assert said == f"Sent to {name}."
    room.groups.note_answered(ada, room.groups.call_for(ada))

    with closing(Records(room.records.path)) as records:
        again = Room(records, records.open_class(), 35)
        sent = [assignment_at(again.groups.call_for(pupil).address) for pupil in (ada, ben)]
        assert [each.items[0].kind for each in sent] == ["lesson", "skill"]
        assert again.groups.call_for(cy) is None
        assert called(again) == [None, "/assignment.ipynb", None]
        assert Room(records, records.open_class("Elm"), 35).groups.all() == []


def test_the_later_sending_counts_and_can_be_taken_back(room, monkeypatch):
    red = room.groups.make("Red", ids(room)[:1])
    send_assignment(room, STORIES, red.id)
    monkeypatch.setattr(groups_module.time, "time", lambda: 0)  # The clock has been put back.
    tab(LiveTab, room).receive({"do": "send", "page": PILE})
    groups = tab(GroupsTab, room)
    assert called(room) == [f"/{PILE}"] * 3
    assert groups.snapshot()["groups"][0]["is_overruled"]
    groups.receive({"do": "send-again", "group": red.id})
    assert called(room) == ["/assignment.ipynb", f"/{PILE}", f"/{PILE}"]
    groups.receive({"do": "take-back", "group": None})
    assert called(room) == ["/assignment.ipynb", None, None]


def test_a_pupil_is_in_one_group_and_follows_it(room):
    ada, ben, cy = ids(room)
    stranger = room.records.add_pupil(room.records.add_class("Elm"), "Di").id
    red = room.groups.make("Red", [ada, ben, cy, stranger])
    blue = room.groups.make("Blue", [])
    send_assignment(room, STORIES, blue.id)
    room.groups.change(blue.id, "Green", [ben])
    assert called(room) == [None, "/assignment.ipynb", None]
    room.records.place(cy, room.records.class_called("Elm"))
    assert [(g.name, g.members) for g in room.groups.all()] == [("Red", (ada,)), ("Green", (ben,))]
    room.groups.delete(red.id)
    assert ids(room) == [ada, ben]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ({"do": "save", "group": None, "name": " ", "pupils": []}, "type a name"),
        ({"do": "save", "group": None, "name": "RED ", "pupils": []}, "Another group"),
        ({"do": "save", "group": 10**30, "name": "X", "pupils": []}, "deleted"),
        ({"do": "send", "group": None}, "Add something"),
        ({"do": "paste", "link": "my work"}, "whole link"),
        ({"do": "paste", "link": f"/?assignment={STORIES.link[:9]}"}, "damaged"),
    ],
)
def test_a_mistake_is_explained_and_changes_nothing(room, command, words):
    before = [room.groups.make("Red", ids(room))]
    assert words in tab(GroupsTab, room).handle(command)["problem"]
    assert (room.groups.all(), room.groups.call_to_all()) == (before, None)


def test_a_game_for_two_is_sent_to_pairs(room):
    shown = tab(LiveTab, room).handle({"do": "deal", "game": "pile-duel", "deal": "47"})
    assert shown["sent_to"] == "Pile duel"
    assert room.groups.call_to_all().address == "/play.ipynb?game=pile-duel&deal=47&against=friend"


def test_a_link_made_elsewhere_can_be_sent(room):
    groups = tab(GroupsTab, room)
    groups.receive({"do": "paste", "link": f" https://school.example/?assignment={STORIES.link}."})
    assert groups.handle({"do": "send", "group": None})["sent_to"] == "Stories"


def test_a_lessons_checks_are_a_pair_until_another_day(room, monkeypatch):
    live = tab(LiveTab, room)

    def send(phase):
        live.receive({"do": "send", "page": PILE, "phase": phase})
        return room.groups.call_to_all().address.removeprefix("/check.ipynb?check=03-the-pile&")

    phases = ["before", "after", "before"]
    assert [*map(send, phases)] == [f"phase={phase}" for phase in phases]
    monkeypatch.setattr(groups_module, "start_of_today", lambda: time.time() + 60)
    assert [*map(send, phases[:2])] == ["phase=before&series=2", "phase=after&series=2"]
    refused = live.handle({"do": "send", "page": "08-luck-or-skill.ipynb", "phase": "after"})
    assert "no check" in refused["problem"]


def test_a_card_follows_a_check_and_gives_no_verdict_on_the_way(room):
    live, ada = tab(LiveTab, room), ids(room)[0]
    live.receive({"do": "send", "page": PILE, "phase": "before"})
    room.seat(ada)
    with closing(Logbook(room.records.path)) as logbook:
        query = room.groups.call_to_all().address.partition("?")[2]
        check = CheckSession(Visit(query, sink=lambda event: logbook.add(ada, event)))
        check.receive({"do": "stored", "documents": dict.fromkeys(check.documents())})
        states = []
        for _ in range(8):
            check.receive({"do": "skip"})
            card = live.snapshot()["pupils"][0]
            states.append(card["state"])
    assert states == ["working"] * 7 + ["finished"]
    assert card["place"] == "Check before “The pile”"


def test_the_class_keeps_its_language_and_read_aloud(room):
    started_in = Room(room.records, room.group, 35, lang="en")
    tab(LiveTab, started_in).receive({"do": "set-up", "lang": pseudo.TAG, "read_aloud": True})
    for each in (started_in, room):
        assert (each.lang, each.read_aloud) == (pseudo.TAG, True)
    assert Room(room.records, room.group, 35, lang="en").lang == "en"


def test_the_seats_of_those_away_can_be_freed(room):
    ada, ben, cy = ids(room)
    room.size = 2
    room.seat(ada).last_seen -= 60
    room.seat(ben)
    assert room.seat(cy) is None
    tab(LiveTab, room).receive({"do": "free-seats"})
    assert room.seat(cy)
    assert room.seats.keys() == {ben, cy}


def test_the_whiteboard_shows_a_wrong_answer_and_never_a_name(room):
    for pupil in ids(room)[:2]:
        answer_wrongly(room, pupil, make_task("missing-part", fact=(9, 6)))
    board = tab(BoardTab, room)
    (wrong,) = board.snapshot()["wrong"]
    assert (wrong["question"], wrong["answer"], wrong["pupils"]) == ("9 + □ = 15", "24", 2)
    assert " Q" not in str(board.snapshot())
    view = board.handle({"do": "show", "attempt": wrong["attempt"]})
    assert view["discussed"] == {"question": "9 + □ = 15", "answer": "24"}
    assert " Q" not in str(view)
    modelled = board.handle({"do": "check", "answer": "6", "to": ["task"]})
    assert modelled["parts"]["task"]["done"]
    assert len(room.records.read("SELECT * FROM attempts")) == 2
    other = Room(room.records, room.records.open_class("Elm"), 35)
    assert not tab(BoardTab, other).handle({"do": "show", "attempt": wrong["attempt"]})["discussed"]


def test_the_whiteboard_shows_any_step_and_any_deal(room):
    board = tab(BoardTab, room)
    view = board.handle({"do": "lesson", "page": PILE})
    steps = range(len(view["steps"]))
    shown = [board.handle({"do": "go", "step": step}) for step in (*steps, 99)]
    assert [view["step"] for view in shown] == [*steps, steps[-1]]
    assert all(view["parts"]["task"]["prompt"] for view in shown)
    view = board.handle({"do": "deal", "game": "nines", "deal": "47"})
    assert (view["parts"].keys(), view["parts"]["table"]["deal"]) == ({"table"}, "47")
    assert not board.handle({"do": "clear"})["is_showing"]


def test_only_the_open_tab_exists_and_a_pause_shows_on_all(room):
    teacher = tab(TeacherSession, room)
    teacher.receive({"do": "pause", "on": True})
    for name in TABS:
        view = teacher.handle({"do": "open", "tab": name})
        assert ([*view["parts"]], view["is_paused"]) == ([name], True)
    room.change_to(room.records.open_class("Elm"))
    assert not room.is_paused
