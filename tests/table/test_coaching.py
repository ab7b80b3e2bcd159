import pytest

from fifteens_widget import Game, solve
from fifteens_widget.engine import GAMES


def test_hints_climb_the_ladder(view_of):
    view = view_of(Game.from_cards("fifteens", "9H 4S 2C"))
    rungs = []
    for _ in range(5):
        view.send("hint")
        rungs.append((view.said[:14], view.snapshot["notice"]["gap"], view.snapshot["lit"]))
    assert rungs == [
        ("Can you find t", None, []),
        ("9 + ? = 15. Wh", {"whole": 15, "known": [9]}, []),
        ("Start with the", None, ["9H"]),
        *[("9 + 4 + 2 = 15", None, ["9H", "4S", "2C"])] * 2,
    ]
    assert view.snapshot["help"] == {"hint": True, "undo": False, "coach": False}
    view.pile("4S")
    assert view.snapshot["lit"] == ["9H", "2C"]
    view.send("undo")
    assert view.snapshot["lit"] == []


def test_a_hint_on_a_dead_pile_points_to_undo(view):
    view.pile("9H 7H")
    view.send("hint")
    assert "Undo" in view.said
    view.press("Undo to before")
    assert view.snapshot["status"] == "playing"


@pytest.mark.parametrize("name", GAMES)
def test_the_coach_plays_to_the_end(name, view_of):
    view = view_of(Game(name, 47))
    for _ in range(400):
        if view.snapshot["status"] == "playing":
            view.send("coach")
    assert view.snapshot["status"] != "playing"
    assert view.snapshot["help"]["coach"]


@pytest.fixture
def slipped(view_of):
    """The aces were needed as change: 9 + 5 + 1 twice would have won."""
    view = view_of(Game.from_cards("fifteens", "7H 8H 9H 9S 5H 5S AH AS 7S 8S"))
    view.send("remove", cards=["7H", "8H"])
    view.pile("8S 5H AH AS")
    return view


def test_can_i_win_says_that_it_peeks_and_takes_the_player_back(slipped):
    slipped.send("can-win")
    assert slipped.said == "I looked at the hidden cards. There is no way to win now."
    slipped.press("Take me back")
    assert solve(slipped.game).winnable
    slipped.send("can-win")
    assert "you can still win" in slipped.said
    slipped.send("redo")
    assert solve(slipped.game).winnable is False


def test_the_review_lists_the_sums_and_the_slip(slipped):
    review = slipped.press("Review")
    assert [made["text"] for made in review["sets"]] == ["7 + 8 = 15", "8 + 5 + 1 + 1 = 15"]
    assert review["mistake"] == 2
    assert "5 of hearts" in review["text"]


def test_an_unwinnable_deal_is_called_so(view_of):
    view = view_of(Game(deal=3568))
    view.send("can-win")
    assert "Nobody could win" in view.said


@pytest.mark.parametrize("name", ["nines", "eighteens"])
def test_a_mostly_lost_game_is_dealt_winnable_until_told_not_to(name, view):
    def winnable_deals():
        for _ in range(12):
            view.send("new", game=name)
            yield solve(view.session.game).winnable

    assert all(winnable_deals())
    view.send("set", settings={"winnable_only": {name: False}})
    assert not all(winnable_deals())


def test_the_guard_asks_first(view_of):
    view = view_of(guard=True)
    view.pile("9H 7H")
    assert view.snapshot["pile"] == ["9H"]
    assert "9 + 7 = 16" in view.said
    view.press("Think again")
    assert view.snapshot["notice"]["actions"] == []
    view.pile("7H")
    view.press("Play it anyway")
    assert view.snapshot["pile"] == ["9H", "7H"]


def test_a_game_is_the_coachs_only_once_the_coach_has_moved(view):
    view.send("coach")
    assert view.snapshot["help"] == {"hint": True, "undo": False, "coach": False}
    view.send("coach")
    assert view.snapshot["help"]["coach"]
