import pytest

from fifteens_widget import Game
from fifteens_widget.engine import CardError, DealError, UnknownGameError


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (47, 47),
        (" 47 ", 47),
        ("#47", 47),
        ("31,999", 31999),
        ("31.999", 31999),
        ("six", 6),
        ("9" * 20, 10**20 - 1),
    ],
)
def test_reads_a_deal_number(typed, meant):
    assert Game(deal=typed).deal == meant


@pytest.mark.parametrize(
    "typed", [0, -1, 10**20, 1.5, True, "", "abc", "1.5", "1,5", "²", "9" * 5000, [1]]
)
def test_refuses_a_bad_deal_number(typed):
    with pytest.raises(DealError, match="whole number from 1"):
        Game(deal=typed)


def test_refuses_a_number_too_big_to_print():
    with pytest.raises(DealError, match="not that number"):
        Game(deal=10**5000)


@pytest.mark.parametrize("typed", ["Block Ten", " block_ten ", "BLOCK-TEN"])
def test_finds_a_game_however_it_is_written(typed):
    assert Game(typed).rules.id == "block-ten"


def test_suggests_the_nearest_game():
    with pytest.raises(UnknownGameError, match="Did you mean “fifteens”"):
        Game("fiftens")


@pytest.mark.parametrize(
    ("game", "cards", "complaint"),
    [
        ("fifteens", "7H 8S 7h", "7 of hearts is in this deck twice"),
        ("eighteens", "7H 7H 7H", "too often"),
        ("fifteens", "", "has none"),
        ("fifteens", ["7H"] * 10_000, "has more"),
        ("fifteens", "7H " * 10_000, "4000 characters"),
        ("fifteens", 7, "not a list of cards"),
    ],
    ids=range(6),
)
def test_refuses_a_wrong_deck(game, cards, complaint):
    with pytest.raises(CardError, match=complaint):
        Game.from_cards(game, cards)


def test_a_short_deck_leaves_gaps():
    game = Game.from_cards("fifteens", "6H 9S")
    assert [str(card) for card in game.board[:2]] == ["6H", "9S"]
    assert game.board[2:] == (None,) * 14
    game.pair("9♠", "6♥")
    assert game.status == "won"
