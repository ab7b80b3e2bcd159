import pytest

from fifteens_widget import Game, IllegalMoveError, Move


@pytest.mark.parametrize(
    ("game", "cards", "moves", "why"),
    [
        ("fifteens", "5H TS", "0+1", "5 and 10 do make 15, but only cards up to 9 can pair."),
        ("fifteens", "6H 8S", "0+1", "6 and 8 make 14, not 15."),
        ("fifteens", "4H 5S 6C", "0+1+2", "Build it on the pile."),
        ("fifteens", "KH 9S", "0+1", "A king only leaves from the pile, as one each of 10, J, Q"),
        ("fifteens", "6H 9S", "0+0", "different cards"),
        ("fifteens", "6H 9S", "p2", "Slot 2 is empty."),
        ("fifteens", "6H 9S", "p16", "There is no slot 16."),
        ("fifteens", "6H 9S", "0+t", "only cards on the board"),
        ("fifteens", "6H 9S", "d", "no drawing in Fifteens"),
        ("nines", "6H 9S", "p0", "Nines has no pile."),
        ("nines", "JH JS", "0+1", "That is two jacks."),
        ("nines", "JH QS", "0+1", "It takes one each of 10, J, Q and K."),
        ("tens", "JH QS", "p0 p1", "A jack and a queen do not match."),
        ("elevens", "5H", "p0", "A 5 does not go on the pile."),
        ("thirteens", "JH 3S", "0+1", "J (11) and 3 make 14, not 13."),
        ("eighteens", "JH QS", "p0 p1", "only one jack, queen or king"),
        ("eighteens", "4H 4S", "p0 p1", "4 is there twice"),
        ("eighteens", "TH 9S", "p0 p1", "10 + 9 = 19, which is more than 18."),
        ("eighteens", "2H 3S 4C", "p0 p1 p2", "three numbers must make exactly 18"),
        ("block-ten", "TH TS", "0+1", "A 10 never leaves in Block Ten."),
        ("pyramid", "KH 2S 3C", "x0", "The king of hearts is covered."),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(game, cards, moves, why):
    played = Game.from_cards(game, cards)
    *allowed, refused = moves.split()
    for move in allowed:
        played.play(move)
    before = played.save()
    with pytest.raises(IllegalMoveError) as error:
        played.play(refused)
    assert why in str(error.value)
    assert played.save() == before


def test_pyramid_has_three_passes():
    game = Game("pyramid", 1)
    for _ in range(3 * 24 - 1):
        game.draw()
    with pytest.raises(IllegalMoveError, match="last of your three passes"):
        game.draw()


@pytest.mark.parametrize(("card", "why"), [("2D", "is on the pile"), ("6H", "is not on the board")])
def test_a_card_that_cannot_be_played_is_named(card, why):
    game = Game(deal=1)
    game.to_pile("2D")
    with pytest.raises(IllegalMoveError, match=why):
        game.to_pile(card)


def test_a_move_of_no_known_kind_is_refused():
    with pytest.raises(IllegalMoveError, match="A move removes cards"):
        Game.from_cards("fifteens", "6H 9S").play(Move("swap", (0, 1)))
