import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fifteens_widget import Game, solve
from fifteens_widget.engine import GAMES
from fifteens_widget.protocol import Visit
from fifteens_widget.table import TableSession


def test_the_pile_shows_its_sum_as_it_grows(view):
    view.pile("5D 3H")
    readout = view.snapshot["readout"]
    assert (readout["text"], readout["note"]) == ("5 + 3 = 8", "7 to go")
    assert view.snapshot["talon"]["waits"]
    view.pile("7H")
    assert view.said == "5 + 3 + 7 = 15. Cleared!"
    assert view.snapshot["notice"]["spoken"].startswith("New: 2 of spades")


def test_a_hidden_sum_is_nowhere_in_the_snapshot(view_of):
    view = view_of(show_sum=False)
    view.pile("5D 3H")
    assert view.snapshot["readout"]["text"] == "5 + 3"
    assert "= 8" not in json.dumps(view.snapshot)
    assert "to go" not in json.dumps(view.snapshot)


def test_high_cards_tick_off_places(view_of):
    view = view_of(Game.from_cards("fifteens", "KH TS JC QD"))
    view.pile("KH TS")
    places = view.snapshot["readout"]["places"]
    assert [place["label"] for place in places if place["filled"]] == ["10", "K"]
    assert view.snapshot["readout"]["spoken"] == "Needs J and Q"


def test_a_dead_pile_offers_the_way_back(view):
    view.pile("9H 7H KD 2D")
    assert view.snapshot["status"] == "stuck"
    view.press("Undo to before it went wrong")
    assert (view.snapshot["pile"], view.snapshot["status"]) == (["9H"], "playing")


@pytest.mark.parametrize("name", GAMES)
def test_a_snapshot_keeps_the_talon_to_itself(name, view_of):
    view = view_of(Game(name, 1))
    hidden = view.game.position.talon[1 if view.game.talon_top else 0 :]
    text = json.dumps(view.snapshot)
    assert [card for card in hidden if f'"{card.id}"' in text] == []


def test_a_command_gets_one_snapshot_which_acknowledges_it(view):
    view.pile("5D")
    assert len(view.snapshots) == 2
    assert view.snapshot["handled"] == {"view": 1}


def test_a_repeated_message_counts_once(view):
    view.pile("5D 3H")
    undo = view.message("undo")
    view.session.handle(undo)
    view.session.handle(undo)
    assert view.snapshot["pile"] == ["5D"]


def test_a_stale_card_is_refused(view):
    view.pile("5D 5D")
    assert view.snapshot["pile"] == ["5D"]
    assert "is on the pile" in view.said


def test_a_stale_card_does_not_move_its_twin(view_of):
    view = view_of(Game.from_cards("eighteens", "AH AH 2C"))
    view.send("remove", cards=["AH"])
    view.send("remove", cards=["AH"])
    assert view.snapshot["free"] == ["AH2", "2C"]


def test_a_command_for_an_earlier_game_is_dropped(view):
    late = view.message("pile", card="5D") | {"view": "another"}
    view.send("new", deal="1")
    view.session.handle(late)
    assert view.snapshot["pile"] == []


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["face", "guard", "winnable_only", "x"]), inner)
    ),
    max_leaves=5,
)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    name=st.sampled_from(sorted(TableSession.commands)) | anything,
    details=st.dictionaries(
        st.sampled_from(["card", "cards", "deal", "game", "settings", "view", "number"]), anything
    ),
    raw=anything,
)
def test_no_message_raises(name, details, raw):
    session = TableSession(Game(deal=1))
    session.handle(raw)
    assert session.game.moves == ()
    assert "not understood" in session.snapshot()["notice"]["text"]
    session.handle({"do": name, "view": "v", "number": 1, "key": session.key} | details)
    json.dumps(session.snapshot(), allow_nan=False)


@pytest.mark.parametrize(
    ("details", "complaint"),
    [({"deal": "12b"}, "whole number"), ({"game": "snap"}, "no game called")],
)
def test_a_bad_choice_keeps_the_game(view, details, complaint):
    view.pile("5D")
    view.send("new", **details)
    assert complaint in view.said
    assert view.snapshot["pile"] == ["5D"]


@pytest.mark.parametrize(
    ("query", "game", "deal", "said"),
    [
        ("game=nines&deal=47", "nines", "47", "Tap"),
        ("Game=Block+Ten&DEAL=%2047", "block-ten", "47", "Tap"),
        ("game=nines&deal=0", "nines", None, "whole number"),
        ("game=snap", "fifteens", None, "no game called"),
        ("deal=" + "1" * 9000, "fifteens", None, "at most"),
    ],
    ids=range(5),
)
def test_an_address_always_gives_a_table(query, game, deal, said):
    snapshot = TableSession.for_page(Visit(query)).snapshot()
    assert snapshot["rules"]["id"] == game
    assert deal in (None, snapshot["deal"])
    assert said in snapshot["notice"]["text"]


def test_only_a_win_says_won(view):
    for move in solve(view.game).moves:
        assert "won" not in view.said
        view.game.play(move)
    assert "won" in view.said


def test_a_lesson_table_does_not_offer_another_deal(view_of):
    view = view_of(Game.from_cards("fifteens", "6H 9S"), controls="play")
    view.send("remove", cards=["6H", "9S"])
    assert [action["label"] for action in view.snapshot["notice"]["actions"]] == ["Review"]


def test_the_picker_lists_every_game_with_its_chance(view):
    games = {game["id"]: game for game in view.send("games")["games"]}
    assert list(games) == list(GAMES)
    assert games["fifteens"]["chance"] == "Over 99.9% of deals can be won"
    assert games["nines"]["chance"].startswith("5.5%")
    assert games["nines"]["thumbnail"].startswith("<svg")


@pytest.mark.parametrize(
    ("name", "opening"),
    [
        ("fifteens", "Tap any cards from ace to 9 that make 15, or one each"),
        ("tens", "Tap two cards from ace to 9 that make 10, or four of a kind"),
        ("elevens", "Tap two cards from ace to 10 that make 11, or one each"),
        ("eighteens", "Tap an ace by itself, or three different cards"),
    ],
)
def test_the_opening_line_gives_every_way_for_a_card_to_leave(name, opening, view_of):
    assert view_of(Game(name, 47)).said.startswith(opening)
