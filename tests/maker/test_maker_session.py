import base64
import json
from pathlib import Path

import pytest
from hypothesis import given

from fifteens_widget import simulate
from fifteens_widget.engine import GAMES
from fifteens_widget.maker import MakerSession
from fifteens_widget.maker.fields import fields_of, rules_of
from fifteens_widget.maker.starts import starting_points
from fifteens_widget.protocol import Visit
from tests.harness import pseudo
from tests.random_rules import rule_sets, seeded

SAMPLE = Path(__file__).parents[1] / "samples" / "maker-v1.json"


def do(session, command, **fields):
    return session.handle({"do": command, **fields})


def change(session, way=None, **fields):
    return [do(session, "set", name=n, value=v, way=way) for n, v in fields.items()][-1]


def verdict(session):
    while (found := session.snapshot()["verdict"])["is_working"]:
        do(session, "measure")
    return found


def tab(query="", stored=None):
    session = MakerSession(visit=Visit(query, is_whole=True))
    do(session, "stored", documents={"maker": stored})
    return session


def written(session):
    return session.snapshot()["documents"]["maker"]["text"]


def reloaded(session):
    return tab(session.snapshot()["own_query"], written(session))


@pytest.mark.parametrize("name", starting_points())
def test_the_form_can_show_every_starting_point(name):
    rules = starting_points()[name]
    assert rules_of(json.loads(json.dumps(fields_of(rules)))) == rules


@pytest.mark.slow
@seeded
@given(rule_sets())
def test_the_form_keeps_how_any_game_plays(rules):
    again = rules_of(json.loads(json.dumps(fields_of(rules))))
    for name in ("direct_sets", "pile_sets", "layout", "ranks", "passes", "refill", "stays"):
        assert getattr(again, name) == getattr(rules, name)


def test_the_rates_are_those_of_the_simulator():
    session = MakerSession()
    for rate, strategy in zip(verdict(session)["rates"], ("random", "fewest"), strict=False):
        deals = int(rate["basis"].split()[-2].replace(",", ""))
        assert rate["share"] == simulate(session.rules, strategy, deals).rate > 0


def test_rules_that_add_up_but_are_not_won_get_advice_too():
    session = MakerSession()
    change(session, rows="1")
    found = verdict(session)
    assert found["title"] == "This game is hardly ever won"
    assert "Use a 3 × 3 board" in dict(found["suggestions"]).values()


@pytest.mark.parametrize("start", ["make-20-with-three", "never-over-15", "tens"])
def test_a_title_that_nobody_typed_follows_the_total(start):
    session = MakerSession()
    do(session, "start", id=start)
    snapshot = change(session, way=0, total="17")
    assert (session.rules.title, session.rules.practises) == ("Make 17", "")
    assert snapshot["parts"]["table"]["rules"]["title"] == "Make 17"
    do(session, "undo")
    assert session.rules == starting_points()[start]


def test_her_own_title_stays_through_a_new_total_a_suggestion_and_a_reload():
    session = tab()
    change(session, title="Room 13's game")
    change(session, way=0, total="13")
    do(session, "accept", id=verdict(session)["suggestions"][0][0])
    assert (session.rules.title, session.rules.pile[0].total) == ("Room 13's game", 12)
    assert change(reloaded(session), way=0, total="10")["title"] == "Room 13's game"


@pytest.mark.parametrize("typed", ["10", " 10 ", "\u0661\u0660", "\uff11\uff10", "ten", "10.0"])
def test_a_field_reads_a_number_as_everywhere_else(typed):
    session = MakerSession()
    change(session, way=0, total=typed)
    assert session.rules.pile[0].total == 10
    do(session, "step", name="total", by=-1, way=0)
    assert session.rules.pile[0].total == 9


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"rows": "7"}, "rows must be a whole number from 1 to 6, not “7”."),
        ({"rows": ""}, "rows must be a whole number from 1 to 6."),
        ({"rows": "2.5"}, "not “2.5”"),
        ({"cards": []}, "The deck is empty"),
        ({"cards": [99]}, "from 1 to 20"),
        ({"title": "a\u202eb"}, "invisible character"),
    ],
)
def test_a_refused_change_keeps_the_last_rules_and_outlasts_a_reload(fields, cause):
    session = tab()
    before = session.rules
    assert cause in change(session, **fields)["verdict"]["text"]
    assert session.rules == before
    assert cause in reloaded(session).snapshot()["verdict"]["text"]
    assert do(session, "undo")["verdict"]["kind"] == "good"


@pytest.mark.parametrize(
    "command",
    [
        {"do": "set", "name": "ways", "value": []},
        {"do": "set", "name": "shape", "value": "circle"},
        {"do": "set", "name": "title", "value": True},
        {"do": "set", "name": "total", "value": "9", "way": 1},
        {"do": "step", "name": "title", "by": 1},
        {"do": "step", "name": "total", "by": 1},
        {"do": "open", "content": "not base 64"},
    ],
)
def test_what_no_form_would_send_changes_nothing(command):
    snapshot = MakerSession().handle(command)
    assert snapshot["problem"]
    assert not snapshot["can_undo"]


@pytest.mark.parametrize(
    "tap",
    [
        {"do": "start", "id": "pyramid"},
        {"do": "open", "content": base64.b64encode(b"total = 9").decode()},
        {"do": "remove-way", "way": 0},
    ],
)
def test_a_tap_that_replaces_her_work_can_be_undone(tap):
    session = MakerSession()
    do(session, "add-way")
    change(session, title="Ours", rows="4")
    ours = session.rules
    session.handle(tap)
    after = session.rules
    assert after != ours
    do(session, "undo")
    assert session.rules == ours
    do(session, "redo")
    assert session.rules == after


def test_a_second_tap_on_remove_does_not_take_the_next_set():
    session = MakerSession(GAMES["fifteens"])
    key = do(session, "add-way")["key"]
    for _ in range(2):
        snapshot = do(session, "remove-way", way=0, key=key)
    assert len(snapshot["form"]["ways"]) == 2


def test_her_game_is_still_there_after_another_start_and_a_reload():
    session = tab()
    change(session, title="Ours")
    do(session, "site", site="school.example")
    do(session, "start", id="nines")
    again = reloaded(session)
    assert again.rules == GAMES["nines"]
    snapshot = do(again, "start", id=again.snapshot()["own"][0]["id"])
    assert (snapshot["title"], snapshot["sharing"]["site"]) == ("Ours", "school.example")
    assert tab("", written(session)).rules.title == "Ours"


def test_an_older_tab_catches_up_and_two_games_are_both_kept():
    first = tab()
    change(first, title="One")
    second = reloaded(first)
    change(second, rows="4")
    do(second, "start", id="tens")
    change(second, title="Two")
    do(first, "stored", documents={"maker": written(second)})
    snapshot = change(first, columns="5")
    assert (first.rules.layout.rows, first.rules.layout.columns) == (4, 5)
    assert [each["title"] for each in snapshot["own"]] == ["One", "Two"]


def test_the_frozen_drafts_open():
    snapshot = tab(stored=SAMPLE.read_text()).snapshot()
    assert (snapshot["title"], snapshot["sharing"]["site"]) == ("Our twelves", "school.example")
    assert "not “9”" in snapshot["verdict"]["text"]


@pytest.mark.parametrize("text", ["", "[]", '{"version": 2}', "[" * 9999], ids=len)
def test_unreadable_drafts_are_set_aside(text):
    assert tab(stored=text).snapshot()["documents"]["maker"]["is_unreadable"]


def test_a_damaged_address_is_explained():
    assert "damaged" in tab("rules=1abc").snapshot()["not_opened"]


def test_the_language_changes_the_words_but_not_the_game():
    english, other = tab(), tab(f"lang={pseudo.TAG}")
    sharing, theirs = (change(each, way=0, total="13")["sharing"] for each in (english, other))
    assert theirs["toml"] == sharing["toml"]
    assert theirs["query"] == f"{sharing['query']}&lang={pseudo.TAG}"
    found = verdict(other)
    words = [found["title"], found["text"], *dict(found["suggestions"]).values(), *theirs["brief"]]
    assert pseudo.english_in(*words) == []


def test_a_number_may_be_typed_in_the_pages_language():
    session = tab("lang=fr")
    change(session, way=0, total="dix-sept")
    assert "17" in reloaded(session).rules.title
