import pytest

from fifteens_widget.engine import Card, CardError, Move, UnreadableMoveError, parse_cards


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("7H", "7H"),
        (" 7h ", "7H"),
        ("7♥", "7H"),
        ("7♥\ufe0f", "7H"),
        ("7♡", "7H"),
        ("10H", "TH"),
        ("10 h", "TH"),
        ("td", "TD"),
        ("1s", "AS"),
        ("Queen of Spades", "QS"),
    ],
)
def test_reads_a_card_as_people_type_it(typed, meant):
    assert str(Card.parse(typed)) == meant


@pytest.mark.parametrize("typed", ["", "7", "H", "21H", "0H", "7X", "7H 8H", 7, None])
def test_refuses_what_is_not_a_card(typed):
    with pytest.raises(CardError, match="is not a card"):
        Card.parse(typed)


@pytest.mark.parametrize(
    "typed", ["JD 10H AS", "jd,10h, as", "\ufeffJ♦\r\n10♥\tA♠\n", ["JD", Card(10, "H"), "as"]]
)
def test_reads_a_list_of_cards(typed):
    assert [str(card) for card in parse_cards(typed)] == ["JD", "TH", "AS"]


def test_names_the_bad_card_in_a_list():
    with pytest.raises(CardError, match="“9X”"):
        parse_cards("JD 9X AS")


def test_twins_are_equal_but_have_their_own_ids():
    first, second = Card(7, "H"), Card(7, "H", copy=1)
    assert first == second
    assert (first.id, second.id, second.name) == ("7H", "7H2", "7 of hearts")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("7+3", "3+7"), (" P 3 ", "p3"), ("X0", "x0"), ("w + t", "t+w"), ("t+27", "27+t"), ("D", "d")],
)
def test_reads_a_move_as_people_type_it(typed, meant):
    assert str(Move.parse(typed)) == meant


@pytest.mark.parametrize(
    "typed", ["", "3", "p", "3+", "p3+4", "x-1", "q3", "\u0663+\u0667", "3+" * 999, 3, []]
)
def test_refuses_what_is_not_a_move(typed):
    with pytest.raises(UnreadableMoveError, match="is not a move"):
        Move.parse(typed)


@pytest.mark.parametrize(("rank", "suit"), [(0, "H"), (21, "H"), (7, "X"), ("7", "H")])
def test_a_card_that_does_not_exist_cannot_be_made(rank, suit):
    with pytest.raises(CardError, match="rank from 1 to 20"):
        Card(rank, suit)
