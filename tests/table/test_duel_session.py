import json
from pathlib import Path

import pytest

from fifteens_widget import Duel, DuelTable
from fifteens_widget.protocol import Visit
from fifteens_widget.table import TableSession
from fifteens_widget.table.duels import DuelSession
from tests import pupil

KEPT = (Path(__file__).parents[1] / "samples/duel-kept-v1.json").read_text("utf-8")
NAME = "duel:pile-duel"


def table(game="pile-duel", **options):
    return DuelSession(Duel(game, 47), **options)


def do(session, *steps):
    """A number is a card to tap, a truth value a call, and a word any other command."""
    for step in steps:
        if isinstance(step, bool):
            command = {"do": "call", "claim": step}
        elif isinstance(step, int):
            card = next(card for card in session.duel.board if card and card.rank == step)
            command = {"do": "play", "card": card.id}
        else:
            command = {"do": step}
        shown = session.handle(command)
    return shown


def page(query, kept=None):
    session = TableSession.for_page(Visit(query, is_whole=True))
    session.handle({"do": "stored", "documents": {NAME: kept}})
    return session


def test_the_robot_moves_once_when_asked_and_nobody_moves_for_it():
    session = table(against="exact")
    assert do(session, "reply", 4, 3)["notice"]["text"] == "Robot to play."
    assert len(session.duel.moves) == 1
    assert do(session, "reply", "reply")["moves"] == 2


def test_undo_and_redo_take_the_robots_move_with_yours():
    session = DuelSession(Duel(deal=1, first=1), against="easy")
    assert not do(session, "reply")["can_undo"]
    session.duel.play(session.duel.hint().card)
    moves = [do(session, step)["moves"] for step in ("reply", "undo", "undo", "redo", "restart")]
    assert moves == [3, 1, 1, 3, 1]


def test_a_hidden_total_is_never_said_until_the_pile_is_decided():
    session = table(show_sum=False)
    said = [do(session, step) for step in (4, 7, 3, False, 9)]
    assert [shown["awaits_call"] for shown in said] == [False, True, True, False, False]
    assert "11" not in json.dumps([(shown["notice"], shown["pile_sum"]) for shown in said])
    assert said[-1]["notice"]["text"] == "That would pass 15, so choose a smaller card."
    assert do(session, 2, True)["notice"]["text"] == "4 + 7 + 2 = 13, not 15. Moon takes the pile."


def test_a_hand_must_be_claimed_and_undo_lifts_the_card_first():
    session = table("three-to-fifteen", show_sum=False)
    assert do(session, 2, 1, 9, 3, 4)["winner"] is None
    assert do(session, False)["notice"]["text"] == "That was 2 + 9 + 4 = 15. Moon won!"
    assert do(session, "undo", 5, "undo")["moves"] == 4
    assert do(session, 4, True, 5)["notice"]["text"] == "2 + 9 + 4 = 15. Sun won!"


def test_a_hint_asks_before_it_shows():
    session = table()
    asked = do(session, 7, "hint")
    assert (asked["notice"]["gap"], asked["lit"]) == ({"whole": 15, "known": [7]}, [])
    assert [card[0] for card in do(session, "hint")["lit"]] == ["8"]


def test_a_game_is_reported_once_and_then_the_other_player_starts():
    events = []
    session = table(against="easy", visit=Visit(sink=events.append))
    pupil.play_out(session)
    do(session, "undo", "redo")
    assert events == [{"type": "game", "game": "pile-duel", "deal": "47", "won": True}]
    shown = do(session, "new")
    assert (shown["player"], [seat["wins"] for seat in shown["seats"]]) == (1, [1, 0])


def test_a_new_opponent_has_no_part_in_a_game_that_is_over():
    session = table(against="easy")
    pupil.play_out(session)
    assert session.handle({"do": "choose", "choices": {"square": True}})["winner"] == 0
    shown = session.handle({"do": "choose", "choices": {"against": "exact"}})
    assert (shown["moves"], [seat["wins"] for seat in shown["seats"]]) == (0, [0, 0])


@pytest.mark.parametrize("choices", [{"against": "cat"}, {"square": 3}, {"colour": True}])
def test_a_bad_choice_is_refused(choices):
    session = table()
    shown = session.handle({"do": "choose", "choices": choices})
    assert (shown["notice"]["event"], shown["choices"]["against"]) == ("refused", "friend")


def test_the_frozen_document_is_carried_on_in_the_middle_of_a_call():
    shown = page("game=pile-duel", KEPT).snapshot()
    duel = shown["parts"]["duel"]
    assert (duel["awaits_call"], duel["pile_sum"]["text"]) == (True, "4 + 3 + 2")
    assert [seat["wins"] for seat in duel["seats"]] == [2, 1]
    assert shown["documents"][NAME] == {"text": None, "is_unreadable": False}


def test_a_link_to_another_deal_leaves_the_kept_game_until_a_card_moves():
    session = page("game=Pile+Duel&deal=5&against=easy", KEPT)
    shown = session.snapshot()
    assert (shown["parts"]["duel"]["moves"], shown["documents"][NAME]["text"]) == (0, None)
    assert shown["keeping"]["address"] == "game=pile-duel&deal=5&against=easy"
    do(session.duels.shown, "new")
    assert session.snapshot()["keeping"]["address"] == "game=pile-duel&against=easy"


@pytest.mark.parametrize("kept", ["{", "[]", KEPT.replace('"version": 1', '"version": 2', 1)])
def test_what_cannot_be_read_is_set_aside(kept):
    assert page("game=pile-duel", kept).snapshot()["documents"][NAME]["is_unreadable"]


def test_a_bad_address_says_why_over_a_playable_game():
    duel = page("game=pile-duel&against=cat").snapshot()["parts"]["duel"]
    assert "not “cat”" in duel["notice"]["text"]
    assert len(duel["free"]) == 9


def test_the_widget_follows_python_and_python_the_widget():
    widget = DuelTable(duel := Duel("three-to-fifteen"))
    duel.play(1, 2, 3, 9, 5)
    do(widget.session, 4)
    assert (widget.winner, len(widget.moves)) == (1, 6)
    widget.against, widget.duel = "exact", Duel("pile-duel")
    assert [seat["emblem"] for seat in widget.snapshot["seats"]] == ["sun", "robot"]
    assert "Pile duel" in widget._repr_mimebundle_()[0]["image/svg+xml"]
