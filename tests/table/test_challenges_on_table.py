"""Puzzles, graded deals, the guided game and team play, as a view meets them."""

import pytest

from fifteens_widget import Game, Table, solve
from fifteens_widget.analysis import graded_deals, puzzle
from fifteens_widget.analysis.coach.choices import options_in
from fifteens_widget.protocol import Visit
from fifteens_widget.table import TableSession
from fifteens_widget.table.results import report_if_over
from tests.table.conftest import View

TODAY = "2026-03-14"


def page(query="", sink=None, **resuming):
    view = View(TableSession.for_page(Visit(query, is_whole=True, sink=sink)))
    view.send("resume", today=TODAY, settings={}, **resuming)
    return view


def take(view, is_wanted):
    game = view.session.game
    option = next(o for ranks, o in options_in(game.position).items() if is_wanted(ranks))
    for move in option.moves:
        game.play(move)


def win(view):
    for move in solve(view.session.game).moves:
        view.session.game.play(move)


def test_a_puzzle_shows_its_talon_and_a_wrong_try_what_it_strands():
    view, answer = page("puzzle=50"), puzzle(50).answer
    assert view.snapshot["talon"]["open"] == [card.id for card in puzzle(50).cards[6:]]
    take(view, lambda ranks: ranks != answer)
    assert "strands" in view.said
    assert view.snapshot["lit"]
    view.press("Try again")
    assert (view.snapshot["lit"], view.snapshot["can_undo"]) == ([], False)
    take(view, lambda ranks: ranks == answer)
    assert view.said.startswith("That is the one")
    win(view)
    view.press("Next puzzle")
    assert view.snapshot["keeping"]["address"] == "puzzle=51"


def test_no_other_game_shows_its_talon(view):
    assert view.snapshot["talon"]["open"] == []


@pytest.mark.parametrize("number", [1, 60, 120])
def test_the_coach_solves_a_puzzle(number):
    view = page(f"puzzle={number}")
    for _ in range(30):
        view.send("coach")
    assert view.snapshot["status"] == "won"


def test_todays_puzzle_goes_by_the_players_calendar():
    snapshot = page("puzzle=Today").snapshot
    assert snapshot["puzzle"] == TODAY
    assert snapshot["keeping"]["address_today"] == "puzzle=today"


@pytest.mark.parametrize(
    "command", [{"do": "new"}, {"do": "new", "deal": "1"}, {"do": "daily", "day": TODAY}]
)
def test_a_puzzle_is_followed_by_a_whole_game(command):
    view = page("puzzle=3")
    view.send(**command)
    assert (view.snapshot["rules"]["id"], view.snapshot["puzzle"]) == ("fifteens", None)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("puzzle=500", "from 1 to 120"),
        ("puzzle=2026-13-40", "year, month and day"),
        ("grade=hard", "“fiendish”"),
        ("game=nines&grade=gentle", "Only Fifteens"),
    ],
)
def test_a_bad_address_says_why(query, cause):
    assert cause in page(query).said


def test_a_new_deal_keeps_the_grade_and_so_does_a_link():
    view = page("grade=fiendish")
    first = view.snapshot["deal"]
    view.send("new")
    deal = view.snapshot["deal"]
    assert deal != first
    assert int(deal) in graded_deals("fiendish")
    assert page(view.send("links")["deal"]).snapshot["grade"] == "Fiendish"
    assert page("deal=1&grade=fiendish").snapshot["grade"] is None


@pytest.mark.parametrize(
    ("query", "first"), [("puzzle=7", False), ("grade=tricky", False), ("", True)]
)
def test_a_kept_game_comes_back_as_what_it_was(query, first):
    view = page(query, is_first=first)
    take(view, bool)
    again = page(game=view.snapshot["keeping"]["game"])
    assert again.snapshot["keeping"]["game"] == view.snapshot["keeping"]["game"]


def test_a_kept_deal_cannot_pose_as_a_puzzle(view):
    kept = page("deal=1").snapshot["keeping"]["game"]
    assert view.send("carry-on", game={**kept, "puzzle": "1"})["game"] is False


def test_a_first_game_points_out_a_pair_a_pile_and_the_high_set():
    events = []
    view = page(sink=events.append, is_first=True)
    for size in (2, 3, 4):
        cards = view.snapshot["lit"]
        assert len(cards) == size
        view.send("remove", cards=cards) if size == 2 else view.pile(" ".join(cards))
    assert (view.snapshot["lit"], view.said.endswith("Clear the rest.")) == ([], True)
    win(view)
    report_if_over(view.session)
    assert view.snapshot["status"] == "won"
    assert "game" not in [event["type"] for event in events]


def test_the_guide_takes_any_move_and_can_be_skipped():
    view = page(is_first=True)
    view.send("remove", cards=["9C", "6H"])
    assert len(view.snapshot["cleared"]) == 1
    view.press("Skip")
    assert view.snapshot["deal"]
    assert (view.snapshot["is_guided"], view.snapshot["notice"]["actions"]) == (False, [])


@pytest.mark.parametrize(
    "query", ["deal=1", "daily=today", "game=nines", "puzzle=1", "grade=gentle"]
)
def test_there_is_no_guide_where_the_address_asks_for_something_else(query):
    assert not page(query, is_first=True).snapshot["is_guided"]


def test_a_team_takes_a_set_each():
    view = page("deal=1&team=1")
    turns = [view.snapshot["team"]["player"]]
    for card in ("7H", "5D", "3H"):
        view.pile(card)
        turns.append(view.snapshot["team"]["player"])
    assert (turns, view.snapshot["team"]["text"]) == ([0, 0, 0, 1], "Moon to play.")
    view.send("undo")
    assert view.snapshot["team"]["player"] == 0


def test_the_review_of_a_win_shows_the_riskiest_choice():
    view = page("puzzle=100")
    win(view)
    riskiest = view.send("review")["riskiest"]
    assert {*riskiest["taken"], *riskiest["other"]} <= set(riskiest["board"])


def test_python_opens_each_of_them():
    assert Table(grade="tricky").deal in graded_deals("tricky")
    assert Table(puzzle=TODAY).session.snapshot()["puzzle"] == TODAY
    assert Table("nines", team=True).session.snapshot()["team"]["player"] == 0
    for arguments in ({"deal": 1, "puzzle": 1}, {"game": Game(), "grade": "gentle"}):
        with pytest.raises(TypeError, match="only one of"):
            Table(**arguments)
