import json
from datetime import date
from pathlib import Path

import pytest

from fifteens_widget import Game, Grid, Rules, Table, Total, solve
from fifteens_widget.engine import GAMES
from fifteens_widget.protocol import Address, Visit
from fifteens_widget.table import Host, TableSession
from fifteens_widget.table.daily import daily_deal
from fifteens_widget.table.kept import game_id, read_kept
from fifteens_widget.table.opening import write_moves
from fifteens_widget.table.results import report_if_over
from tests.harness import pseudo
from tests.table.conftest import View

TODAY = "2026-03-14"
MAKE_12 = Rules(title="Dozens", layout=Grid(3, 3), ranks=range(1, 10), pile=[Total(12)])
EVERY_GAME = pytest.mark.parametrize("rules", [*GAMES.values(), MAKE_12], ids=lambda r: r.title)


def query_for(rules):
    return Address().playing(rules).query()


def page(query="", **visit):
    return View(TableSession.for_page(Visit(query, is_whole=True, **visit)))


def resume(view, game=None, settings=None, **details):
    return view.send("resume", today=TODAY, game=game, settings=settings or {}, **details)


def kept(view):
    return view.snapshot["keeping"]["game"]


def address(view):
    return view.snapshot["keeping"]["address"]


def under_way(rules):
    """A day's challenge with three moves made and a fourth undone."""
    view = page(f"{query_for(rules)}&daily={TODAY}")
    view.send("hint")
    for move in solve(view.game).moves[:4]:
        view.game.play(move)
    view.send("undo")
    return view


@EVERY_GAME
def test_a_game_comes_back_with_its_history_help_and_day(rules):
    before, after = under_way(rules), page()
    assert resume(after, kept(before)) == {"settings": True, "game": True}
    assert after.session.game.save() == before.game.save()
    assert after.snapshot["help"] == {"hint": True, "undo": True, "coach": False}
    assert address(after) == f"{query_for(rules)}&daily={TODAY}"
    assert after.snapshot["keeping"]["id"] == before.snapshot["keeping"]["id"]
    assert after.said == "Carry on from where you left off."


@EVERY_GAME
def test_links_open_the_deal_and_the_position(rules):
    view = under_way(rules)
    links = view.send("links")
    assert links["deal"] == f"?{query_for(rules)}&daily={TODAY}"
    assert page(links["deal"]).game.position == view.game.positions[0]
    opened = page(links["position"])
    assert opened.game.positions == view.game.positions
    assert f"?{address(opened)}" == links["position"]
    assert opened.snapshot["keeping"]["id"] != view.snapshot["keeping"]["id"]


def test_only_a_deal_that_was_asked_for_is_in_the_address():
    view = page("?Game=Nines&deal=47")
    assert address(view) == "game=nines&deal=47"
    view.send("new")
    assert address(view) == "game=nines"
    view.send("new", game="fifteens")
    assert address(view) == ""
    view.send("new", deal="#1,000")
    assert address(view) == "game=fifteens&deal=1000"


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("deal=1&moves=p0.p0", "move 2 is refused"),
        ("deal=1&moves=zz", "“zz” is not a move"),
        ("moves=p0", "no deal number"),
        ("daily=soon", "not “soon”"),
    ],
)
def test_a_bad_link_is_explained_and_no_kept_game_hides_that(query, cause):
    view = page(query)
    resume(view, kept(under_way(GAMES["nines"])))
    assert cause in view.said
    assert view.session.game.moves == ()


def test_a_win_from_a_links_position_is_not_reported_to_the_class(monkeypatch):
    reported = []
    monkeypatch.setattr("fifteens_widget.protocol.events._default_sink", reported.append)
    *head_start, last = solve(Game("nines", 47)).moves
    view = page(f"game=nines&deal=47&moves={write_moves(head_start)}")
    view.game.play(last)
    report_if_over(view.session)
    assert (view.game.status, reported) == ("won", [])


def test_today_is_the_browsers_today():
    view = page("game=nines&daily=Today")
    resume(view)
    assert view.snapshot["deal"] == str(daily_deal(GAMES["nines"], date(2026, 3, 14)))
    assert kept(view)["day"] == TODAY


def test_the_address_keeps_what_the_visitor_came_with_and_links_keep_only_the_language():
    view = page(f"deal=1&token=private&face=numerals&guard=1&lang={pseudo.TAG}")
    resume(view, settings={"face": "classic"})
    assert view.snapshot["settings"]["face"] == "numerals"
    view.send("set", settings={"guard": False})
    assert address(view) == f"game=fifteens&deal=1&face=numerals&lang={pseudo.TAG}&token=private"
    assert view.send("links")["deal"] == f"?game=fifteens&deal=1&lang={pseudo.TAG}"


def test_a_game_is_reported_once_through_undo_and_a_reload():
    events = []
    view = page("game=nines&deal=47", sink=events.append)
    view.session.watch(lambda: report_if_over(view.session))
    for move in solve(view.game).moves:
        view.game.play(move)
    view.send("undo")
    view.send("redo")
    reloaded = page("game=nines&deal=47", sink=events.append)
    reloaded.session.watch(lambda: report_if_over(reloaded.session))
    resume(reloaded, kept(view))
    assert reloaded.snapshot["status"] == "won"
    assert events == [{"type": "game", "game": "nines", "deal": "47", "won": True}]


def test_a_stuck_pile_is_reported_as_lost_when_the_player_leaves_it():
    events = []
    view = page("deal=1", sink=events.append)
    view.pile("9H 7H")
    assert events.pop() == {"type": "play", "game": "fifteens", "what": "over"}
    report_if_over(view.session)
    assert events.pop()["is_stuck"]
    assert (view.game.status, events) == ("stuck", [])
    view.send("new")
    assert events == [{"type": "game", "game": "fifteens", "deal": "1", "won": False}]


@pytest.mark.parametrize("remember", [True, False])
def test_asking_for_the_deal_on_the_table_keeps_its_moves_and_its_day(remember):
    view = View(TableSession(Game(deal=1), host=Host(remember=remember)))
    view.send("daily", day=TODAY)
    game = view.session.game
    game.play(solve(game).moves[0])
    view.send("new", deal=str(game.deal))
    view.send("daily", day=TODAY)
    assert len(view.session.game.moves) == 1
    assert str(view.session.origin.day) == TODAY


def test_a_table_that_does_not_remember_still_comes_back_to_a_game_that_it_left(view):
    view.game.play("p0")
    view.send("new", game="nines")
    view.send("new", game="fifteens")
    assert view.session.game is view.game
    view.send("new")
    assert view.session.game.moves == ()
    view.send("come-back")
    assert view.session.game is view.game
    view.send("new", deal="2")
    view.send("new", deal="1")
    assert view.session.game is view.game


def test_a_table_that_remembers_asks_the_browser_for_the_game_to_carry_on():
    view = page("deal=1")
    view.game.play("p0")
    begun = kept(view)
    view.send("new", game="nines")
    view.send("new", game="fifteens")
    assert view.snapshot["keeping"]["wanted"] == "unfinished"
    view.send("carry-on", game=begun)
    assert (kept(view), view.snapshot["keeping"]["wanted"]) == (begun, None)


def test_starting_again_by_oneself_drops_the_coach_and_a_links_moves():
    view = page("deal=1&moves=p0")
    view.session.help.coach = True
    view.send("start-over")
    assert kept(view)["help"] == {"hint": False, "undo": True, "coach": False}
    assert (address(view), view.snapshot["can_redo"]) == ("game=fifteens&deal=1", False)


def test_only_the_first_view_resumes():
    view = page("deal=1")
    resume(view)
    resume(view, kept(under_way(GAMES["nines"])), {"face": "numerals"})
    assert (view.snapshot["deal"], view.snapshot["settings"]["face"]) == ("1", "classic")


def test_moves_made_from_python_are_never_replaced():
    view = page("deal=1")
    view.game.play("p0")
    resume(view, kept(under_way(GAMES["nines"])))
    assert view.session.game is view.game


def test_a_notebooks_own_game_is_the_one_that_carries_on():
    before = under_way(GAMES["nines"])
    game = Game("nines", before.game.deal)
    table = Table(game, remember=True)
    message = {"do": "resume", "view": "v", "number": 1, "today": TODAY, "settings": {}}
    table._receive(table, message | {"game": kept(before)}, [])
    assert table.game is game
    assert game.save() == before.game.save()


def test_a_table_that_does_not_remember_tells_the_browser_nothing(view):
    assert view.snapshot["keeping"] is None


def test_settings_come_back_and_unknown_ones_are_passed_over():
    view = page()
    assert resume(view, settings={"four_colour": True, "from_the_future": 3})["settings"]
    assert view.snapshot["settings"]["four_colour"]
    resume(view, afresh=True)
    assert not view.snapshot["settings"]["four_colour"]


def test_the_first_deal_is_winnable_if_that_setting_was_kept():
    view = page("game=eighteens")
    resume(view, settings={"winnable_only": {"eighteens": True}})
    assert solve(view.session.game).winnable


@pytest.mark.parametrize(
    "damage",
    [{"save": "{"}, {"save": 7}, {"help": {}}, {"day": "never"}, {"head_start": "?"}],
    ids=str,
)
def test_what_cannot_be_read_is_reported_and_changes_nothing(damage):
    damaged, view = kept(under_way(GAMES["nines"])) | damage, page("deal=1")
    assert view.send("check-kept", settings={}, games=[damaged])
    assert resume(view, damaged, {"face": "gothic"}) == {"settings": False, "game": False}
    assert (view.snapshot["deal"], view.snapshot["settings"]["face"]) == ("1", "classic")


def test_the_frozen_games_keep_their_names():
    sample = json.loads((Path(__file__).parents[1] / "samples/progress-v1.json").read_text())
    games = {name: data for name, data in sample["documents"].items() if name.startswith("game:")}
    assert len(games) == 3
    for name, data in games.items():
        game, origin, _ = read_kept(data)
        assert name == f"game:{game_id(game, origin.head_start)}"
