import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fifteens_widget import Game, solve
from fifteens_widget.engine import GAMES
from fifteens_widget.pictures import position_svg, thumbnail_svg
from fifteens_widget.protocol import Visit
from fifteens_widget.table import TableSession
from fifteens_widget.text import speaking
from tests.harness import pseudo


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


@pytest.mark.parametrize(
    ("name", "deck", "commands", "total"),
    [
        ("fifteens", "8H 9S 7C 6D", [("remove", "8H 9S")], "17"),
        ("fifteens", "8H 3S 9C 7D", [("pile", "8H 3S")], "4"),
        ("fifteens", "8H 9S 7C", [("pile", "8H"), ("pile", "9S"), ("hint", "")], "17"),
        ("fifteens", "5H 8S 4C 7D 6D", [("pile", "5H"), ("remove", "8S 4C")], "17"),
        ("fifteens", "8H 3S 4C", [("pile", "8H 3S"), ("hint", ""), ("hint", "")], "11"),
        ("eighteens", "9H 8S 7C 2D KD", [("pile", "9H 8S"), ("pile", "7C")], "24"),
    ],
)
@pytest.mark.parametrize("guard", [False, True])
def test_no_notice_gives_away_a_hidden_total(name, deck, commands, total, guard, view_of):
    view = view_of(Game.from_cards(name, deck), show_sum=False, guard=guard)
    for do, cards in commands:
        *waiting, card = cards.split() or [None]
        view.send(do, cards=cards.split(), card=card, waiting=waiting)
        assert total not in view.said + view.snapshot["notice"]["spoken"]


def test_cards_that_were_meant_for_the_pile_are_refused_for_the_piles_reason(view_of):
    view = view_of(Game.from_cards("fifteens", "5H 8S 4C 7D 6D"))
    view.pile("5H")
    view.send("remove", cards=["8S", "4C"])
    assert view.said == "5 + 8 + 4 = 17, which is more than 15."


def test_waiting_cards_all_go_to_the_pile_or_none_does(view_of):
    view = view_of(Game.from_cards("elevens", "JH JS QC KD"))
    view.send("pile", card="JS", waiting=["JH"])
    assert (view.snapshot["pile"], view.snapshot["notice"]["event"]) == ([], "refused")


def test_a_link_carries_settings_until_the_player_changes_them():
    session = TableSession.for_page(Visit("deal=1&face=Numerals&show-sum=0&guard=on&token=x"))
    settings = session.handle({"do": "set", "settings": {"guard": False}})["settings"]
    assert (settings["face"], settings["show_sum"], settings["guard"]) == ("numerals", False, False)
    assert session.linked == {"face": "numerals", "show_sum": False}


@pytest.mark.parametrize(("query", "said"), [("face=big", "big"), ("guard=maybe", "1 or 0")])
def test_a_bad_setting_in_a_link_is_named_and_the_deal_is_kept(query, said):
    snapshot = TableSession.for_page(Visit(f"deal=47&{query}")).snapshot()
    assert said in snapshot["notice"]["text"]
    assert snapshot["deal"] == "47"


@pytest.mark.parametrize("name", GAMES)
def test_the_rules_are_two_or_three_pictures_of_real_sets(name, view_of):
    rules = view_of(Game(name, 1)).snapshot["rules"]
    assert len(rules["examples"]) in (2, 3)
    sets = rules["sets"] + rules["pile_sets"]
    assert all("".join(each["ranks"]) in sets for each in rules["examples"])


@pytest.mark.parametrize("name", GAMES)
def test_all_that_is_said_in_a_game_is_translated(name):
    session = TableSession(Game(name, 47), visit=Visit(f"lang={pseudo.TAG}"))
    said = [*session.snapshot()["rules"]["brief"]]
    for do in ["hint"] * 4 + ["coach"] * 30 + ["undo", "restart", "think-again", "can-win"]:
        snapshot = session.handle({"do": do})
        notice = snapshot["notice"]
        said += [notice["text"], notice["spoken"], snapshot["readout"]["spoken"]]
        said += snapshot["names"].values()
    with speaking(session.visit.language):
        pictures = position_svg(session.game.position) + thumbnail_svg(session.game.rules)
    assert pseudo.english_in(*said, *re.findall(">([^<]+)<", pictures)) == []
